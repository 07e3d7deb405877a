"""The view of children's levels and the request to change them, for the desk and the console."""

from collections.abc import Mapping
from typing import Annotated

from msgspec import Meta
from msgspec.structs import asdict

from mathdice_widgets.engine.views import View
from mathdice_widgets.maths.topics import topic_title
from mathdice_widgets.sessions.requests import Request
from mathdice_widgets.sessions.table_views import Named
from mathdice_widgets.storage.levels import OwnLevel

MOST_AT_ONCE = 5000


class LevelledChild(Named):
    topic: str
    title: str
    more_time: bool
    pictures: bool
    aloud: bool
    language: str


class Levels(View):
    children: list[LevelledChild]


class ChangeLevels(Request, frozen=True):
    """Change these children's levels. A field that is None stays as each child has it."""

    people: Annotated[list[str], Meta(min_length=1, max_length=MOST_AT_ONCE)]
    topic: str | None = None
    more_time: bool | None = None
    pictures: bool | None = None
    aloud: bool | None = None
    language: str | None = None

    @property
    def changes(self) -> dict[str, object]:
        given = asdict(self).items()
        return {name: value for name, value in given if name != "people" and value is not None}


def levelled(names: Mapping[str, str], levels: Mapping[str, OwnLevel]) -> list[LevelledChild]:
    titles = {topic: topic_title(topic) for topic in {level.topic for level in levels.values()}}

    def child(one: str, name: str) -> LevelledChild:
        level = asdict(levels[one])
        del level["overrule"]  # The Plan tab shows it.
        return LevelledChild(id=one, name=name, title=titles[level["topic"]], **level)

    return [child(one, name) for one, name in names.items()]
