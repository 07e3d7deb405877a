"""Work out the web address at which pupils' devices can reach this computer.

A laptop often has several networks, such as Wi-Fi, a VPN and Docker. We guess which is the
classroom's from their names and routes, without sending anything.
"""

import json
import os
import re
import socket
import subprocess
import sys
from collections.abc import Callable, Iterable, Iterator
from ipaddress import IPv4Address, IPv4Interface
from pathlib import Path
from typing import NamedTuple

import psutil

_TUNNEL_NAME = re.compile(
    r"^(u?tun|tap|wg|ppp|ipsec|zt)|vpn|wireguard|tailscale|zerotier|nordlynx", re.IGNORECASE
)
_VIRTUAL_NAME = re.compile(r"docker|br-|bridge|veth|virbr|vbox|virtualbox|vmnet|vmware", re.I)
_TUNNEL_MAKERS = ("00:00:00", "00:ff:", "00:05:9a", "00:09:0f", "02:50:41")
"""How VPNs' MAC addresses begin: none, OpenVPN, Cisco, Fortinet and GlobalProtect."""
_DEFAULT_ROUTE = re.compile(r"^\s*(?:default|0\.0\.0\.0\s+0\.0\.0\.0)\s+(\d+(?:\.\d+){3})\s", re.M)
LOOPBACK = "127.0.0.1"
JOIN_VARIABLE = "MATHDICE_JOIN"
ADDRESS_VARIABLE = "MATHDICE_LAN_ADDRESS"


class Network(NamedTuple):
    name: str
    own: IPv4Interface
    hardware: str

    @property
    def is_tunnel(self) -> bool:
        """Whether this looks like a VPN. Names mislead: Windows may call one "Ethernet 2"."""
        return (
            bool(_TUNNEL_NAME.search(self.name))
            or self.own.network.prefixlen == 32
            or self.hardware.startswith(_TUNNEL_MAKERS)
        )


def networks() -> Iterator[Network]:
    up = {name for name, stats in psutil.net_if_stats().items() if stats.isup}
    for name, entries in psutil.net_if_addrs().items():
        links = (entry.address for entry in entries if entry.family == psutil.AF_LINK)
        hardware = next(links, "00:00:00").lower().replace("-", ":")
        for entry in entries:
            if name in up and entry.family == socket.AF_INET:
                own = IPv4Interface(f"{entry.address}/{entry.netmask or 24}")
                if not own.is_loopback:
                    yield Network(name, own, hardware)


def likeliest_first() -> list[Network]:
    routers = gateways()
    return sorted(
        networks(),
        key=lambda one: (
            one.is_tunnel,
            one.own.is_link_local,
            not any(router in one.own.network for router in routers),
            bool(_VIRTUAL_NAME.match(one.name)),
            # An address that ends in .1 is usually this computer's own hotspot or virtual bridge.
            one.own.ip.packed[-1] == 1,
            not one.own.ip.is_private,
            one.own.ip,
        ),
    )


def gateways() -> list[IPv4Address]:
    """Return the routers of the default routes, or [] if the routing table can't be read."""
    try:
        if sys.platform == "linux":
            rows = map(str.split, Path("/proc/net/route").read_text().splitlines())
            return [
                IPv4Address(socket.ntohl(int(row[2], 16)))
                for row in rows
                if row[1] == row[7] == "00000000"
            ]
        table = subprocess.check_output(["netstat", "-rn"], timeout=3).decode(errors="replace")
    except (OSError, subprocess.SubprocessError):
        return []
    return [IPv4Address(found) for found in _DEFAULT_ROUTE.findall(table)]


class JoinAddress(NamedTuple):
    """Where pupils join. A server passes this to its kernels in an environment variable."""

    path: str
    port: int | None = None
    """None if pupils use the same host and port as the teacher, as on Binder."""
    lan: bool = False

    @property
    def by_command(self) -> bool:
        """Whether this is the running server's address, and not one that a cell opened."""
        return self == servers_join_address()

    def announce(self) -> None:
        os.environ[JOIN_VARIABLE] = json.dumps(self)

    def addresses(self, teachers_origin: str) -> list[str]:
        """Return the URLs that pupils could open, the one most likely to work first."""
        if self.port is None:
            return [teachers_origin + self.path]
        hosts = (lan_addresses() if self.lan else []) or [LOOPBACK]
        return [
            f"http://{f'[{host}]' if ':' in host else host}:{self.port}{self.path}"
            for host in hosts
        ]


def servers_join_address() -> JoinAddress | None:
    announced = os.environ.get(JOIN_VARIABLE)
    return JoinAddress(*json.loads(announced)) if announced else None


def lan_addresses(found: Callable[[], Iterable[Network]] = likeliest_first) -> list[str]:
    if chosen := os.environ.get(ADDRESS_VARIABLE):
        return [chosen]
    return [str(network.own.ip) for network in found()]
