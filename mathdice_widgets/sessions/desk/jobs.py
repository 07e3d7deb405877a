"""Carry out the teacher's requests at the desk, once the session has checked the PIN."""

import time
from collections.abc import Iterator
from datetime import date
from functools import partial
from typing import Any

from mathdice_widgets.classroom import backups
from mathdice_widgets.classroom.backups import backup_in_subprocess
from mathdice_widgets.classroom.class_lists.children import Children
from mathdice_widgets.classroom.class_lists.new_year import begin_new_year
from mathdice_widgets.classroom.homework import intake
from mathdice_widgets.classroom.homework.cards import replace_card
from mathdice_widgets.classroom.homework.scoring import score_challenges
from mathdice_widgets.classroom.levels import set_levels
from mathdice_widgets.classroom.plans import Plan
from mathdice_widgets.classroom.rewards.switches import turn
from mathdice_widgets.classroom.today import overrule_step
from mathdice_widgets.engine.views import View
from mathdice_widgets.maths.calculations import worked
from mathdice_widgets.maths.own_questions import OwnQuestion, QuestionSet
from mathdice_widgets.printables.child_pages import child_pages
from mathdice_widgets.progress.exports import export
from mathdice_widgets.progress.needs.advice import practice_for
from mathdice_widgets.progress.needs.files import read_tries
from mathdice_widgets.progress.selection import Selection
from mathdice_widgets.reasons import Refusal, Unasked
from mathdice_widgets.sessions import question_sets
from mathdice_widgets.sessions.desk import requests, tabs, views
from mathdice_widgets.sessions.desk.cards import MakeForHome, ReplaceCard, make_for_home
from mathdice_widgets.sessions.desk.checks import CheckRequest, answer_about_checks
from mathdice_widgets.sessions.desk.class_list_import import ListImport
from mathdice_widgets.sessions.desk.file_transfer import Uploads, in_pieces
from mathdice_widgets.sessions.desk.next_tab import needs_from_a_file
from mathdice_widgets.sessions.desk.pin import opened_with_pin
from mathdice_widgets.sessions.desk.sharing import SharingRequest, answer_about_sharing
from mathdice_widgets.sessions.desk.tasks import DeleteTask, MakeChallenge, set_task
from mathdice_widgets.sessions.desk.weeks import ChangeWeek, ProposeTerm, change_plan
from mathdice_widgets.sessions.levels import ChangeLevels
from mathdice_widgets.sessions.requests import Printed
from mathdice_widgets.sessions.suggestions import SuggestTopics, suggest
from mathdice_widgets.storage.checks import CheckStore
from mathdice_widgets.storage.deletions import scrub_if_due
from mathdice_widgets.storage.homework import HomeworkStore
from mathdice_widgets.storage.store import Store
from mathdice_widgets.text import decoded


