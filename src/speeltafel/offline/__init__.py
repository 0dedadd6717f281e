"""The server's own routes, tables and bots inside a browser, for the app of `make site`. It is not in the wheel."""
