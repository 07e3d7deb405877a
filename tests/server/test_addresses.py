"""The QR code carries the classroom's address, on simulated computers of each kind."""

import socket
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import psutil
import pytest

from mathdice_widgets.server.addresses import lan_addresses

CARD = "a4-83-e7-01-02-03"
HOME = "255.255.255.0"
WINDOWS_ROUTES = """Netzwerkziel    Netzwerkmaske          Gateway    Schnittstelle Metrik\r
          0.0.0.0          0.0.0.0    192.168.1.254     192.168.1.20     35\r
          0.0.0.0          0.0.0.0         10.8.0.1         10.8.0.6      2\r
          0.0.0.0        128.0.0.0         10.9.0.1         10.9.0.6      2\r
          0.0.0.0          0.0.0.0   Auf Verbindung         10.7.0.2      0\r
"""
MAC_ROUTES = """Destination        Gateway            Flags               Netif Expire
default            link#22            UCSg                utun4
default            192.168.1.254      UGScIg                en0
default            fe80::%utun0       UGcIg               utun0
"""
LINUX_ROUTES = """Iface\tDestination\tGateway \tFlags\tRefCnt\tUse\tMetric\tMask
wlan0\t00000000\tFE01A8C0\t0003\t0\t0\t600\t00000000
lab\t00000000\t0100090A\t0003\t0\t0\t0\t00000080
"""


@pytest.fixture(params=["win32", "darwin", "linux"])
def computer(request, monkeypatch):
    def have(cards, down=(), routes=True):
        entries = {
            name: [SimpleNamespace(family=socket.AF_INET, address=ip, netmask=mask)]
            + [SimpleNamespace(family=psutil.AF_LINK, address=hardware)] * bool(hardware)
            for name, (ip, mask, hardware) in cards.items()
        }
        stats = {name: SimpleNamespace(isup=name not in down) for name in cards}
        table = {"win32": WINDOWS_ROUTES, "darwin": MAC_ROUTES, "linux": LINUX_ROUTES}
        printed = table[request.param] * routes
        with monkeypatch.context() as patch:
            patch.setattr(psutil, "net_if_addrs", lambda: entries)
            patch.setattr(psutil, "net_if_stats", lambda: stats)
            patch.setattr(subprocess, "check_output", lambda *_, **__: printed.encode())
            patch.setattr(Path, "read_text", lambda _: printed)
            patch.setattr(sys, "platform", request.param)
            return lan_addresses()

    return have


@pytest.mark.parametrize(
    "other",
    [
        pytest.param(("10.9.0.6", HOME, CARD), id="a VPN for some addresses"),
        pytest.param(("10.8.0.6", HOME, "00-FF-12-34-56-78"), id="a VPN with the default route"),
        pytest.param(("10.8.0.6", HOME, None), id="one with no hardware"),
        pytest.param(("10.8.0.1", "255.255.255.255", CARD), id="one with a lone address"),
        pytest.param(("172.20.0.1", HOME, CARD), id="a virtual bridge"),
        pytest.param(("169.254.3.4", "255.255.0.0", CARD), id="a cable to nowhere"),
    ],
)
def test_the_classrooms_network_comes_before_one_with_an_ordinary_name(computer, other):
    cards = {"Ethernet 2": other, "Wi-Fi": ("192.168.1.20", HOME, CARD)}
    assert computer(cards) == ["192.168.1.20", other[0]]


def test_with_no_router_a_real_network_still_comes_first(computer):
    have = {"lo": "127.0.0.1", "docker0": "172.17.0.9", "wlan0": "192.168.1.20", "eth0": "10.0.0.9"}
    cards = {name: (ip, HOME, CARD) for name, ip in have.items()}
    assert computer(cards, down=["eth0"], routes=False) == ["192.168.1.20", "172.17.0.9"]
