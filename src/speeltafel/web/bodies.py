"""Reading what a client sends, within stated limits of size, depth and time."""

import asyncio
from collections.abc import Callable, Coroutine
from contextlib import suppress
from typing import Any

from fastapi import Request, Response
from fastapi.routing import APIRoute
from starlette.requests import ClientDisconnect

from speeltafel.core.errors import Refusal
from speeltafel.core.record import parse_json
from speeltafel.web.errors import TooLarge

SMALL_BODY = 16_384
_BODY_SECONDS = 30


async def read_body(request: Request, limit: int) -> bytes:
    too_large = TooLarge("too_large", "That is too large: the limit is {limit} bytes.", limit=limit)
    declared = request.headers.get("content-length", "")
    if declared.isdecimal() and int(declared) > limit:
        raise too_large
    body = bytearray()
    try:
        async with asyncio.timeout(_BODY_SECONDS):
            async for chunk in request.stream():
                body += chunk
                if len(body) > limit:
                    raise too_large
    except (TimeoutError, ClientDisconnect):
        raise Refusal("body_cut_short", "The request did not arrive whole.") from None
    return bytes(body)


async def until_gone(request: Request) -> None:
    """Returns when the caller has hung up."""
    with suppress(RuntimeError):
        while (await request.receive())["type"] != "http.disconnect":
            pass


def limited_route(limit: int) -> type[APIRoute]:
    """A kind of route whose body is at most `limit` bytes."""

    class LimitedRequest(Request):
        async def body(self) -> bytes:
            if not hasattr(self, "_body"):
                self._body = await read_body(self, limit)
            return self._body

        async def json(self) -> Any:
            return parse_json(await self.body())

    class LimitedRoute(APIRoute):
        def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
            handle = super().get_route_handler()

            async def limited(request: Request) -> Response:
                return await handle(LimitedRequest(request.scope, request.receive))

            return limited

    return LimitedRoute


def described_body(media_type: str, schema: dict[str, Any]) -> dict[str, Any]:
    """OpenAPI's description of a body that its route reads by itself."""
    return {"requestBody": {"required": True, "content": {media_type: {"schema": schema}}}}
