"""Klashe's moves, which players send, and its events, which are stored in the game's log."""

from msgspec import Struct, field

from mathdice_widgets.engine.protocol import Finished, Tagged
from mathdice_widgets.engine.seats import LevelSet, SetLevel, Skip, Skipped
from mathdice_widgets.engine.whiteboards import See, Seen
from mathdice_widgets.games.klashe.rules.cards import Card, Dice, asked
from mathdice_widgets.maths.answers import Mark
from mathdice_widgets.maths.own_questions import OwnQuestion
from mathdice_widgets.maths.questions import Form, Numeral, Question
from mathdice_widgets.reasons import Reason


class Roll(Tagged, frozen=True):
    pass


class Answer(Tagged, frozen=True):
    text: str


class AskHint(Tagged, frozen=True):
    pass


class Next(Tagged, frozen=True):
    """Anybody's move: begin, or go on from a reveal."""


class LastCard(Tagged, frozen=True):
    last: bool = True


class HoldUp(Tagged, frozen=True):
    """The teacher's move: the whiteboards go up, or come down for another try."""

    up: bool = True


class ShowAnswers(Tagged, frozen=True):
    """The teacher's move that ends a card on whiteboards."""


Move = Roll | Answer | AskHint | Next | Skip | SetLevel | LastCard | HoldUp | See | ShowAnswers


class HeldUp(Tagged, frozen=True):
    up: bool


class AnswersShown(Tagged, frozen=True):
    pass


class NextWanted(Tagged, frozen=True):
    pass


class Shuffled(Tagged, frozen=True):
    deck: tuple[Card, ...]


class QuestionInSchema2(Struct, frozen=True):
    """How logs of schema 2 hold a question that isn't in whole numbers. It is only ever read."""

    kind: str
    left: tuple[int, int]
    sign: str
    right: tuple[int, int]


def _read(stored: Question | QuestionInSchema2) -> Question:
    if isinstance(stored, tuple):
        return stored
    form = {"fractions": Form.FRACTION, "tenths": Form.DECIMAL}.get(stored.kind, Form.WHOLE)
    return Question.of(Numeral(*stored.left, form), stored.sign, Numeral(*stored.right, form))


class Deal(Struct, frozen=True, omit_defaults=True):
    """One seat's question, in a game on a topic, where right answers earn the points."""

    stored: Question | QuestionInSchema2 | None = field(name="fact")
    """None for a teacher's own question that doesn't come to two numbers and a sign."""
    key: str = ""
    """The key of the topic's fact that this question asks. Empty if the seat has no topic."""
    again: bool = False
    """Whether it is being asked again because it was missed a few cards ago."""
    own: OwnQuestion | None = None
    """Without its picture, which is in the settings at `listed`."""
    listed: int | None = None

    @property
    def question(self) -> Question | None:
        return _read(self.stored) if self.stored else None


class ThrowBegun(Tagged, frozen=True):
    """The dice are picked up, for a new card or for a Klashe."""

    deals: tuple[Deal, ...] = ()
    """One for each seat, if this is a new card and its points are earned."""


class DiceShaken(Tagged, frozen=True):
    seat: int


class Rolled(Tagged, frozen=True):
    seat: int
    dice: Dice


class StarsRolled(Tagged, frozen=True):
    """A seat has rolled its star die. This also uncovers the question that it was dealt."""

    seat: int
    stars: int


class CardTurned(Tagged, frozen=True):
    pass


class Answered(Tagged, frozen=True):
    seat: int
    text: str
    operation: str
    dice: Dice
    mark: Mark
    helped: bool = False
    ends: str = ""
    """How this ends the seat's part: "right", "shown" or "forfeit". Empty if they try again."""
    misconception: str = field(default="", name="mistake")
    prompt: Reason | None = field(default=None, name="question")
    steps: Reason | None = None
    """`misconception`, `prompt` and `steps` are set only if the answer shows a misconception."""
    dealt: Question | QuestionInSchema2 | None = None
    """The question, if it was dealt. Otherwise the operation and the dice make it."""
    shows: bool = False
    """The player is told the answer, and still has to enter it."""
    copied: bool = False
    """Whether the player had already been told the answer."""
    own: OwnQuestion | None = None

    @property
    def question(self) -> Question | None:
        if self.own:
            return self.own.question
        return _read(self.dealt) if self.dealt else asked(self.operation, self.dice)


class HintGiven(Tagged, frozen=True):
    seat: int
    stored: Question | QuestionInSchema2 = field(name="fact")

    @property
    def question(self) -> Question:
        return _read(self.stored)


class StepsShown(Tagged, frozen=True):
    """A misconception's working, to read. It stands in where there are no steps to answer."""

    seat: int
    steps: Reason


class WentOn(Tagged, frozen=True):
    """The table has stopped waiting for these seats, which are in the steps."""

    seats: tuple[int, ...]


class Revealed(Tagged, frozen=True):
    highest: tuple[int, ...]
    """The seats with the highest result. One wins the card, and a tie is a Klashe."""
    points: int = 0
    why: Reason | None = None
    earned: tuple[int, ...] = ()
    """What each seat's answer earned. `points` is then the bonus for the most stars."""


class LastCardSet(Tagged, frozen=True):
    card: int | None


Event = (
    NextWanted
    | Shuffled
    | ThrowBegun
    | DiceShaken
    | Rolled
    | StarsRolled
    | CardTurned
    | Answered
    | HintGiven
    | StepsShown
    | WentOn
    | Revealed
    | Skipped
    | LevelSet
    | LastCardSet
    | HeldUp
    | Seen
    | AnswersShown
    | Finished
)
