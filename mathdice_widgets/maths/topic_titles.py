"""A topic in a teacher's words."""

from babel.lists import format_list

from mathdice_widgets.locales.catalogues import language
from mathdice_widgets.maths.problems import NUMBER_KINDS, SIGNS_OF
from mathdice_widgets.maths.topics import read_topic
from mathdice_widgets.maths.words import TOPIC_WORDS

_DOING = {"<": "comparing", "+": "adding", "-": "subtracting", "*": "multiplying"}


def topic_title(text: str) -> str:
    """
    >>> topic_title("times:3,4,8 divide:3")
    '3, 4 and 8 times tables · Dividing by 3'
    """
    topic, titles = read_topic(text), []
    for kind, numbers in topic.parts:
        count = len({fact.key for fact in topic.listed} if kind == "facts" else numbers)
        locale = {"en": "en_GB"}.get(language(), language())
        if kind in NUMBER_KINDS:
            doing = [TOPIC_WORDS[_DOING[sign]] for sign in topic.signs(kind)]
            some = TOPIC_WORDS["some_signs"] if topic.signs(kind) != SIGNS_OF[kind] else "{kind}"
            titles.append(
                some.format(kind=TOPIC_WORDS[kind], doing=format_list(doing, locale=locale))
            )
            continue
        listed = format_list(_runs(numbers), locale=locale)
        titles.append(TOPIC_WORDS.counted(kind, count).format(numbers=listed, count=count))
    return " · ".join(titles)


def _runs(numbers: tuple[int, ...]) -> list[str]:
    """Four or more in a row are written from the first to the last."""
    runs: list[list[int]] = []
    for number in numbers:
        if runs and runs[-1][-1] == number - 1:
            runs[-1].append(number)
        else:
            runs.append([number])
    short = ([f"{run[0]}–{run[-1]}"] if len(run) > 3 else run for run in runs)
    return [str(part) for run in short for part in run]
