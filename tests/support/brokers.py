"""Debian's Mosquitto and NATS on loopback, started from the configurations in the manual.

Run as a program, unpack them beside the environment. Installing them would start a service.
"""

import getpass
import os
import re
import shutil
import subprocess
import sys
import tempfile
from contextlib import ExitStack
from pathlib import Path

import pytest

from tests.support import servers

REQUIRED = "MATHDICE_TEST_BROKERS"
"""When this variable is set, having no brokers is a failure."""
NO_BROKERS = "Skipping the tests of real brokers, which need Debian's mosquitto and nats-server."
FOLDER = Path(sys.prefix, "brokers")
SHIPPED = servers.ROOT / "docs" / "relay"
PROGRAMS = {"mosquitto": "mosquitto", "nats": "nats-server"}


def _program(name):
    return shutil.which(name, path=os.pathsep.join([str(FOLDER / "usr" / "sbin"), "/usr/sbin"]))


def is_installed():
    return all(map(_program, PROGRAMS.values()))


def address_at(port, scheme="ws"):
    return f"{scheme}://127.0.0.1:{port}/mqtt"


def lasting_port():
    """A port that stays free between brokers, as the system lends out only higher ones."""
    ports = range(20_000 + os.getpid() % 10_000, 32_768)
    return next(port for port in ports if not servers.is_listening(port))


def throwaway_certificate(folder):
    """Write fullchain.pem and privkey.pem, which no browser trusts unless it is told to."""
    folder.mkdir(parents=True, exist_ok=True)
    command = "openssl req -x509 -newkey rsa:2048 -nodes -days 2 -subj /CN=127.0.0.1"
    more = "-addext subjectAltName=IP:127.0.0.1 -out fullchain.pem -keyout privkey.pem"
    subprocess.run(f"{command} {more}".split(), cwd=folder, check=True, capture_output=True)


class Broker:
    """`with Broker("nats", folder) as broker` runs one at `broker.address`."""

    def __init__(self, kind, folder, port=None, secure=False):
        if not is_installed():
            pytest.skip(NO_BROKERS)
        self.kind, self.secure = kind, secure
        self.folder = Path(folder, kind)
        self.port = port or servers.free_port()
        self.address = address_at(self.port, "wss" if secure else "ws")
        self._running = ExitStack()

    def start(self):
        (self.folder / "kept").mkdir(parents=True, exist_ok=True)
        if self.secure:
            throwaway_certificate(self.folder)
        shutil.copy(SHIPPED / "mosquitto.acl", self.folder)
        (self.folder / "relay.conf").write_text(self._configuration(), encoding="utf-8")
        libraries = [*FOLDER.glob("usr/lib/*-linux-*"), *FOLDER.glob("lib/*-linux-*")]
        env = {"LD_LIBRARY_PATH": os.pathsep.join(map(str, libraries))}
        command = [_program(PROGRAMS[self.kind]), "-c", "relay.conf"]
        started = servers.running(command, self.folder, self.port, env=env)
        self.server = self._running.enter_context(started)
        ready = " running" if self.kind == "mosquitto" else "Server is ready"
        servers.wait_until(lambda: ready in self.server.log.read_text())

    def stop(self, forget=False):
        """`forget` loses the retained messages too."""
        self.server.process.terminate()
        self.server.process.wait(60)
        self._running.close()
        if forget:
            shutil.rmtree(self.folder / "kept")

    def _configuration(self):
        """The manual's, but for its addresses, ports, certificates and folders."""
        text = (SHIPPED / f"{self.kind}.conf").read_text(encoding="utf-8")
        swaps = {
            r"0\.0\.0\.0": "127.0.0.1",
            r":(4222|1883)": ":-1",  # NATS then takes any free port.
            r"(?<=listener )1883": str(servers.free_port()),
            r"(?<=listener )8443|(?<=\.1:)8443": str(self.port),
            r"/etc/\w+/": f"{self.folder}/",
            r"/var/lib/\w+/": f"{self.folder}/kept/",
        }
        if not self.secure:
            swaps |= {r"(?m)^(cert|key)file .*": "", r"tls \{.*": "no_tls: true"}
        for old, new in swaps.items():
            text = re.sub(old, new, text)
        # Started by root, Mosquitto would look for the account that its package makes.
        return text + (f"user {getpass.getuser()}\n" if self.kind == "mosquitto" else "")

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self._running.close()


def _unpack():
    """Fetch the two packages, and whichever of their libraries this machine lacks."""
    asking = ["apt-get", "--simulate", "--no-install-recommends", "install", *PROGRAMS.values()]
    plan = subprocess.run(asking, capture_output=True, text=True, check=False).stdout
    if not (lacking := re.findall(r"(?m)^Inst (\S+)", plan)):
        return
    with tempfile.TemporaryDirectory() as downloads:
        fetching = ["apt-get", "-qq", "download", *lacking]
        if subprocess.call(fetching, cwd=downloads, stderr=subprocess.DEVNULL) == 0:
            for package in Path(downloads).glob("*.deb"):
                subprocess.check_call(["dpkg", "-x", package, FOLDER])


def main():
    if not is_installed() and Path("/etc/debian_version").exists():
        print("Fetching Mosquitto and NATS for the tests of the relay.", file=sys.stderr)
        _unpack()
        if not is_installed() and os.geteuid() == 0:
            subprocess.call(["apt-get", "-qq", "update"])
            _unpack()
    if is_installed():
        return
    if os.environ.get(REQUIRED):
        sys.exit(f"{REQUIRED} is set, and Mosquitto and NATS couldn't be fetched.")
    print(NO_BROKERS, file=sys.stderr)


if __name__ == "__main__":
    main()
