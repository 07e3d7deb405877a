"""Where pupils can reach this computer."""

import json
import os
from collections.abc import Callable, Iterable
from typing import NamedTuple

from mathdice_widgets.server.networks import Network, likeliest_first

LOOPBACK = "127.0.0.1"
JOIN_VARIABLE = "MATHDICE_JOIN"
ADDRESS_VARIABLE = "MATHDICE_LAN_ADDRESS"


class JoinAddress(NamedTuple):
    """How a server lets pupils in. It tells its kernels through the environment."""

    path: str
    port: int | None = None
    """None where pupils come to the same address as the teacher."""
    lan: bool = False

    @property
    def by_command(self) -> bool:
        """Whether `mathdice serve` made it, and not a cell."""
        return self == servers_join_address()

    def announce(self) -> None:
        os.environ[JOIN_VARIABLE] = json.dumps(self)

    def addresses(self, teachers_origin: str) -> list[str]:
        """The likeliest first."""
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
