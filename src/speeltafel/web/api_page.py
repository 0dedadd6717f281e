"""A page to read and try the API. FastAPI's own loads Swagger UI from another host; this one has it built in."""

import html

from fastapi import Request
from fastapi.responses import HTMLResponse

_PAGE = """<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<base href="{root}/">
<title>Speeltafel API</title>
<link rel="icon" href="icon.svg">
<link rel="stylesheet" href="swagger/swagger-ui.css">
<main id="api"></main>
<script src="swagger/swagger-ui-bundle.js"></script>
<script src="swagger/start.js"></script>
</html>"""


async def api_page(request: Request) -> HTMLResponse:
    return HTMLResponse(_PAGE.format(root=html.escape(request.scope["root_path"])))
