"""Keeps the pages of other sites from using this server through a visitor's browser."""

from starlette.datastructures import Headers
from starlette.types import ASGIApp, Receive, Scope, Send

from speeltafel.live.errors import Forbidden
from speeltafel.web import errors

_DEFAULT_PORTS = {"http": ":80", "https": ":443"}


class RefuseOtherSites:
    """Answers 403 to a request or socket whose `Origin` is not the address that it was sent to."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan" or _is_welcome(Headers(scope=scope)):
            await self._app(scope, receive, send)
            return
        refusal = errors.respond(
            Forbidden(
                "other_site",
                "This came from a page of another site. A proxy must pass the Host header on unchanged.",
            )
        )
        if scope["type"] == "websocket":
            await send({"type": "websocket.close"})  # before it is accepted, this is a 403
        else:
            await refusal(scope, receive, send)


def _is_welcome(headers: Headers) -> bool:
    """Programs send no `Origin`."""
    return all(_same_address(origin, headers.get("host", "")) for origin in headers.getlist("origin"))


def _same_address(origin: str, host: str) -> bool:
    """The schemes are not compared: behind a proxy that does HTTPS, ours may be unknown."""
    scheme, _, address = origin.lower().partition("://")
    port = _DEFAULT_PORTS.get(scheme)
    return port is not None and address.removesuffix(port) == host.lower().removesuffix(port)
