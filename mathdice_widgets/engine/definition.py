"""How a game describes itself to the rest of the package."""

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
from mathdice_widgets.maths.own_questions import OwnQuestion, QuestionSet
from mathdice_widgets.maths.topics import Topic
from mathdice_widgets.reasons import Reason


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
    """Gives the HTML for a preset, a seed and options: any topic, length or notation."""
    grades: Sequence[Choice] = ()
    """The presets to offer, if they make a difference."""
    takes_topic: bool = False
    takes_notation: bool = False
    takes_questions: bool = False


@dataclass(frozen=True, kw_only=True, eq=False)
class Definition:
    """A game's description. Slow parts are functions, so that the home screen opens quickly.

    A function that returns text gives it in the current language.
    """

    name: str
    """The name that the database stores it under."""
    aliases: tuple[str, ...] = ()
    folder: Path
    """Its bundles are in `static/` there, and its pages to print in `templates/`."""
    words: Words
    """The text for its screens, which must include a `title` and a `blurb`."""
    load_rules: Callable[[], AnyGame]
    menu: Callable[[], Menu]
    check_topic: Callable[[Topic], None] | None = None
    """Refuses a topic that the game can't play. If None, the game has no `topic` option."""
    topic_preset: str = "rulebook"
    """The preset to use when a teacher picks a topic, since no preset is offered then."""
    topic_decides: tuple[str, ...] = ()
    """The options that the menu hides when a topic is chosen, because the topic sets them."""
    deals_own: Callable[[OwnQuestion], bool] = lambda _: True
    """Whether it can ask this one of a teacher's own questions. It leaves the others out."""
    left_out: Callable[[QuestionSet], Reason | None] = lambda _: None
    """Says which questions it doesn't ask, such as those that `deals_own` refuses."""
    may_leave_out: Callable[[QuestionSet], Reason | None] = lambda _: None
    """Says so if a game can end before it has asked them all."""
    takes_own: bool = False
    """Whether it has an `own` option, for a teacher's own set of questions."""
    takes_age: bool = False
    """Whether it has an `age` option, which is the class's unless the teacher gives one."""
    code: CodeFormat | None = None
    """Its part of a challenge code. Without one, it isn't offered as homework."""
    demo: SetUp | None = None
    """How the simulated class plays it."""
    short_game: Mapping[str, object] = field(default_factory=dict)
    """The options that keep a game short when a group plays it to practise a need."""
    best_for: tuple[str, ...] = ()
    """The kinds of topic (`Content`) and the needs for which this game is recommended."""
    without_a_topic: Mapping[str, Mapping[str, object]] = field(default_factory=dict)
    """The options that practise a need which no topic covers, by the name of the need."""
    today: Callable[[int, bool], Mapping[str, object]] | None = None
    """If it takes a turn in Today, the options that make it last about five minutes. It is given
    how many times as long as a fact a question takes, and whether a class plays as one."""
    own_facts: bool = False
    """Whether children choose their own facts, so that a right answer is weaker evidence."""
    most_on_one_screen: int | None = None
    """The most players at one screen without teams. If None, the game decides."""
    paper_words: Words | None = None
    """The text of its printed rules, `needs` and `rules`. It also needs an `example.html`."""
    printables: Callable[[], Sequence[Printable]] = tuple
    commands: Callable[[], Sequence[Any]] = tuple
    """click commands, for `mathdice`."""
    lesson_parts: Callable[[], Mapping[str, Callable[..., Any]]] = dict
    """For each lesson widget, the function that makes its session on the static site."""

    @property
    def title(self) -> str:
        return str(self.words["title"])

    def bundle(self, name: str) -> Path:
        return self.folder / "static" / name

    @cached_property
    def rules(self) -> AnyGame:
        return self.load_rules()
