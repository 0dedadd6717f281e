"""`speeltafel serve`."""

import errno
import os
import re
import sys
import threading
import webbrowser
from ipaddress import ip_network
from typing import Annotated, Any

import typer

from speeltafel.cli.console import fail
from speeltafel.cli.upkeep import Db, daily_backups, opened


def _option(name: str, help: str, **more: Any) -> Any:
    variable = "SPEELTAFEL_" + name.upper().replace("-", "_")
    return typer.Option(f"--{name}", envvar=variable, help=help, **more)


def serve(
    port: Annotated[int, _option("port", "0 takes any free port.", min=0, max=65535)] = 8000,
    lan: Annotated[bool, _option("lan", "Let phones on your network join.")] = False,
    host: Annotated[str | None, _option("host", "The address to listen on; by default, loopback.")] = None,
    db: Db = None,
    root_path: Annotated[str, _option("root-path", "The path under which a proxy offers it.")] = "",
    proxies: Annotated[
        str, _option("proxies", "Addresses or networks, with commas, whose X-Forwarded-* count.")
    ] = "",
    no_rate_limit: Annotated[bool, _option("no-rate-limit", "Lift the limits for each address.")] = False,
    no_open: Annotated[bool, _option("no-open", "Do not open a browser.")] = False,
) -> None:
    """Run the server, and print its address."""
    from speeltafel.cli.compiling import warm_up
    from speeltafel.web import run

    host = host or ("0.0.0.0" if lan else "127.0.0.1")
    settings = run.Settings(
        host, _checked_root_path(root_path), _checked_proxies(proxies), not no_rate_limit, daily_backups(db)
    )
    try:
        listener = run.listen(host, port)
    except (OSError, TypeError) as error:
        busy = getattr(error, "errno", None) == errno.EADDRINUSE
        fail(
            f"port {port} is in use; choose another with --port"
            if busy
            else f"cannot listen on {host}: {error}"
        )
    port = listener.getsockname()[1]
    with listener, opened(db) as database:
        warm_up()
        run.run(listener, database, settings, lambda: _announce(host, port, settings.root_path, not no_open))


def _checked_root_path(root_path: str) -> str:
    if not re.fullmatch(r"/?([\w~-][\w.~-]*/)*([\w~-][\w.~-]*)?", root_path, re.ASCII):
        fail("--root-path takes a path of letters, digits, - and _, such as /games")
    return f"/{root_path.strip('/')}".rstrip("/")


def _checked_proxies(proxies: str) -> list[str]:
    named = [proxy.strip() for proxy in proxies.split(",") if proxy.strip()]
    try:
        for proxy in named:
            ip_network(proxy)
    except ValueError as error:
        fail(f"--proxies: {error}")
    return named


def _announce(host: str, port: int, root_path: str, open_browser: bool) -> None:
    import segno

    from speeltafel.web import addresses

    here = (
        addresses.url("127.0.0.1" if host == "0.0.0.0" else "::1" if host == "::" else host, port, root_path)
        + "/"
    )
    print(f"Speeltafel is at {here}", flush=True)
    if shared := addresses.reachable_host(host):
        address = addresses.url(shared, port, root_path) + "/"
        print(f"On a phone on the same network, scan this or open {address}")
        blocks = (sys.stdout.encoding or "").lower().startswith("utf")
        segno.make(address, micro=False).terminal(compact=blocks, border=2)
        sys.stdout.flush()
    elif addresses.is_loopback(host):
        print("Only this computer can reach it. To play on phones, start it with --lan.", flush=True)
    else:
        print("This computer is on no network, so no phone can reach it.", flush=True)
    # Without a screen, a text browser would take over the terminal.
    has_screen = sys.platform in ("win32", "darwin") or {"DISPLAY", "WAYLAND_DISPLAY"} & os.environ.keys()
    if open_browser and has_screen:
        threading.Thread(target=webbrowser.open, args=[here], daemon=True).start()
