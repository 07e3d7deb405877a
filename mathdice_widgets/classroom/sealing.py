"""A backup that only the PIN opens, since a browser may drop it where anybody can pick it up.

Pyodide has hashes but no cipher, so SHAKE-256 gives the key stream, and an HMAC follows.
"""

import hashlib
import hmac
import secrets

from mathdice_widgets.reasons import Refusal

MARK = b"MATHDICE-COPY"
VERSION = 1
_CHECK, _SALT, _NONCE, _TAG = slice(14, 46), slice(46, 62), slice(62, 78), slice(78, 110)


def _mixed(data: bytes, key: bytes, nonce: bytes) -> bytes:
    stream = hashlib.shake_256(b"stream" + key + nonce).digest(len(data))
    return (int.from_bytes(data) ^ int.from_bytes(stream)).to_bytes(len(data))


def _tag(mixed: bytes, key: bytes, nonce: bytes) -> bytes:
    return hmac.new(key, nonce + mixed, "sha256").digest()


def seal(data: bytes, salt: str, key: bytes) -> bytes:
    """`key` came from the PIN and `salt`, which is 16 hexadecimal digits."""
    nonce = secrets.token_bytes(16)
    mixed = _mixed(data, key, nonce)
    rest = salt.encode() + nonce + _tag(mixed, key, nonce) + mixed
    return MARK + bytes([VERSION]) + hashlib.sha256(rest).digest() + rest


def salt_of(sealed: bytes) -> str:
    """It is checked first, so that damage is never taken for a wrong PIN."""
    if sealed[len(MARK) : _CHECK.start] > bytes([VERSION]):
        raise Refusal("newer_backup")
    if sealed[_CHECK] != hashlib.sha256(sealed[_CHECK.stop :]).digest():
        raise Refusal("bad_backup")
    return sealed[_SALT].decode(errors="replace")


def unseal(sealed: bytes, key: bytes) -> bytes | None:
    """None for the wrong key."""
    nonce, mixed = sealed[_NONCE], sealed[_TAG.stop :]
    fits = hmac.compare_digest(sealed[_TAG], _tag(mixed, key, nonce))
    return _mixed(mixed, key, nonce) if fits else None
