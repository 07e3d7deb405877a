"""Tell whether MathDice is running on mybinder.org, and make links that start it there."""

import os
import re
from urllib.parse import quote, urlencode

from mathdice_widgets.reasons import Refusal, excerpt

HOME_NOTEBOOK = "home.ipynb"
HOME_PATH = f"voila/render/notebooks/{HOME_NOTEBOOK}"
_REPO = re.compile(
    r"(?:https://github\.com/)?([A-Za-z0-9][\w-]*/(?!\.+$)[\w.-]+?)(?:\.git)?/?", re.ASCII
)


def on_binder() -> bool:
    """Whether this is Binder, which saves nothing, and whose terms forbid personal data."""
    return "BINDER_LAUNCH_HOST" in os.environ or "BINDER_REPO_URL" in os.environ


def binders_repo() -> str:
    """OWNER/NAME, if Binder is running this from GitHub."""
    match = _REPO.fullmatch(os.environ.get("BINDER_REPO_URL", ""))
    return match[1] if match else ""


def binder_link(repo: str, ref: str = "HEAD", lesson: str = "", **query: str | None) -> str:
    """The link to the home screen, or to the `lesson` at that path in the repository."""
    match = _REPO.fullmatch(repo.strip())
    if match is None:
        raise Refusal("bad_repo", value=excerpt(repo))
    asked = urlencode({name: value for name, value in query.items() if value})
    page = f"voila/render/{quote(lesson)}" if lesson else HOME_PATH
    inner = quote(f"{page}?{asked}" if asked else page, safe="")
    return f"https://mybinder.org/v2/gh/{match[1]}/{quote(ref, safe='')}?urlpath={inner}"
