"""Where a server can be reached: from this machine, from the local network, from anywhere."""

import os
import socket
from dataclasses import dataclass
from ipaddress import IPv4Address, ip_address
from typing import Self
from urllib.parse import urlsplit

import psutil

from muster.errors import SetupError

_LOOPBACK_NAMES = ["localhost", "127.0.0.1", "[::1]"]
# Containers, virtual machines and VPNs: phones on the Wi-Fi cannot reach these.
_VIRTUAL_INTERFACES = (
    *("br-", "bridge", "cni", "docker", "lxc", "lxd", "podman", "veth"),
    *("vbox", "virbr", "virtualbox", "vmnet", "vmware"),
    *("tailscale", "tap", "tun", "utun", "wg", "zt"),
)


@dataclass(frozen=True)
class Addresses:
    local: str
    lan: str | None
    public: str | None
    allowed_hosts: list[str]

    @classmethod
    def of(cls, host: str, port: int) -> Self:
        """The addresses of a server that listens on the IP address `host`."""
        listening = ip_address(host)
        public = _public_url()
        own = _url(host, port)
        if listening.is_loopback:
            named = [urlsplit(url).hostname or "" for url in (own, public) if url]
            hosts = dict.fromkeys([*_LOOPBACK_NAMES, *map(_bracketed, named)])
            return cls(own, None, public, list(hosts))
        if not listening.is_unspecified:
            return cls(own, own, public, ["*"])
        lan = choose_lan_address(_own_addresses())
        return cls(_url("127.0.0.1", port), _url(lan, port) if lan else None, public, ["*"])

    @property
    def base(self) -> str:
        """The address to put in links: the one that reaches furthest."""
        return self.public or self.lan or self.local


def choose_lan_address(candidates: list[tuple[str, str]]) -> str | None:
    """Of these (interface, address) pairs, the address that a phone is likeliest to reach."""
    ranked = [
        (
            not interface.lower().startswith(_VIRTUAL_INTERFACES),
            text.startswith("192.168."),
            address.is_private,
            text,
        )
        for interface, text in candidates
        if not ((address := IPv4Address(text)).is_loopback or address.is_link_local)
    ]
    return max(ranked)[-1] if ranked else None


def _own_addresses() -> list[tuple[str, str]]:
    working = {name for name, status in psutil.net_if_stats().items() if status.isup}
    return [
        (interface, each.address)
        for interface, addresses in psutil.net_if_addrs().items()
        for each in addresses
        if interface in working and each.family == socket.AF_INET
    ]


def _public_url() -> str | None:
    url = os.environ.get("MUSTER_URL", "").rstrip("/")
    if not url:
        return None
    problem = SetupError(
        f"MUSTER_URL is {url}, but it must be like https://muster.example.org, with no path."
    )
    try:
        parts = urlsplit(url)
    except ValueError:
        raise problem from None
    if not parts.hostname or url not in (f"http://{parts.netloc}", f"https://{parts.netloc}"):
        raise problem
    return url


def _url(host: str, port: int) -> str:
    return f"http://{_bracketed(host)}:{port}"


def _bracketed(host: str) -> str:
    return f"[{host}]" if ":" in host else host
