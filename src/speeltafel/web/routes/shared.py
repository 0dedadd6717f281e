"""The routes that a server and the app both have. Those that need a server are added in `web/app.py`."""

from speeltafel.web.routes import host, puzzles, reactions, reviews_and_pdfs, seats, socket, tables, transfer

ROUTERS = [
    routes.router for routes in (tables, socket, seats, host, reactions, transfer, puzzles, reviews_and_pdfs)
]
