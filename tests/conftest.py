import os
import secrets
import signal
from pathlib import Path
from random import Random

import pytest
from hypothesis import settings

from mathdice_widgets.storage.local import open_store
from tests.support import brokers, site
from tests.support.bad_broker import BadBroker

BROWSER_TESTS = Path(__file__).with_name("browser")

# Each page starts a kernel, which shouldn't have to compile the package again.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def data_dir(tmp_path, monkeypatch):
    """No test touches the user's own games."""
    monkeypatch.setenv("MATHDICE_DATA_DIR", str(tmp_path / "data"))
    return tmp_path / "data"


@pytest.fixture
def store(data_dir):
    store = open_store(data_dir)
    yield store
    store.close()


@pytest.fixture
def seeded_ids(monkeypatch):
    """Ids and codes are the same in each run, and so are the games that they seed."""
    random = Random(0)
    monkeypatch.setattr(secrets, "token_hex", lambda size: random.randbytes(size).hex())
    monkeypatch.setattr(secrets, "choice", random.choice)
    monkeypatch.setattr(secrets, "randbelow", random.randrange)


@pytest.fixture(scope="session")
def built_site(tmp_path_factory):
    """The static site's folder, which is shared, and so only to be read."""
    return site.built_once(tmp_path_factory)


@pytest.fixture
def site_host(built_site):
    with site.hosting(built_site) as host:
        yield host


@pytest.fixture(scope="session")
def relay_port():
    return brokers.lasting_port()


@pytest.fixture(scope="session")
def built_relay_site(built_site, relay_port, tmp_path_factory):
    """The same site with a relay at `relay_port`, where each test starts a broker of its own."""
    folder, relay = tmp_path_factory.mktemp("relay-site"), brokers.address_at(relay_port)
    return site.build_in(folder, built_site.with_name("packs"), relay=relay)


@pytest.fixture
def relay_host(built_relay_site):
    with site.hosting(built_relay_site) as host:
        yield host


@pytest.fixture
def mosquitto(relay_port, tmp_path):
    with brokers.Broker("mosquitto", tmp_path, relay_port) as broker:
        yield broker


@pytest.fixture
def nats(relay_port, tmp_path):
    with brokers.Broker("nats", tmp_path, relay_port) as broker:
        yield broker


@pytest.fixture
def bad_broker(relay_port):
    with BadBroker(relay_port) as broker:
        yield broker


def pytest_addoption(parser):
    parser.addoption("--quick", action="store_true", help="leave out the tests in a browser")


def pytest_ignore_collect(collection_path, config):
    return (config.getoption("quick") and collection_path == BROWSER_TESTS) or None


def pytest_configure():
    # A shell's background job ignores Ctrl+C, and the servers that it starts would inherit that.
    signal.signal(signal.SIGINT, signal.default_int_handler)
