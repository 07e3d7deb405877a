"""The characters that room, homework and personal codes use, and how a typed code is read."""

import secrets
import unicodedata

# No two look alike, and without vowels they spell nothing.
CODE_SIGNS = "34679CDFHJKMNPRTWXY"

CODE_LENGTH = 5


def new_code() -> str:
    """A random code for joining a room."""
    return "".join(secrets.choice(CODE_SIGNS) for _ in range(CODE_LENGTH))


def read_code(typed: str) -> str:
    """A typed code in capitals, without its spaces and hyphens."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKC", typed))).upper()
