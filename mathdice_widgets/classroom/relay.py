"""The setting that sends rooms and homework through an MQTT broker. There is no default one."""

import os
import re
from urllib.parse import SplitResult, urlsplit

from mathdice_widgets.reasons import Refusal
from mathdice_widgets.web.bundles import Relay

RELAY_VARIABLE = "MATHDICE_RELAY"
SITE_VARIABLE = "MATHDICE_SITE"
_HOST = re.compile(r"[a-z0-9_.-]+|[0-9a-f:]+")
_SIGNS = re.compile(r"[\w.~:/\[\]@!$&()*+,;=%?-]{1,500}", re.ASCII)
_THIS_COMPUTER = re.compile(r"localhost|127(\.\d{1,3}){3}|::1")


def chosen_relay(broker: object = None, site: object = None) -> Relay | None:
    """Check both addresses. One that is left out is taken from the environment."""
    address = chosen_broker(broker)
    if address is None:
        if site is not None:
            raise Refusal("site_needs_relay")
        return None
    site = os.environ.get(SITE_VARIABLE, "").strip() or None if site is None else site
    if site is None:
        raise Refusal("relay_needs_site")
    parts = _split(site, "https", "http")
    if parts is None or parts.query or "@" in parts.netloc:
        raise Refusal("bad_relay_site")
    folder = re.sub(r"/(index\.html)?$", "", parts.path)
    return Relay(address, f"{parts.scheme}://{parts.netloc.lower()}{folder}/")


def chosen_broker(broker: object = None) -> str | None:
    """A refusal doesn't quote the address, which may hold a password."""
    broker = os.environ.get(RELAY_VARIABLE, "").strip() or None if broker is None else broker
    if broker is None:
        return None
    if (parts := _split(broker, "wss", "ws")) is None:
        raise Refusal("bad_relay")
    return parts.geturl()


def announce(relay: Relay) -> None:
    """Pass the setting on to the kernels that this process starts."""
    os.environ.update({RELAY_VARIABLE: relay.broker, SITE_VARIABLE: relay.site})


def _split(address: object, secure: str, plain: str) -> SplitResult | None:
    """The `plain` scheme will do only for this computer."""
    if not isinstance(address, str) or not _SIGNS.fullmatch(address.strip()):
        return None
    try:
        parts = urlsplit(address.strip())
        host, port = parts.hostname or "", parts.port
    except ValueError:
        return None
    schemes = (secure, plain) if _THIS_COMPUTER.fullmatch(host) else (secure,)
    return parts if parts.scheme in schemes and _HOST.fullmatch(host) and port != 0 else None
