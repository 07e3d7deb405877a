"""All that common code knows of a game."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from pkgutil import resolve_name
from typing import Any, NamedTuple

from mathdice_widgets.engine.code_format import CodeFormat
from mathdice_widgets.engine.menus import Choice, Menu
from mathdice_widgets.engine.protocol import AnyGame
from mathdice_widgets.locales.catalogues import Words
from mathdice_widgets.maths.topics import Topic


def load(name: str) -> Any:
    """Import something from `games/`, such as "FOLDER.game:GAME", at the time that it is needed."""
    return resolve_name(f"mathdice_widgets.games.{name}")


class SetUp(NamedTuple):
    preset: str
    options: Mapping[str, object] = {}


class Printable(NamedTuple):
    what: str
    """Its name in `mathdice print`."""
    title: str
    blurb: str
    pages: Callable[[str, object, Mapping[str, object]], str]
    """Gives the HTML for a preset, a seed and options: any topic, and any notation that is on."""
    grades: Sequence[Choice] = ()
    """The presets to offer, if they make a difference."""
    takes_topic: bool = False
    takes_notation: bool = False


@dataclass(frozen=True, kw_only=True, eq=False)
class Definition:
    """It imports little, so that the home screen opens quickly. What is slow to load is a function.

    Those that give words are called in the language that is wanted.
    """

    name: str
    """What it is stored under."""
    aliases: tuple[str, ...] = ()
    folder: Path
    """Its bundles are in `static/` there, and its pages to print in `templates/`."""
    words: Words
    """For its screens. They include its `title` and its `blurb`."""
    load_rules: Callable[[], AnyGame]
    menu: Callable[[], Menu]
    check_topic: Callable[[Topic], None] | None = None
    """Refuses a topic that it can't play, and says what it can. With it, `topic` is an option."""
    topic_preset: str = "rulebook"
    """What a topic that is chosen on a screen is played on. No preset is offered beside a topic."""
    topic_decides: tuple[str, ...] = ()
    """The menu's options that a topic stands in for, and that aren't offered beside it."""
    code: CodeFormat | None = None
    """Its part of a challenge code. Without one, it isn't offered as homework."""
    demo: SetUp | None = None
    """How the simulated class plays it."""
    short_game: Mapping[str, object] = field(default_factory=dict)
    """The options, beside `topic_preset` and a topic, for a group with a need."""
    best_for: tuple[str, ...] = ()
    """Each `Content` of a topic, and any needs, for which it is the best game to play."""
    without_a_topic: Mapping[str, Mapping[str, object]] = field(default_factory=dict)
    """For each need that has no topic, and that it practises: the options that stand for one."""
    daily: Callable[[int, str], SetUp] | None = None
    """Today's five minutes, for a grade and a day such as 2030-01-31."""
    own_facts: bool = False
    """Whether children choose which facts to use, so that a right one shows less."""
    most_on_one_screen: int | None = None
    """A bigger group needs teams, unless this is None, when the game sees to it."""
    paper_words: Words | None = None
    """With `needs` and `rules`, and a template `example.html`, it has a page of rules to print."""
    printables: Callable[[], Sequence[Printable]] = tuple
    commands: Callable[[], Sequence[Any]] = tuple
    """click commands, for `mathdice`."""
    lesson_parts: Callable[[], Mapping[str, Callable[..., Any]]] = dict
    """By the names of its lesson widgets, what makes their sessions on the static site."""

    @property
    def title(self) -> str:
        return str(self.words["title"])

    def bundle(self, name: str) -> Path:
        return self.folder / "static" / name

    @cached_property
    def rules(self) -> AnyGame:
        return self.load_rules()
