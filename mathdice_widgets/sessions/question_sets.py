"""The requests with which the topic picker lists a teacher's own sets, and its sheet edits one."""

from random import Random
from typing import Annotated

from msgspec import Meta

from mathdice_widgets.classroom import question_sets, set_drafts
from mathdice_widgets.classroom.homework.codes import read_address
from mathdice_widgets.classroom.homework.packing import pictures_left, set_to_send
from mathdice_widgets.classroom.seating import LONGEST_NAME
from mathdice_widgets.classroom.set_drafts import DraftedLine, SetDraft
from mathdice_widgets.classroom.set_ups import SetUpChoices, as_a_quiz, set_up_code
from mathdice_widgets.engine.definition import Definition
from mathdice_widgets.engine.menus import TopicCard
from mathdice_widgets.engine.registry import games, stored_as
from mathdice_widgets.engine.views import View
from mathdice_widgets.locales import local_signs, say, sentence
from mathdice_widgets.maths.own_questions import FALSE, TRUE, OwnQuestion, QuestionSet
from mathdice_widgets.printables.own_sheets import answer_of, own_sheet, task_of
from mathdice_widgets.reasons import Reason, Refusal
from mathdice_widgets.sessions.requests import GamePart, Printed, Request, TopicReading
from mathdice_widgets.storage.question_sets import SetStore
from mathdice_widgets.storage.store import Store
from mathdice_widgets.web import bundles
from mathdice_widgets.web.home.words import SET_UP_WORDS
from mathdice_widgets.web.sets.words import SET_WORDS

LONGEST_PICTURE = 80_000
"""In characters. The page shrinks a picture to this, so that a set has room for over thirty."""
LONGEST_SHARED_LINK = 6000

SetTopic = Annotated[str, Meta(max_length=40)]


class SetCards(View):
    cards: list[TopicCard]


class ListSets(Request, frozen=True):
    reply = SetCards


class ReadSet(Request, frozen=True):
    """As `ReadTopic`, for a set."""

    reply = TopicReading
    text: SetTopic
    homework: bool = False


class FetchSetEditor(Request, frozen=True):
    reply = GamePart


class OpenedSet(View):
    draft: SetDraft
    users: list[str]
    """The classes whose plans have it, and the set-ups that play it."""
    longest_name: int
    longest_picture: int


class OpenSet(Request, frozen=True):
    reply = OpenedSet
    topic: SetTopic | None


class DraftLine(View):
    number: int
    typed: str
    wrong: str = ""
    words: str = ""
    maths: str = ""
    answer: str = ""
    picture: int | None = None
    mark: str = ""


class DraftLines(View):
    lines: list[DraftLine]


class CheckSet(Request, frozen=True):
    reply = DraftLines
    topic: SetTopic | None
    text: str
    pictures: int


class NewLines(View):
    text: str


class MoreLikeThese(Request, frozen=True):
    reply = NewLines
    topic: SetTopic | None
    text: str
    pictures: int


class ReadSetFile(Request, frozen=True):
    reply = NewLines
    data: bytes


class SavedAs(View):
    topic: str


class SaveSet(Request, frozen=True):
    reply = SavedAs
    topic: SetTopic | None
    draft: SetDraft


class DeleteSet(Request, frozen=True):
    topic: SetTopic


class PrintSet(Request, frozen=True):
    reply = Printed
    topic: SetTopic | None
    draft: SetDraft


class Shared(View):
    link: str
    """A link or, with no site to link to, the code. Empty if only a file can hold it."""
    is_link: bool
    file_name: str
    file: str
    has_questions: bool


class ShareSet(Request, frozen=True):
    reply = Shared
    topic: SetTopic | None
    draft: SetDraft
    site: Annotated[str, Meta(max_length=500)] = ""


TeachersSetRequest = OpenSet | SaveSet | DeleteSet
"""These show a saved set's answers, or change it, so they need the PIN."""
AnyonesSetRequest = (
    ListSets
    | ReadSet
    | FetchSetEditor
    | CheckSet
    | MoreLikeThese
    | ReadSetFile
    | PrintSet
    | ShareSet
)
SetRequest = AnyonesSetRequest | TeachersSetRequest


