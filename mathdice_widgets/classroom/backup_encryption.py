"""Encrypt a backup with the teacher's PIN, since a browser may save it where anyone can read it.

Pyodide has hashes but no cipher, so the data is XORed with a SHAKE-256 key stream, and then signed
with an HMAC.
"""

import hashlib
import hmac
import secrets

from mathdice_widgets.reasons import Refusal

MARK = b"MATHDICE-COPY"
VERSION = 1
_CHECK, _SALT, _NONCE, _TAG = slice(14, 46), slice(46, 62), slice(62, 78), slice(78, 110)


def _xor_stream(data: bytes, key: bytes, nonce: bytes) -> bytes:
    stream = hashlib.shake_256(b"stream" + key + nonce).digest(len(data))
    return (int.from_bytes(data) ^ int.from_bytes(stream)).to_bytes(len(data))


def _tag(ciphertext: bytes, key: bytes, nonce: bytes) -> bytes:
    return hmac.new(key, nonce + ciphertext, "sha256").digest()


def encrypt(data: bytes, salt: str, key: bytes) -> bytes:
    """`key` is derived from the PIN and `salt`, which is 16 hexadecimal digits."""
    nonce = secrets.token_bytes(16)
    ciphertext = _xor_stream(data, key, nonce)
    rest = salt.encode() + nonce + _tag(ciphertext, key, nonce) + ciphertext
    return MARK + bytes([VERSION]) + hashlib.sha256(rest).digest() + rest


def salt_of(encrypted: bytes) -> str:
    """An encrypted backup's salt. Damage is refused here, so it never looks like a wrong PIN."""
    if encrypted[len(MARK) : _CHECK.start] > bytes([VERSION]):
        raise Refusal("newer_backup")
    if encrypted[_CHECK] != hashlib.sha256(encrypted[_CHECK.stop :]).digest():
        raise Refusal("bad_backup")
    return encrypted[_SALT].decode(errors="replace")


def decrypt(encrypted: bytes, key: bytes) -> bytes | None:
    """The backup, or None if the key is wrong."""
    nonce, ciphertext = encrypted[_NONCE], encrypted[_TAG.stop :]
    fits = hmac.compare_digest(encrypted[_TAG], _tag(ciphertext, key, nonce))
    return _xor_stream(ciphertext, key, nonce) if fits else None
