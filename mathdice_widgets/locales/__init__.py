"""Translation: turn a `Reason` (a code and its values) into a sentence in the current language."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from msgspec import Struct
from msgspec.structs import asdict

from mathdice_widgets.locales.catalogues import Sentences, sections
from mathdice_widgets.locales.words import SIGN_WORDS, SIGNS
from mathdice_widgets.reasons import Reason, Refusal

_MATHS = (
    *"abc",
    "whole_fact",
    "known_fact",
    "other_fact",
    "one",
    "other",
    "steps",
    "puzzle",
    "fact",
    "sign",
    "signs",
)
"""The placeholders whose values are maths, and so are rewritten with the language's own signs."""

_IN_PLACE_OF = {"ask": "ask_one_side", "steps": "in_steps"}
"""Stored logs hold codes such as `ask_off_by_one`, from when every misconception had its own."""

_POINT = re.compile(r"(?<=\d)\.(?=\d)")
_PLAIN = {str, int, float, bool, type(None)}


class MathDiceError(ValueError):
    """Something that a person asked for can't be done. The message says why, and what to do."""

    def _render_traceback_(self) -> list[str]:
        # IPython shows this in place of a traceback, which would tell a teacher nothing.
        return [str(self)]


def sentence(code: str, **details: object) -> str:
    """Return the sentence for `code`, with its placeholders filled. `count` chooses the plural."""
    if code not in Sentences.by_code:
        sections()
    if code not in Sentences.by_code:
        code = _IN_PLACE_OF.get(code.partition("_")[0], code)
    text = Sentences.by_code[code].counted(code, details.get("count"))
    details |= {gap: local_signs(str(details[gap])) for gap in _MATHS if gap in details}
    if code.startswith("step_") and "place" in details:
        details["place"] = sentence(str(details["place"]))
    return text.format(**details)


def has_decimal_comma() -> bool:
    return bool(SIGNS["decimal_sign"] == ",")


def local_signs(maths: str) -> str:
    """Rewrite × ÷ and decimal points as the current language's schools write them, such as · : ,"""
    if "." in maths and has_decimal_comma() and _POINT.search(maths):
        maths = _POINT.sub(",", maths.replace(", ", "; "))
    for name, english in SIGN_WORDS.english.items():
        if f" {english} " in maths:
            maths = maths.replace(f" {english} ", f" {SIGN_WORDS[name]} ")
    return maths.replace("×", SIGNS["times_sign"]).replace("÷", SIGNS["divide_sign"])


def say(reason: Reason) -> str:
    return sentence(reason.code, **reason.details)


def spoken(view: Any) -> Any:
    """Convert a view to plain lists and dicts, replacing each `Reason` with its sentence."""
    if isinstance(view, Reason):
        return say(view)
    if isinstance(view, list | tuple):
        return [part if type(part) in _PLAIN else spoken(part) for part in view]
    if isinstance(view, Struct):
        config = view.__struct_config__
        view = ({config.tag_field: config.tag} if config.tag_field else {}) | asdict(view)
    if isinstance(view, dict):
        return {key: part if type(part) in _PLAIN else spoken(part) for key, part in view.items()}
    return view


@contextmanager
def in_words() -> Iterator[None]:
    """Turn any `Refusal` raised in this block into a `MathDiceError` with a readable message."""
    try:
        yield
    except Refusal as refusal:
        raise MathDiceError(say(refusal.reason)) from None
