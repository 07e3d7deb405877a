"""Handle ipywidgets' own keyword arguments, such as `layout`, which every public widget accepts."""

import inspect
from collections.abc import Collection, Mapping

import ipywidgets
import traitlets
from msgspec.structs import fields

from mathdice_widgets.engine.definition import Definition
from mathdice_widgets.engine.options import bad_option, unknown
from mathdice_widgets.reasons import Refusal, excerpt

_PLUMBING = ("children", "comm", "keys", "log")


def take_keywords(
    widget: traitlets.HasTraits, given: Mapping[str, object], options: Collection[str] = ()
) -> dict[str, object]:
    """Set `layout`, `tooltip` and the like, return the game's `options`, and refuse any other name.

    Call it before the widget opens anything, so that a mistake leaves nothing half made.
    """
    is_box = isinstance(widget, ipywidgets.Box)
    traits = _settable(ipywidgets.Box if is_box else ipywidgets.DOMWidget)
    for name, value in given.items():
        if name in traits:
            _set(widget, name, value)
        elif name not in options:
            known = dict.fromkeys([*options, *_arguments(widget), *traits])
            raise unknown(name, list(known), "misspelt_option", "unknown_option")
    return {name: value for name, value in given.items() if name not in traits}


def option_names(game: Definition) -> list[str]:
    names = [field.name for field in fields(game.rules.settings_type)]
    return names + ["questions"] * (game.takes_own and "questions" not in names)


def _settable(kind: type[traitlets.HasTraits]) -> list[str]:
    return [name for name in kind.class_traits() if name[0] != "_" and name not in _PLUMBING]


def _arguments(widget: object) -> list[str]:
    """With those that it passes on to one of our widgets that it is built on."""
    names, passes_on = list[str](), True
    for kind in type(widget).__mro__:
        if passes_on and (make := vars(kind).get("__init__")):
            _, *arguments = inspect.signature(make).parameters.values()
            names += [one.name for one in arguments if one.kind is not one.VAR_KEYWORD]
            passes_on = "language" not in names  # The one that takes it checks the keywords.
    return names


def _set(widget: traitlets.HasTraits, name: str, value: object) -> None:
    if name == "layout" and isinstance(value, dict):
        known = [*_settable(ipywidgets.Layout), "border"]
        for key in value:
            if key not in known:  # ipywidgets would pass over it in silence.
                raise unknown(key, known, "misspelt_option", "unknown_option")
    try:
        setattr(widget, name, value)
    except traitlets.TraitError:
        if name == "layout":
            raise Refusal("bad_layout", value=excerpt(value)) from None
        raise bad_option(name, value, widget.traits()[name].info()) from None