class DeskJobs:
    def __init__(self, store: Store) -> None:
        self._store, self._children = store, Children(store)
        self._uploads = Uploads()
        self._download: Iterator[views.FileToSave] = iter(())
        self._import: ListImport | None = None

    def plan(self, request: requests.StartPractice) -> Plan:
        if request.questions:
            found = (OwnQuestion("", one, worked(one).key) for one in request.questions)
            own = QuestionSet("", tuple(found))
            asked = {"pace": "teacher", "own": own}
            return Plan("quiz", None, None, (), "check", asked, request.group)
        game, preset, options = practice = practice_for(request.need, request.topic)
        names = [self._children.get(child).label for child in request.children]
        teams = None if request.devices else practice.teams_for(len(names))
        return Plan(game.name, names, teams, (), preset, options, request.group, one_topic=True)

    def answer(self, request: Any) -> View | None:
        try:
            return self._answer(request)
        except Unasked as unasked:
            return views.AskFirst(unasked.reason)

    def _answer(self, request: Any) -> View | None:
        store, children = self._store, self._children
        match request:
            case requests.Look(tab, filters, site, everyone):
                scrub_if_due(store)
                intake.take_in_from_here(store)
                return tabs.look(store, tab, filters, site, everyone)
            case SuggestTopics():
                return suggest(store, request, private=True)
            case _ if isinstance(request, question_sets.SetRequest):
                return question_sets.answer(store, request)
            case requests.Upload():
                self._import = None
                self._uploads.add(request)
            case requests.ReadAnswers(filters, day_first):
                tries = read_tries(self._uploads.files("answers")[0][1], day_first)
                self._uploads.clear()
                return needs_from_a_file(tries, Selection(store, filters))
            case requests.Preview():
                return self._list().preview(request)
            case requests.SaveClass():
                return self._list().save(request)
            case requests.ChangeChild(child, name, group):
                children.change(child, name, group)
                score_challenges(store)
            case requests.RenameClass(group, name, join):
                children.rename_class(group, name, join)
                score_challenges(store)
            case requests.Archive(ids):
                children.archive(ids)
            case requests.NewYear(classes, delete_leavers):
                begin_new_year(store, classes, delete_leavers)
            case requests.UndoMerge(link):
                children.undo_merge(link)
                CheckStore(store).settle()
                score_challenges(store)
            case requests.MergeChildren(child, into):
                children.merge(child, into)
                CheckStore(store).settle()
                score_challenges(store)
            case requests.Erase(ids):
                children.erase(ids)
            case requests.Attach(ids, child):
                children.attach(ids, child)
                score_challenges(store)
            case ChangeLevels(people):
                set_levels(store, [children.get(one).id for one in people], request.changes)
            case requests.OverruleStep(child, topic):
                overrule_step(store, child, topic, date.today(), time.time())
            case ProposeTerm() | ChangeWeek():
                change_plan(store, request)
            case MakeChallenge():
                set_task(store, request)
            case DeleteTask(code):
                HomeworkStore(store).delete(code)
            case requests.TurnReward(reward, on):
                turn(store, reward, on)
            case requests.TakeIn():
                texts = [(name, decoded(data)) for name, data in self._uploads.files("hand_ins")]
                taken = intake.take_in(store, texts)
                return views.TakenIn([views.TakenLine(*one[:3]) for one in taken])
            case requests.Restore(delete, pin):
                return self._restore(delete, pin)
            case requests.Download("backup"):
                name = f"mathdice-{date.today()}{backups.SUFFIX}"
                return views.FileToSave([backup_in_subprocess(store.folder)], name)
            case requests.Download(what, filters):
                write = partial(export, Selection(store, filters), what)
                self._download = in_pieces(f"mathdice-{date.today()}.{what}", write)
                return next(self._download)
            case requests.DownloadMore() if piece := next(self._download, None):
                return piece
            case MakeForHome():
                return make_for_home(store, request)
            case ReplaceCard(child):
                replace_card(store, children.get(child).id)
            case requests.PrintRecords():
                return Printed(self._print(request))
            case _ if isinstance(request, CheckRequest):
                return answer_about_checks(store, request)
            case _ if isinstance(request, SharingRequest):
                return answer_about_sharing(store, request)
            case _:
                raise Refusal("not_now")
        return None

    def _restore(self, delete: bool | None, pin: str) -> views.RestoreNotice:
        def may_delete(names: list[str]) -> bool:
            if delete is None:
                raise Unasked("restore_would_delete", names=backups.some_of(names))
            return delete

        data = opened_with_pin(self._store, self._uploads.files("backup")[0][1], pin)
        restored = backups.restore(self._store, data, may_delete)
        self._uploads.clear()
        message, *more = restored.sentences()
        return views.RestoreNotice(message, more)

    def _print(self, request: requests.PrintRecords) -> str:
        chosen = request.filters.among(self._children.all())
        if not chosen:
            raise Refusal("no_class_yet")
        return child_pages(Selection(self._store, request.filters), request.language)

    def _list(self) -> ListImport:
        if not self._import:
            self._import = ListImport(self._store, self._uploads.files("roster")[0][1])
            self._uploads.clear()
        return self._import
