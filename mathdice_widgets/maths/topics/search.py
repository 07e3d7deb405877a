"""Find topics from what a teacher types: words, an example, a standard or a written topic."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator
from difflib import get_close_matches
from typing import NamedTuple

from mathdice_widgets.locales.catalogues import LANGUAGES, Words, language, speaking
from mathdice_widgets.maths.equations.notation import plain
from mathdice_widgets.maths.questions import read_question
from mathdice_widgets.maths.topics import KINDS, read_topic
from mathdice_widgets.maths.topics.curriculum import Rung, every_rung, rung_of
from mathdice_widgets.maths.topics.equations import OrderOfOperations
from mathdice_widgets.maths.topics.kinds import STRAND_WORDS, NumberedKind
from mathdice_widgets.maths.topics.offers import STARTING_AGE, TopicOffer, every_offer
from mathdice_widgets.reasons import Refusal

WORDS = Words(
    "topic_search",
    {
        "numbers": "one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve",
        "without": "no, without",
        "ignored": "a, an, and, the, of, to, up, for, by, in, with, within, s, math, maths, practice, practise, questions",
    },
)
MOST_FOUND = 24
_MOST_WORDS = 16
_WITHOUT = "!"
"""Stands for "no" and "without", in any language."""
_SIGNS = {
    r"(?<![^\W\d])[x×*] ?(?=\d)|(?<=\d) ?[x×*](?!\w)": " times ",
    "÷": " dividing ",
    "%": " percent ",
}
_STANDARD = re.compile(r"\b([k\d])[. ]?(cc|oa|nbt|nf|ns|rp)\b((?:[. ]?[a-d\d]\b)*)")
_GRADE_NAMES = {"kindergarten": 0, "reception": 0, "cp": 1, "ce1": 2, "ce2": 3, "cm1": 4, "cm2": 5}
_NAMED_GRADE = re.compile(rf"\b(?:{'|'.join(_GRADE_NAMES)})\b")
_WHEN: dict[str, Callable[[Rung], int]] = {
    r"\b(?:year|yr|y(?=\d)) ?(\d)\b": lambda rung: rung.stage.year,
    r"\b(?:grade|klasse|grado|curso) ?(\d)\b": lambda rung: rung.stage.grade,
    r"\b(\d)(?:st|nd|rd|th|\.?o|\.)? ?(?:grade|klasse|grado|curso|(?:de )?primaria)\b": lambda rung: (
        rung.stage.grade
    ),
    r"\b(?:ages?|aged|edad|alter) (\d\d?)(?:[-–]\d+)?\b": lambda rung: rung.age,
    r"\b(\d\d?)[ -](?:years?[ -]olds?|anos|ans|jahren?)\b": lambda rung: rung.age,
}
"""Ways to say when something is taught, each with how to read that number from a stage."""


def search(text: str, grade: int) -> list[TopicOffer]:
    """The best come first, and of equally good ones those nearest to `grade`.

    A topic that is written with a colon, but wrongly, raises a `Refusal`.

    >>> [search(text, 3)[0].topic for text in ("7 times table", "2/3 + 1/4", "times:6,7")]
    ['times:7', 'add_fractions:6', 'times:6,7']
    """
    text = text.strip()
    written = _as_written(text)
    if written and ":" in text:
        return written
    found = _by_example(text) or _by_standard(text.lower()) or _by_words(text, grade)
    # A bare word such as "fractions" is a written topic too, but seldom the one that is meant.
    found = written + found if re.search(r"[\d_]", text) else found + written
    return list({one.topic: one for one in found}.values())[:MOST_FOUND]


def _as_written(text: str) -> list[TopicOffer]:
    try:
        topic = read_topic(text)
    except Refusal:
        if re.match(rf"(?:{'|'.join(KINDS)}):(?! *[^\W\d])", text.lower()):
            raise
        return []
    return [TopicOffer.of(str(topic))] if topic else []


def _by_example(text: str) -> list[TopicOffer]:
    question = read_question(text) or read_question(text.partition("=")[0].strip())
    if not (question and (narrowest := rung_of(question))):
        has_an_order = OrderOfOperations().fits(re.sub(r"\s", "", plain(text)) + "=")
        return [TopicOffer.of(OrderOfOperations.name)] if has_an_order else []
    rungs = [narrowest, *(one for one in every_rung() if one.deals and one.holds(question))]
    return [TopicOffer.of(rung.topic) for rung in rungs]


def _by_standard(text: str) -> list[TopicOffer]:
    """Common Core's, whole or in part, or a reference of England's national tests."""
    found = _STANDARD.search(text)
    wanted = [found[1], found[2], *re.findall(r"\w", found[3])] if found else None

    def fits(rung: Rung) -> bool:
        own = rung.stage.standard.lower().split(".")
        if not wanted:
            return bool(text) and text == rung.stage.england.lower()
        return own[:2] == wanted[:2] and set(wanted[2:]) <= set(own[2:])

    return [TopicOffer.of(rung.topic) for rung in every_rung() if fits(rung)]


def _folded(text: str) -> str:
    """In lower case, with no accents, and nothing between a number's thousands."""
    letters = unicodedata.normalize("NFKD", text).casefold()
    bare = "".join(one for one in letters if not unicodedata.combining(one))
    return re.sub(r"(?<=\d)[,. ](?=000\b)", "", bare)


def _split(text: str) -> list[str]:
    return re.findall(r"[a-z]+|[0-9]+", _folded(text))


class _Entry(NamedTuple):
    offer: TopicOffer
    title: set[str]
    own: set[str]
    """The words of its title, and what else a teacher may call it."""
    every: set[str]
    """Those, and the words of its strand's title."""