def answer(store: Store, request: SetRequest) -> View | None:
    match request:
        case ListSets():
            return SetCards([_card(*one) for one in question_sets.saved_sets(store)])
        case ReadSet(topic, homework):
            return _reading(topic, question_sets.question_set(store, topic), homework)
        case FetchSetEditor():
            script = bundles.read(bundles.STATIC / "set_editor.js")
            return GamePart(script, {**SET_UP_WORDS, **SET_WORDS})
        case OpenSet(str(topic)):
            draft = set_drafts.draft_of(question_sets.question_set(store, topic))
            return OpenedSet(draft, SetStore(store).users(topic), LONGEST_NAME, LONGEST_PICTURE)
        case OpenSet():
            return OpenedSet(SetDraft("", "", []), [], LONGEST_NAME, LONGEST_PICTURE)
        case CheckSet(topic, text, pictures) | MoreLikeThese(topic, text, pictures):
            lines = set_drafts.drafted_lines(text, pictures, _saved(store, topic))
            if isinstance(request, MoreLikeThese):
                return NewLines(set_drafts.more_like(lines, Random()))
            return DraftLines(list(map(_line_view, lines)))
        case ReadSetFile(data):
            return NewLines(set_drafts.text_in_file(data))
        case SaveSet(topic):
            return SavedAs(question_sets.save_set(store, _read(store, request), topic))
        case DeleteSet(topic):
            SetStore(store).delete(topic)
        case PrintSet():
            return Printed(own_sheet(_read(store, request)))
        case ShareSet(site=site):
            own = _read(store, request)
            return shared(
                as_a_quiz(), own, question_sets.name_of(own), site or store.setting("site")
            )
    return None


def _saved(store: Store, topic: str | None) -> tuple[OwnQuestion, ...]:
    """Nothing, if it has been deleted in another tab. What is on the page can still be saved."""
    try:
        return question_sets.question_set(store, topic).questions if topic else ()
    except Refusal:
        return ()


def _read(store: Store, request: SaveSet | PrintSet | ShareSet) -> QuestionSet:
    return set_drafts.read_draft(request.draft, _saved(store, request.topic))


def _card(topic: str, name: str, size: int) -> TopicCard:
    return TopicCard(topic, name, "", sentence("set_size", count=size))


def _reading(topic: str, own: QuestionSet, homework: bool) -> TopicReading:
    why_not = {game.name: why for game in games() if (why := _why_not(game, own, homework))}
    pictures = pictures_left(own) if homework else None
    notes = {
        game.name: list(filter(None, (game.left_out(own), game.may_leave_out(own), pictures)))
        for game in games()
        if game.name not in why_not
    }
    return TopicReading(topic, own.name, why_not, _card(topic, own.name, len(own.questions)), notes)


def _why_not(game: Definition, own: QuestionSet, homework: bool) -> Reason | None:
    if not game.takes_own:
        return Reason("game_takes_no_set", {"game": game.title})
    try:
        game.rules.configure(game.topic_preset, {"own": own}, ())
        if homework:
            set_to_send(game, own)
    except Refusal as refusal:
        return refusal.reason
    return None


def _line_view(drafted: DraftedLine) -> DraftLine:
    line, picture, mark = drafted
    if not (own := line.question):
        return DraftLine(line.number, line.text, say(line.problem) if line.problem else "")
    if own.ask == "make":
        maths = solution = ""
    elif own.key in (TRUE, FALSE):
        maths, solution = own.maths, answer_of(own)
    else:
        maths, solution = own.maths, own.solution if own.maths else own.solved(own.solution)
    shown = f"{own.words} {task_of(own)}".strip(), local_signs(maths), local_signs(solution)
    return DraftLine(line.number, line.text, "", *shown, picture, mark)


def shared(choices: SetUpChoices, own: QuestionSet | None, maths: str, site: str | None) -> Shared:
    code = set_up_code(choices, own)
    is_short = len(code) <= LONGEST_SHARED_LINK
    link = f"{read_address(site)}#{code}" if site and is_short else code
    heading = sentence("set_up_file", about=f"{stored_as(choices.game).title} · {maths}")
    name = f"mathdice-{choices.game.replace('_', '-')}.txt"
    return Shared(link * is_short, bool(site), name, f"{heading}\n\n{link}\n", own is not None)
