"""Make the text of a teacher's notebook fit to publish: whole in itself, and with no scripts.

A page asks nothing of other hosts, and is served no other file from the teacher's folder. So its
pictures are put into it, and whatever can't be is left out and noted.
"""

import re
from base64 import b64encode
from contextlib import suppress
from pathlib import Path
from urllib.parse import unquote

import mistune
from bs4 import BeautifulSoup, Tag
from bs4.element import PreformattedString

from mathdice_widgets.classroom.lessons import NotebookCell
from mathdice_widgets.reasons import Reason

MOST_PICTURE_MB = 5
_PICTURES = {
    **{f".{kind}": f"image/{kind}" for kind in ("png", "gif", "webp", "jpeg")},
    ".jpg": "image/jpeg",
    ".svg": "image/svg+xml",
}
_KEPT = re.compile(
    "a|b|big|blockquote|br|caption|center|code|d[dlt]|del|details|div|em|figcaption|figure|font"
    "|h[1-6r]|i|img|ins|kbd|li|mark|[ou]l|p|pre|s|small|span|strong|su[bp]|summary|u"
    "|t(able|body|[dhr]|foot|head)"
)
_ACTIVE = ("script", "style", "iframe", "object", "embed", "video", "audio", "svg", "math")
_ATTRIBUTES = re.compile(
    "align|alt|border|color|(col|row)span|height|href|lang|open|size|src|start|style|title|width"
)
_WEB = re.compile(r"https?://|//", re.I)
_LATEX = re.compile(r"\$\$.+?\$\$|\$[^$\n]*(\\[a-zA-Z]|\^)[^$\n]*\$", re.S)
# Jupyter shows a picture whose name has spaces, which Markdown's rules don't allow.
_SPACED = re.compile(r'(!\[[^\]\n]*\]\()([^()<>"\n]+ [^()<>"\n]+)\)')
_markdown = mistune.create_markdown(
    # Its own check would hide pasted pictures. Every address is checked below.
    renderer=mistune.HTMLRenderer(escape=False, allow_harmful_protocols=True),
    plugins=["strikethrough", "table"],
)


def as_html(cell: NotebookCell, folder: Path) -> tuple[str, list[Reason]]:
    """A text cell's HTML, and what had to be left out of it."""
    page = BeautifulSoup(str(_markdown(_SPACED.sub(r"\1<\2>)", cell.source))), "html.parser")
    notes = [Reason("lesson_latex")] if _LATEX.search(cell.source) else []
    for comment in page.find_all(string=lambda text: isinstance(text, PreformattedString)):
        comment.extract()
    while active := page.find(_ACTIVE):
        notes.append(Reason("lesson_active", {"tag": active.name}))
        active.decompose()
    for tag in page.find_all(True):
        if not _KEPT.fullmatch(tag.name):
            tag.unwrap()
            continue
        _keep_plain_attributes(tag)
        if note := _embed(tag, cell, folder) if tag.name == "img" else _check_link(tag):
            notes.append(note)
    return str(page), notes


def _keep_plain_attributes(tag: Tag) -> None:
    hidden = "in-jupyterlab" in tag.get_attribute_list("class")
    tag.attrs = {name: value for name, value in tag.attrs.items() if _ATTRIBUTES.fullmatch(name)}
    if re.search(r"url|image|\\", str(tag.get("style", "")), re.I):
        del tag["style"]
    if hidden:
        tag["class"] = "in-jupyterlab"


def _check_link(tag: Tag) -> Reason | None:
    address = str(tag.attrs.pop("href", ""))
    if _WEB.match(address) or address.startswith("mailto:"):
        tag.attrs |= {"href": address, "target": "_blank", "rel": "noreferrer"}
    elif address and not address.startswith("#"):
        return Reason("lesson_link", {"name": unquote(address)[:80]})
    return None


def _embed(picture: Tag, cell: NotebookCell, folder: Path) -> Reason | None:
    address, alt = str(picture.get("src", "")), str(picture.get("alt", ""))
    if data := _picture(address, cell, folder):
        style = f"max-width: 100%; {picture.get('style', '')}"
        picture.attrs |= {"src": data, "alt": alt, "style": style}
        return None
    picture.replace_with(alt)
    code = "lesson_web_picture" if _WEB.match(address) else "lesson_picture"
    return Reason(code, {"name": unquote(address)[:80], "limit": MOST_PICTURE_MB})


def _picture(address: str, cell: NotebookCell, folder: Path) -> str | None:
    if address.startswith("data:image/"):
        return address
    name = unquote(address)
    for kind, data in cell.attachments.get(name.removeprefix("attachment:"), {}).items():
        if kind in _PICTURES.values():
            return f"data:{kind};base64,{''.join(data)}"
    with suppress(OSError, ValueError, KeyError):
        file = (folder / name).resolve()
        if file.is_relative_to(folder.resolve()) and file.stat().st_size <= MOST_PICTURE_MB * 2**20:
            kind = _PICTURES[file.suffix.lower()]
            return f"data:{kind};base64,{b64encode(file.read_bytes()).decode()}"
    return None
