"""What the desk prints for a class: a page for each child, and their cards for home."""

from collections.abc import Iterable, Mapping, Sequence
from datetime import date
from typing import Any, NamedTuple

from babel.dates import format_date
from markupsafe import Markup

from mathdice_widgets.classroom.homework.words import CARD_WORDS
from mathdice_widgets.locales import local_signs
from mathdice_widgets.locales.catalogues import LANGUAGES, language, speaking
from mathdice_widgets.maths.misconceptions import MISCONCEPTIONS
from mathdice_widgets.maths.questions import Question
from mathdice_widgets.maths.topics import read_topic, topic_title
from mathdice_widgets.maths.topics.sums import PAIR_TOTALS
from mathdice_widgets.printables.rendering import render
from mathdice_widgets.printables.words import PARENTS_WORDS
from mathdice_widgets.progress import totals
from mathdice_widgets.progress.facts import answered, fact_grids, is_trivial
from mathdice_widgets.progress.learner import Learner, State, kin, weigh
from mathdice_widgets.progress.needs.advice import title_of
from mathdice_widgets.progress.needs.finding import stored_needs
from mathdice_widgets.progress.selection import Selection
from mathdice_widgets.progress.tries import History, Try, histories, latest_tries
from mathdice_widgets.progress.words import FACT_WORDS
from mathdice_widgets.reasons import Refusal
from mathdice_widgets.storage.children import Child
from mathdice_widgets.storage.levels import LevelStore
from mathdice_widgets.storage.tries import TryStore
from mathdice_widgets.web.desk.words import DESK_WORDS

FEW_FACTS = 10
MOST_IN_A_LINE = 5
MOST_STANDARDS = 4
MOST_WORKED, AMONG_TRIES = 3, 100
LATELY_SECONDS = 12 * 7 * 86400
"""The period that is reported on, if the filters give no first day."""
_TIPS = {"+": "tip_add", "-": "tip_subtract", "*": "tip_multiply", "/": "tip_divide"}


class FactProgress(NamedTuple):
    """A child's progress with number facts. Each list starts with those most worth mentioning."""

    learner: Learner
    known: list[Question]
    overcome: list[Question]
    """Mostly missed at some time in the period, and known now."""
    quicker: list[Question]
    """Slow at some time in the period, and fluent now."""
    tables: list[int]
    """The times tables that are known from end to end."""
    tricky: list[Question]
    slow: list[Question]
    ahead: list[Question]
    """The easiest that are not yet known, of the kinds that the child has met."""

    @property
    def is_early(self) -> bool:
        return len(self.learner.marks) < FEW_FACTS


def fact_progress(history: History, since: float) -> FactProgress:
    learner = history.learner()
    facts = _hardest_first(learner.marks)
    states = {fact: learner.state(fact) for fact in facts}
    known = [fact for fact in facts if states[fact] in (State.KNOWN, State.FLUENT)]
    before = {fact: set(map(weigh, history.stages(fact.key, since))) for fact in known}
    overcome = [fact for fact in known if any(2 * one.misses > one.tries for one in before[fact])]
    fluent = [fact for fact in known if states[fact] is State.FLUENT and fact not in overcome]
    keys = {fact.key for fact in known}
    learning = (fact for fact in facts if states[fact] is State.LEARNING)
    missed = (fact for fact in learning if weigh(learner.marks[fact.key]).misses)
    return FactProgress(
        learner=learner,
        known=known,
        overcome=overcome,
        quicker=[fact for fact in fluent if any(one.slow for one in before[fact])],
        tables=[table for table in range(2, 13) if read_topic(f"times:{table}").keys <= keys],
        tricky=sorted(missed, key=lambda fact: (is_trivial(fact), learner.chance(fact))),
        slow=[fact for fact in known if learner.works_out(fact.key)],
        ahead=_ahead(known, keys),
    )


def _hardest_first(keys: Iterable[str]) -> list[Question]:
    found = filter(None, map(kin, keys))
    return [one.fact for one in sorted(found, key=lambda one: (-one.usual_misses, one.fact))]


