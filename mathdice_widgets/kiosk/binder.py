"""The link that opens the home screen on Binder."""

import re
from urllib.parse import quote

from mathdice_widgets.engine.reasons import Refusal, excerpt
from mathdice_widgets.kiosk.config import HOME_NOTEBOOK

HOME_PATH = f"voila/render/notebooks/{HOME_NOTEBOOK}"
_REPO = re.compile(
    r"(?:https://github\.com/)?([A-Za-z0-9][\w-]*/(?!\.+$)[\w.-]+?)(?:\.git)?/?", re.ASCII
)


def binder_link(repo: str, ref: str = "HEAD") -> str:
    match = _REPO.fullmatch(repo.strip())
    if match is None:
        raise Refusal("bad_repo", value=excerpt(repo))
    inner = quote(HOME_PATH, safe="")
    return f"https://mybinder.org/v2/gh/{match[1]}/{quote(ref, safe='')}?urlpath={inner}"