class _Index:
    """The words of every offer, in the language that is being spoken."""

    def __init__(self, offers: Iterable[TopicOffer]) -> None:
        numbers = enumerate(_split(WORDS["numbers"]), 1)
        self._meanings = {
            **{word: str(number) for number, word in numbers},
            **dict.fromkeys(_split(WORDS["without"]), _WITHOUT),
            **dict.fromkeys(_split(WORDS["ignored"]), ""),
        }
        self.entries = [self._entry(offer) for offer in offers]
        self._known = {word for entry in self.entries for word in entry.every}

    def _entry(self, offer: TopicOffer) -> _Entry:
        title = set(self.words(offer.title))
        own = title.union(*(self.words(rung.search_words) for rung in offer.rungs))
        strands = (STRAND_WORDS[rung.strand] for rung in offer.rungs if rung.strand)
        return _Entry(offer, title, own, own.union(*map(self.words, strands)))

    def words(self, text: str) -> list[str]:
        meant = (self._meanings.get(word, word) for word in _split(text))
        return list(dict.fromkeys(filter(None, meant)))

    def like(self, typed: str) -> set[str]:
        """The known words that a typed one may be. It may be unfinished or misspelt."""
        if not typed.isalpha():
            return {typed}
        if not (found := {one for one in self._known if _alike(typed, one)}):
            close = get_close_matches(typed, self._known, cutoff=0.8) if len(typed) > 3 else []
            close += [one for one in self._known if len(one) > 3 and typed.startswith(one)]
            found = {one for word in close for one in self._known if _alike(word, one)}
        return found


def _alike(typed: str, known: str) -> bool:
    """Whether it begins the known word, has the same stem, or ends it as a part of a compound."""
    stem = min(7, max(4, len(typed) - 2, len(known) - 3))
    forms = {typed.removesuffix("e") + "ing", typed.removesuffix("ing") + "e"}
    is_part = len(typed) >= 5 and known.endswith(typed)
    return known.startswith(typed[:stem]) or known in forms or is_part


@KINDS.cached
def _index(code: str) -> _Index:
    with speaking(code):
        return _Index(every_offer())


def _by_words(text: str, grade: int) -> list[TopicOffer]:
    """Try the screen's language first. The others are loaded only if some word fits nothing."""
    text, years_off = _without_when(_folded(text))
    if re.search(r"\d *[-+/=<>:]", text) and not re.search("[a-wyz]", text):
        return []  # It is a calculation that no topic asks.
    for sign, word in _SIGNS.items():
        text = re.sub(sign, word, text)
    distance = years_off or (lambda rung: abs(rung.age - STARTING_AGE - grade))
    best: tuple[float, list[TopicOffer]] = 0, []
    for code in dict.fromkeys([language(), *LANGUAGES]):
        index = _index(code)
        words = index.words(text)[:_MOST_WORDS]
        if not words and not years_off:
            break
        share, found = _matches(index, words, distance)
        if share >= 0.5 and share > best[0]:
            best = share, found
        if share == 1:
            break
    in_that_year = [one for one in best[1] if years_off and not any(map(years_off, one.rungs))]
    return in_that_year or best[1]


def _without_when(text: str) -> tuple[str, Callable[[Rung], int] | None]:
    """Take out a school year or an age. The function says how many years a stage is from it."""
    text = _NAMED_GRADE.sub(lambda name: f"grade {_GRADE_NAMES[name[0]]}", text)
    for pattern, when in _WHEN.items():
        if found := re.search(pattern, text):
            return text.replace(found[0], " "), _years_from(int(found[1]), when)
    return text, None


def _years_from(wanted: int, when: Callable[[Rung], int]) -> Callable[[Rung], int]:
    return lambda rung: abs(when(rung) - wanted)


def _matches(
    index: _Index, words: list[str], distance: Callable[[Rung], int]
) -> tuple[float, list[TopicOffer]]:
    """The offers that fit the most words, best first, and the share of the words that they fit."""
    likes = {word: index.like(word) for word in words}

    def fitted(known: set[str]) -> int:
        return sum(not known.isdisjoint(like) for like in likes.values())

    def rank(entry: _Entry) -> tuple[int, ...]:
        offer = entry.offer
        # Somebody who asks for borrowing doesn't want the stage that has none.
        opposite = _WITHOUT in entry.title and _WITHOUT not in words
        spare = offer.is_mixed or any(rung.stage.review for rung in offer.rungs)
        years = min(map(distance, offer.rungs))
        whole_title = entry.title == set(words) and not spare
        return -whole_title, -fitted(entry.own), opposite, spare, years, -fitted(entry.title)

    most = max(fitted(entry.every) for entry in index.entries)
    found = sorted((one for one in index.entries if fitted(one.every) == most), key=rank)
    numbered = next(_with_numbers(index, likes), None)
    if numbered:
        return 1, [numbered, *(one.offer for one in found if most == len(words))]
    return most / len(words) if words else 1, [one.offer for one in found]


def _with_numbers(index: _Index, likes: dict[str, set[str]]) -> Iterator[TopicOffer]:
    """Topics that take the typed numbers as their own, as for "3, 4 and 8 times tables"."""
    numbers = ",".join(word for word in likes if word.isdigit())
    named = [like for word, like in likes.items() if not word.isdigit()]
    fitting = (
        one.offer.rungs[0].kind
        for one in index.entries
        if len(one.offer.rungs) == 1 and all(like & one.own for like in named)
    )
    for kind in sorted(set(fitting), key=lambda kind: kind.rank):
        if numbers and isinstance(kind, NumberedKind):
            try:
                yield TopicOffer.of(str(read_topic(f"{kind.name}:{numbers}")))
            except Refusal:
                continue
