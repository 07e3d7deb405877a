// The desk's "What next" tab: children grouped by what they need to practise, with a button that
// starts a game for each group.

import { icon } from "../core/art.js";
import { buttonRow } from "../core/buttons.js";
import { button, el, onSite } from "../core/dom.js";
import { chips, note, panel } from "../core/forms.js";
import { say } from "../core/words.js";

/** @import { Desk } from "./types.js" */
/** @import { Member, NeedGroup, NextTab } from "../generated.js" */

/** @param {string[]} names */
const nameList = (names) => chips(names.map((name) => el("bdi", name)));

/** @param {Member} member */
function member({ name, why, examples }) {
  const entries = examples.map((entry) => el("bdi", entry));
  return el("li.wrap", el("bdi", name), el("span.note", why), el("span.examples.wrap", entries));
}

/**
 * @param {Desk} desk
 * @param {NextTab} tab
 */
export function nextTab(desk, tab) {
  const { classes, only, groups, later, secure, too_little, fewest, nothing_matches } = tab;

  /** @param {NeedGroup} group */
  function need({ need, topic, title, tip, group, members, activity, sittings }) {
    /** @type {(devices: boolean, who: Member[]) => () => unknown} */
    const start = (devices, who) => () =>
      desk.tell({ type: "Start", need, topic, group, devices, children: who.map(({ id }) => id) });
    /**
     * The button for one turn of a group that is too big to play on one screen at once.
     * @type {(_: unknown, turn: number) => HTMLElement}
     */
    const inTurn = (_, turn) => {
      const edge = (/** @type {number} */ at) => Math.ceil((at * members.length) / sittings);
      const who = members.slice(edge(turn), edge(turn + 1));
      const names = { first: who[0].name, last: who[who.length - 1].name };
      return button(".go", start(false, who), icon("play"), say("play_in_turn", names));
    };
    return panel(
      ".need",
      title,
      classes.length > 1 && note(group),
      el("ul.members", members.map(member)),
      el("p.tip", tip),
      el("p.activity.inline", icon("die"), activity),
      buttonRow(
        sittings === 1
          ? button(".go", start(false, members), icon("play"), say("play_here"))
          : onSite() && Array.from({ length: sittings }, inTurn),
        !onSite() && button(".plain", start(true, members), icon("tablet"), say("play_devices")),
      ),
    );
  }

  const addClass = button(".go", () => desk.look("classes"), icon("plus"), say("add_class"));
  return {
    node: el(
      "div.panels.narrow",
      !classes.length &&
        panel(".wide", say("start_with_a_class"), !desk.view().binder && el("div", addClass)),
      only && el("div.card.panel.wide", buttonRow(classChoice(desk, classes, only))),
      groups.map(need),
      groups.length > 0 && onSite() && el("div.card.panel.wide", note(say("groups_play_here"))),
      later.length > 0 &&
        panel(
          ".wide.later",
          say("needs_later"),
          later.map(([title, names]) => buttonRow(el("span", title), nameList(names))),
        ),
      secure.length > 0 &&
        panel(".wide", say("secure"), note(say("secure_note")), nameList(secure)),
      too_little.length > 0 &&
        panel(
          ".wide",
          say("too_little"),
          note(nothing_matches || say("too_little_note", { count: fewest })),
          nameList(too_little),
        ),
    ),
  };
}

/**
 * A button for each class, for a tab that shows one class at a time.
 * @param {Desk} desk
 * @param {string[]} classes
 * @param {string} shown
 */
export const classChoice = (desk, classes, shown) =>
  classes.map((group) =>
    button(".choice", () => desk.filter({ group }), { "aria-pressed": group === shown }, group),
  );
