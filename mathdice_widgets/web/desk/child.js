// A child's one page at the desk: what to teach them next, their week, home, and their progress.

import { icon } from "../core/art.js";
import { button, el } from "../core/dom.js";
import { note, panel } from "../core/forms.js";
import { dayInWords, say } from "../core/words.js";
import { cardButton } from "./cards.js";
import { recordPanel } from "./classes.js";
import { findOutPanel, needPanel } from "./next.js";
import { progressTab } from "./progress.js";
import { overrule, WHY } from "./weeks.js";

/** @import { Desk } from "./types.js" */
/** @import { ChildsWeek, ChildTab, NextTab } from "../generated.js" */

/**
 * The most pressing need or, if none is known, the reason why.
 * @param {Desk} desk
 * @param {NextTab} next
 */
function teachNext(desk, next) {
  const { groups, secure } = next.advice;
  if (secure.length) return panel(".next-step", say("secure"), note(say("secure_note")));
  if (!groups.length) return findOutPanel(desk, next, true);
  const node = needPanel(desk, groups[0]);
  node.classList.add("next-step");
  node.prepend(el("p.note", say("teach_next")));
  return node;
}

/**
 * @param {Desk} desk
 * @param {NextTab} next
 */
function otherNeeds(desk, { advice: { groups, later } }) {
  const others = groups.slice(1);
  const titles = [...others.map(({ title }) => title), ...later.map(([title]) => title)];
  const panels = others.map((group) => needPanel(desk, group));
  const summary = el("summary", `${say("needs_later")}: ${titles.join(" · ")}`);
  return others.length > 0 && el("details.narrowing", summary, el("div.panels", panels));
}

/**
 * @param {Desk} desk
 * @param {ChildsWeek} week
 */
function weekPanel(desk, week) {
  const { step } = week;
  const change = () => overrule(desk, week, step, step.children[0]);
  return panel(
    ".their-week",
    say("their_week"),
    button(".plain.week-topic", change, el("span", step.title), icon("pencil")),
    el("p", say(WHY[step.why])),
    step.topic !== week.topic && note(say("class_is_on", { topic: week.title })),
  );
}

/**
 * @param {Desk} desk
 * @param {ChildTab} tab
 */
function homePanel(desk, tab) {
  const { days, last, missing } = tab.at_home;
  return panel(
    ".their-home",
    say("their_home"),
    el("p", last ? say("days_practised", { count: days }) : say("nothing_from_home")),
    last && note(`${say("last_at_home")}: ${dayInWords(last)}`),
    missing > 0 && el("p", say(desk.postStatus() ? "games_to_come" : "games_missing")),
    el("div.row.doors", cardButton(desk, tab, tab.at_home)),
  );
}

/**
 * @param {Desk} desk
 * @param {ChildTab} tab
 */
export function childTab(desk, tab) {
  const progress = progressTab(desk, tab.progress);
  const node = el(
    "div.stack.child-page",
    recordPanel(desk, tab),
    el(
      "div.panels.filling.narrow",
      teachNext(desk, tab.next),
      weekPanel(desk, tab.week),
      homePanel(desk, tab),
    ),
    otherNeeds(desk, tab.next),
    progress.node,
  );
  return { node, stop: progress.stop };
}
