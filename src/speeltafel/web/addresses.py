"""Network addresses: the one at which a phone can reach this server, and those that callers come from."""

from ipaddress import IPv4Address, IPv6Address, IPv6Network, ip_address, ip_network

import ifaddr
from starlette.requests import Request

EVERY_INTERFACE = ("0.0.0.0", "::")
_VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vboxnet", "tun", "utun", "tap", "wg", "tailscale")
_VIRTUAL_WORDS = ("virtual", "vpn", "vmware")


def is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host == "localhost" or host.endswith(".localhost")


def lan_addresses() -> list[str]:
    """This machine's own addresses, the likeliest to be on the home network first."""
    ranked = []
    for adapter in ifaddr.get_adapters():
        name = adapter.nice_name.lower()
        virtual = name.startswith(_VIRTUAL) or any(word in name for word in _VIRTUAL_WORDS)
        for address in (IPv4Address(ip.ip) for ip in adapter.ips if isinstance(ip.ip, str)):
            if not (address.is_loopback or address.is_link_local):
                ranked.append((virtual, not address.is_private, address.packed[0] != 192, str(address)))
    return [address for *_, address in sorted(ranked)]


def reachable_host(listening_on: str) -> str | None:
    if listening_on in EVERY_INTERFACE:
        return next(iter(lan_addresses()), None)
    return None if is_loopback(listening_on) else listening_on


def url(host: str, port: int, root_path: str) -> str:
    return f"http://{f'[{host}]' if ':' in host else host}:{port}{root_path}"


def own_url(request: Request) -> str:
    """The address that this request came to."""
    return f"{request.url.scheme}://{request.url.netloc}{request.scope['root_path']}"


def share_url(request: Request, listening_on: str) -> str | None:
    asked_for = request.url.hostname or "localhost"
    if not is_loopback(asked_for) and asked_for not in EVERY_INTERFACE:
        return own_url(request)
    host = reachable_host(listening_on)
    return host and url(host, request.scope["server"][1], request.scope["root_path"])


def in_both_families(networks: list[str]) -> list[str]:
    """A server on `::` sees an IPv4 caller as `::ffff:…`, which uvicorn takes for another address."""
    old_style = [network for network in map(ip_network, networks) if network.version == 4]
    return networks + [f"::ffff:{network.network_address}/{96 + network.prefixlen}" for network in old_style]


def household(host: str) -> str:
    """What counts as one address for the limits. In IPv6 a device may take any address of its /64."""
    try:
        address = IPv6Address(host)
    except ValueError:
        return host
    return str(address.ipv4_mapped or IPv6Network((int(address), 64), strict=False))