def _ahead(known: list[Question], keys: set[str]) -> list[Question]:
    """Suggest facts to try next, starting just harder than the middle of those already known."""
    if not known:
        return []
    middle = known[len(known) // 2]
    topics = {"+": "add:20", "-": "subtract:20", "*": "times:2-10", "/": "divide:2-10"}
    if middle.gap and middle.value in PAIR_TOTALS:
        topics["+"] = f"pairs:{middle.value}"
    ranked = _hardest_first(read_topic(topics[middle.sign]).keys - keys | {middle.key})
    place = ranked.index(middle)
    return ranked[:place][::-1] + ranked[place + 1 :]


def child_pages(chosen: Selection, spoken: str = "") -> str:
    """Return a page for each child, in the language `spoken` or else in the child's own.

    A page says what the child has learned since the filters' first day. Earlier tries are read too,
    to know how things stood before.
    """
    if spoken and spoken not in LANGUAGES:
        raise Refusal("not_understood")
    scope = chosen.scope._replace(start=0)
    last = max(TryStore(chosen.store).last_played(chosen.children, scope).values(), default=0)
    since = chosen.scope.start if chosen.filters.since else max(0, last - LATELY_SECONDS)
    records = histories(chosen.store, chosen.children, scope, since)
    day = min(chosen.filters.until or date.max, date.today())
    own = LevelStore(chosen.store).of(chosen.children)
    tries = latest_tries(chosen.store, chosen.children, AMONG_TRIES, scope)
    found = stored_needs(chosen)
    standards, patterns = totals.by_child_and_standard(chosen), totals.patterns(chosen)
    pages = []
    for who, child in chosen.children.items():
        with speaking(spoken or own[who].language or language()):
            progress = fact_progress(records[who], since)
            shares = [(code, one) for (whose, code), one in standards.items() if whose == who]
            theirs = [one for one in patterns if one.who == who]
            in_class = {
                "needs": [title_of(need.name) for need in found[who].needs],
                "secure": found[who].secure,
                "standards": sorted(shares, key=lambda one: -one[1].tried)[:MOST_STANDARDS],
                "patterns": [(MISCONCEPTIONS[one.kind].seen, one.entries) for one in theirs],
            }
            pages.append(Markup(_page(child, progress, _worked_out(tries[who]), day, in_class)))
    return render("child_pages", FACT_WORDS["child_pages"], pages=pages)


def _worked_out(tries: list[Try]) -> list[str]:
    """Return the latest right answers that aren't single number facts, such as 6 × 4 + 3 = 27."""
    texts = (local_signs(one.text) for one in tries[::-1] if one.right and not one.work.fact)
    return list(dict.fromkeys(texts))[:MOST_WORKED]


def _page(
    child: Child, progress: FactProgress, worked: list[str], day: date, in_class: dict[str, Any]
) -> str:
    told = {*progress.overcome, *progress.quicker, *progress.slow}
    others = [fact for fact in progress.known if fact not in told]
    gains = [("now_right", progress.overcome), ("now_quicker", progress.quicker)]
    gains.append(("also_knows" if progress.overcome or progress.quicker else "knows", others))
    to_practise = [("practise_tricky", progress.tricky), ("practise_slow", progress.slow)]
    if not (progress.tricky or progress.slow):
        to_practise = [("practise_ahead", progress.ahead)]
    first = next((facts[0] for _, facts in to_practise if facts), None)
    tip = "tip_pairs" if first and first.gap and first.sign == "+" else first and _TIPS[first.sign]
    tables = ",".join(map(str, progress.tables))
    return render(
        "child_page",
        "",
        child=child,
        day=format_date(day, "long", {"en": "en_GB"}.get(language(), language())),
        progress=progress,
        count=PARENTS_WORDS.counted("facts_known", len(progress.known)),
        tables=tables and topic_title(f"times:{tables}"),
        # The page has room for three lines of these.
        gains=_lines(gains)[: 3 - bool(worked)]
        + [{"words": PARENTS_WORDS["worked_out"], "facts": worked}] * bool(worked),
        to_practise=_lines(to_practise),
        tip=local_signs(PARENTS_WORDS[tip or "tip_any"]),
        grids=[grid for grid in fact_grids(progress.learner) if not grid.is_blank][:2],
        **in_class,
    )


def _lines(lists: list[tuple[str, list[Question]]]) -> list[dict[str, Any]]:
    return [
        {"words": PARENTS_WORDS[word], "facts": list(map(answered, facts[:MOST_IN_A_LINE]))}
        for word, facts in lists
        if facts
    ]


def card_pages(
    children: Sequence[Child], links: Mapping[str, tuple[str, str]], by_relay: bool = False
) -> str:
    """`links` has each child's link and language. A card without one has only the personal code.

    All the QR codes are of one size, so that none shows who has a topic of their own.
    """
    import segno

    def code(link: str, version: int | None = None) -> segno.QRCode:
        start, slash, packed = link.rpartition("/")
        parts: Any = [start + slash, packed]  # Each part is stored in the mode that suits it.
        try:
            return segno.make_qr(parts, error="l", version=version, boost_error=False, mask=2)
        except segno.DataOverflowError:
            raise Refusal("card_too_full") from None

    version = max((int(code(link).version) for link, _ in links.values()), default=None)
    cards = []
    for child in children:
        link, spoken = links.get(child.id, ("", language()))
        qr = link and Markup(code(link, version).svg_inline(omitsize=True))
        with speaking(spoken):
            scan = CARD_WORDS["scan_note_relay"] if by_relay else CARD_WORDS["scan_note"]
            note = scan if link else DESK_WORDS["codes_note"]
        cards.append({"child": child, "link": link, "qr": qr, "note": note, "language": spoken})
    return render("home_cards", CARD_WORDS["cards_title"], cards=cards)
