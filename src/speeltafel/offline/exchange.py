"""One call or one live line between the page and an ASGI application, as messages on a port."""

import asyncio
import json
import traceback
from collections.abc import Callable
from urllib.parse import unquote

from starlette.types import ASGIApp, Message, Scope

Send = Callable[[str | bytes | None], None]
"""To the page. A call gets its status and headers as JSON and then bytes, a line gets text. None is the end."""

_under_way: set[asyncio.Task[None]] = set()


class Exchange:
    def __init__(self, app: ASGIApp, request: str, body: bytes, send: Send) -> None:
        """`request` is JSON with a `path` under the API's prefix, and for a call also a `method` and `headers`."""
        self._to_page = send
        self._from_page: asyncio.Queue[Message] = asyncio.Queue()
        self._scope = _scope(**json.loads(request))
        is_call = self._scope["type"] == "http"
        self._from_page.put_nowait(
            {"type": "http.request", "body": body} if is_call else {"type": "websocket.connect"}
        )
        task = asyncio.create_task(self._run(app))
        _under_way.add(task)
        task.add_done_callback(_under_way.discard)

    def hear(self, text: str) -> None:
        self._from_page.put_nowait({"type": "websocket.receive", "text": text})

    def hang_up(self) -> None:
        self._from_page.put_nowait({"type": f"{self._scope['type']}.disconnect", "code": 1000})

    async def _run(self, app: ASGIApp) -> None:
        try:
            await app(self._scope, self._receive, self._send)
        except Exception:
            traceback.print_exc()
        finally:
            self.hang_up()
            self._to_page(None)

    async def _receive(self) -> Message:
        message = await self._from_page.get()
        if message["type"].endswith(".disconnect"):
            self.hang_up()  # again, for whoever else is listening
        return message

    async def _send(self, message: Message) -> None:
        match message["type"]:
            case "http.response.start":
                headers = [(name.decode(), value.decode("latin-1")) for name, value in message["headers"]]
                self._to_page(json.dumps({"status": message["status"], "headers": headers}))
            case "http.response.body" if message.get("body"):
                self._to_page(bytes(message["body"]))
            case "websocket.send":
                self._to_page(message["text"])


def _scope(path: str, method: str | None = None, headers: dict[str, str] | None = None) -> Scope:
    path, _, query = path.partition("?")
    return {
        "type": "http" if method else "websocket",
        "asgi": {"version": "3.0", "spec_version": "2.4"},
        "method": method,
        "path": unquote(path),
        "root_path": "",
        "query_string": query.encode(),
        "headers": [(name.lower().encode(), value.encode()) for name, value in (headers or {}).items()],
        "server": ("localhost", 80),
    }
