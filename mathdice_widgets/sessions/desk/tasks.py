"""A single task for a class, on its page under the Plan tab."""

from typing import Any

from mathdice_widgets.classroom.binder import binder_link, binders_repo
from mathdice_widgets.classroom.codes import qr_squares
from mathdice_widgets.classroom.homework import codes
from mathdice_widgets.classroom.homework.scoring import Marks
from mathdice_widgets.engine.registry import stored_as
from mathdice_widgets.engine.views import View
from mathdice_widgets.locales.catalogues import SOURCE, language
from mathdice_widgets.progress.selection import Selection
from mathdice_widgets.reasons import Reason, Refusal
from mathdice_widgets.sessions.desk.views import Tab
from mathdice_widgets.sessions.menus import GameMenu, game_menu
from mathdice_widgets.storage.homework import HomeworkStore

MOST_CHALLENGES_LISTED = 30


class SetChallenge(View):
    code: str
    title: str
    day: str
    due: str | None
    link: str | None
    """A link to the challenge on the teacher's site or, if there is none, on Binder."""
    binder_link: str | None
    """The link to Binder, if there is one as well as the link to the teacher's site."""
    squares: list[str]
    results: list[tuple[str, int]]
    unfinished: dict[str, Reason]
    missing: list[tuple[str, list[str]]]
    """Each class, and who in it hasn't handed in."""


class HomeworkTab(Tab, tag="homework"):
    repo: str
    challenges: list[SetChallenge]
    menus: list[GameMenu]


def tasks_tab(chosen: Selection, common: dict[str, Any]) -> HomeworkTab:
    store, site = chosen.store, common["site"]
    repo = store.setting("repo") or binders_repo()
    spoken = None if language() == SOURCE else language()
    challenges, marks = [], Marks(store)
    for code, day, due in HomeworkStore(store).challenges(MOST_CHALLENGES_LISTED):
        try:
            challenge = codes.read_challenge(code)
        except Refusal:
            continue  # A backup from a newer MathDice brought it.
        binder = binder_link(repo, challenge=challenge.code, language=spoken) if repo else None
        link = codes.homework_link(site, challenge, language(), due) if site else binder
        challenges.append(
            SetChallenge(
                code=challenge.code,
                title=codes.title_of(challenge),
                day=day,
                due=due,
                link=link,
                binder_link=binder if site else None,
                squares=qr_squares(link or challenge.code),
                results=marks.results(challenge.code),
                unfinished=marks.unfinished(challenge.code),
                missing=marks.missing(challenge.code),
            )
        )
    menus = [game_menu(stored_as(game), menu) for game, menu in codes.homework_menus().items()]
    return HomeworkTab(**common, repo=repo, challenges=challenges, menus=menus)
