"""The teacher's PIN, which locks the desk and encrypts the static site's automatic backups."""

import hashlib
import hmac
import math
import re
import secrets
import time
from collections.abc import Callable
from typing import TypeVar

from mathdice_widgets.classroom import backup_encryption
from mathdice_widgets.classroom.game_log import Clock
from mathdice_widgets.reasons import Refusal
from mathdice_widgets.storage.store import Store

FREE_TRIES = 5
WAIT_SECONDS = 60
_ROUNDS = 100_000
"""Never change this: stored PINs and encrypted backups depend on it."""

Opened = TypeVar("Opened")


def _hashed(pin: str, salt: str) -> str:
    if hasattr(hashlib, "pbkdf2_hmac"):
        return hashlib.pbkdf2_hmac("sha256", pin.encode(), salt.encode(), _ROUNDS).hex()
    # Pyodide has no OpenSSL. This is the same function (RFC 8018), for a key of one block.
    keyed, block, mixed = hmac.new(pin.encode(), digestmod="sha256"), salt.encode() + b"\0\0\0\1", 0
    for _ in range(_ROUNDS):
        step = keyed.copy()
        step.update(block)
        block = step.digest()
        mixed ^= int.from_bytes(block)
    return f"{mixed:064x}"


def set_pin(store: Store, pin: str | None) -> None:
    if pin is not None and not re.fullmatch("[0-9]{4,8}", pin):
        raise Refusal("bad_pin")
    salt = secrets.token_hex(8)
    store.set_setting("pin", pin and [salt, _hashed(pin, salt)])
    store.set_setting("wrong_pins", None)


def has_pin(store: Store) -> bool:
    return store.setting("pin") is not None


def check_pin(store: Store, pin: str, clock: Clock = time.time) -> None:
    salt, hashed = store.setting("pin")
    _one_try(store, lambda: secrets.compare_digest(_hashed(pin, salt), hashed), clock)


def sealed_with_pin(store: Store, backup: bytes) -> bytes:
    """Encrypt a backup. The key is the PIN's stored hash, so nobody has to type the PIN."""
    salt, hashed = store.setting("pin")
    return backup_encryption.encrypt(backup, salt, bytes.fromhex(hashed))


def opened_with_pin(store: Store, data: bytes, pin: str) -> bytes:
    """Decrypt a backup with the PIN. One that isn't encrypted is returned unchanged."""
    if not data.startswith(backup_encryption.MARK):
        return data
    salt = backup_encryption.salt_of(data)
    return _one_try(
        store, lambda: backup_encryption.decrypt(data, bytes.fromhex(_hashed(pin, salt)))
    )


def _one_try(store: Store, unlock: Callable[[], Opened | None], clock: Clock = time.time) -> Opened:
    """Call `unlock`, and limit wrong tries. They are stored, so a reload doesn't reset them."""
    tries, last = store.setting("wrong_pins") or (0, 0)
    if tries >= FREE_TRIES and 0 <= (waited := clock() - last) < WAIT_SECONDS:
        raise Refusal("pin_wait", count=math.ceil(WAIT_SECONDS - waited))
    opened = unlock()
    store.set_setting("wrong_pins", None if opened else [tries + 1, clock()])
    if not opened:
        raise Refusal("wrong_pin")
    return opened
