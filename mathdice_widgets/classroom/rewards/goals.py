"""A class's goal for the week: a number of right answers to reach together, in any games."""

import time
from contextlib import suppress
from datetime import date, datetime, timedelta
from weakref import WeakKeyDictionary

from mathdice_widgets.classroom.rewards.switches import turned_on
from mathdice_widgets.engine.views import View
from mathdice_widgets.reasons import Reason
from mathdice_widgets.storage.errors import StorageTrouble
from mathdice_widgets.storage.goals import GoalStore, Week
from mathdice_widgets.storage.store import Store

FIRST_EACH = 10
"""Right answers for each child in a class's first goal. It is about one short game."""
SMALLEST = 20
SHARE = 0.9
"""The goal is this share of a usual week, so that reaching it doesn't drive it up."""
WEEKS_BACK, WEEKS_USED = 10, 4


class WeekGoal(View):
    """A goal as a screen shows it, with its sentences. `web/rewards/goal.js` draws it."""

    group: str | None
    """The class, or None if the goal is for everybody on this computer."""
    done: int
    target: int
    stars: int
    """One for each week whose goal was reached, this one included."""
    total: int
    """Right answers in all weeks."""
    title: Reason
    progress: Reason
    kept: Reason


_Goals = dict[str | None, WeekGoal | None]
_latest: WeakKeyDictionary[Store, tuple[object, _Goals]] = WeakKeyDictionary()
"""The goals that have been worked out since the database or the week last changed."""


def latest_goal(store: Store) -> WeekGoal | None:
    """The goal of the class that played last. With no classes, it is None until somebody plays."""
    saved = GoalStore(store)
    goal = class_goal(store, saved.last_to_play() or next(iter(saved.sizes()), None))
    return goal if goal and (goal.group is not None or goal.total) else None


def class_goal(store: Store, group: str | None, now: float | None = None) -> WeekGoal | None:
    """A class's goal, or None if goals are off. With at most one class, guests count too."""
    now = time.time() if now is None else now
    stamp = (store.writes, store.writes_by_others, monday_of(now))
    if store not in _latest or _latest[store][0] != stamp:
        _latest[store] = (stamp, {})
    known = _latest[store][1]
    if group not in known:
        known[group] = _goal(store, group, monday_of(now)) if "goal" in turned_on(store) else None
    return known[group]


def monday_of(at: float) -> date:
    day = date.fromtimestamp(at)
    return day - timedelta(day.weekday())


def start_of(day: date) -> float:
    return datetime.combine(day, datetime.min.time()).timestamp()


def target_after(counts: list[int], children: int) -> int:
    """The next target, a round number. `counts` are past weeks' right answers, oldest first."""
    recent = sorted(counts[-WEEKS_USED:])
    usual = int(SHARE * recent[(len(recent) - 1) // 2]) if recent else FIRST_EACH * children
    step = 10 if usual < 200 else 50
    return max(SMALLEST, usual // step * step)


def _goal(store: Store, group: str | None, monday: date) -> WeekGoal:
    saved = GoalStore(store)
    sizes = saved.sizes()
    if len(sizes) == 1:
        [group] = sizes

    def count(first: date) -> int:
        whose = group if len(sizes) > 1 else None
        return saved.right_answers(whose, start_of(first), start_of(first + timedelta(weeks=1)))

    weeks, this, done = saved.weeks(group), str(monday), count(monday)
    if this not in weeks:
        recent = {monday - timedelta(weeks=ago) for ago in range(1, WEEKS_BACK + 1)}
        uncounted = {date.fromisoformat(one) for one in weeks if not weeks[one].correct}
        for first in (recent | uncounted) - {monday}:
            target, correct = weeks.get(str(first), Week(0, 0))
            if correct := max(correct, count(first)):
                weeks[str(first)] = Week(target, correct)
        counts = [
            week.correct for one, week in sorted(weeks.items()) if one < this and week.correct
        ]
        weeks[this] = Week(target_after(counts, sizes.get(group or "", 5)), 0)
        if done:  # The week's first right answer fixes its target.
            with suppress(StorageTrouble):
                saved.keep(group, weeks)
    target = weeks[this].target
    weeks[this] = Week(target, done)
    stars = sum(0 < week.target <= week.correct for week in weeks.values())
    total = sum(week.correct for week in weeks.values())
    title = Reason("our_week") if group is None else Reason("class_week", {"name": group})
    code = "week_reached" if done >= target else "week_so_far"
    progress = Reason(code, {"done": done, "target": target})
    kept = Reason("weeks_kept", {"stars": stars, "total": total})
    return WeekGoal(group, done, target, stars, total, title, progress, kept)
