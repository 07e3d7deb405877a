"""Take in a picture for a teacher's question. It is kept whole, so that nothing is fetched."""

import re
from base64 import b64encode
from pathlib import Path, PurePath

from mathdice_widgets.maths.own_questions import LONGEST_LINE, OwnPicture
from mathdice_widgets.reasons import Refusal

MOST_KB = 300
_NAME = re.compile(r".+\.(?:png|jpe?g|gif|webp|svg|bmp|tiff?|heic|pdf)", re.IGNORECASE)
# SVG is left out, because it can hold scripts and links.
_SIGNATURES = {
    "png": rb"\x89PNG\r\n\x1a\n....IHDR",
    "jpeg": rb"\xff\xd8\xff",
    "gif": rb"GIF8[79]a",
    "webp": rb"RIFF....WEBP",
}


def is_a_picture(cell: object) -> bool:
    """Whether it is meant as one: a file's name, its contents, or an upload."""
    if isinstance(cell, str):
        return bool(_NAME.fullmatch(cell.strip()))
    return isinstance(cell, bytes | bytearray | memoryview | PurePath) or hasattr(cell, "content")


def read_picture(source: object, alt: str, folder: Path | None) -> OwnPicture:
    """A name is looked for in `folder`. With none, no file is opened."""
    data = getattr(source, "content", source)
    if isinstance(data, str | PurePath):
        data = _contents(str(data).strip(), folder)
    if not isinstance(data, bytes | bytearray | memoryview):
        raise Refusal("not_a_picture")
    kinds = (kind for kind, start in _SIGNATURES.items() if re.match(start, data, re.DOTALL))
    if not (kind := next(kinds, None)):
        raise Refusal("not_a_picture")
    if len(data) > MOST_KB * 1000:
        raise Refusal("picture_too_big", limit=MOST_KB)
    if len(alt) > LONGEST_LINE:
        raise Refusal("line_too_long", limit=LONGEST_LINE)
    return OwnPicture(f"data:image/{kind};base64,{b64encode(data).decode()}", alt)


def _contents(name: str, folder: Path | None) -> bytes:
    if folder is None:
        raise Refusal("picture_not_here")
    try:
        with (folder / Path(name).expanduser()).open("rb") as file:
            return file.read(MOST_KB * 1000 + 1)
    except (OSError, ValueError, RuntimeError):
        raise Refusal("no_question_file", name=name[:LONGEST_LINE]) from None
