"""The characters that room, homework and personal codes use, typed codes, and QR codes."""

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


def qr_squares(text: str) -> list[str]:
    """A QR code, as rows of 0 and 1 for a page to draw."""
    import segno

    return ["".join(map(str, row)) for row in segno.make_qr(text, error="m").matrix]
