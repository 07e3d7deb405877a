// The desk's "What next" tab: children grouped by what they need to practise, with a button that
// starts a game for each group. It shows the needs in a teacher's file of answers in the same way.

import { icon } from "../core/art.js";
import { buttonRow } from "../core/buttons.js";
import { button, el, fill, onSite, problemLine, setText } from "../core/dom.js";
import { upload } from "../core/files.js";
import { chips, fileField, note, panel } from "../core/forms.js";
import { say } from "../core/words.js";
import { FILE_TYPES } from "./import.js";

/** @import { Desk } from "./types.js" */
/** @import { Advice, FileNeeds, Member, NeedGroup, NextTab } from "../generated.js" */

/** @param {string[]} names */
const nameList = (names) => chips(names.map((name) => el("bdi", name)));

/** @param {Member} member */
function member({ name, why, examples }) {
  const entries = examples.map((entry) => el("bdi", entry));
  return el("li.wrap", el("bdi", name), el("span.note", why), el("span.examples.wrap", entries));
}

/**
 * @param {Desk} desk
 * @param {Advice} advice
 * @param {boolean} severalClasses
 * @param {string} [whyTooLittle]
 */
function advicePanels(desk, advice, severalClasses, whyTooLittle) {
  const { groups, later, secure, too_little, fewest } = advice;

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
      severalClasses && note(group),
      el("ul.members", members.map(member)),
      el("p.tip", tip),
      el("p.activity.inline", icon("die"), activity),
      !members[0].id
        ? note(say("answers_unlisted"))
        : buttonRow(
            sittings === 1
              ? button(".go", start(false, members), icon("play"), say("play_here"))
              : onSite() && Array.from({ length: sittings }, inTurn),
            !onSite() &&
              button(".plain", start(true, members), icon("tablet"), say("play_devices")),
          ),
    );
  }

  return [
    groups.map(need),
    groups.length > 0 && onSite() && el("div.card.panel.wide", note(say("groups_play_here"))),
    later.length > 0 &&
      panel(
        ".wide.later",
        say("needs_later"),
        later.map(([title, names]) => buttonRow(el("span", title), nameList(names))),
      ),
    secure.length > 0 && panel(".wide", say("secure"), note(say("secure_note")), nameList(secure)),
    too_little.length > 0 &&
      panel(
        ".wide",
        say("too_little"),
        note(whyTooLittle || say("too_little_note", { count: fewest })),
        nameList(too_little),
      ),
  ];
}

/**
 * The panel that takes a file of answers, and asks about its dates if it must.
 * @param {Desk} desk
 * @param {(name: string, needs: FileNeeds) => void} show
 */
function answersPanel(desk, show) {
  const [problem, asking] = [problemLine(), el("div.stack")];
  /** @type {(name: string, dayFirst?: boolean) => Promise<void>} */
  async function read(name, dayFirst) {
    const reply = await desk.ask({
      type: "ReadAnswers",
      filters: desk.filters,
      day_first: dayFirst,
    });
    setText(problem, reply.refused ?? "");
    if (reply.refused !== undefined) return;
    if (reply.type === "needs") return show(name, reply);
    const answers = [true, false].map((first) =>
      button(".plain", () => read(name, first), say(first ? "day_first" : "month_first")),
    );
    fill(asking, el("p", { role: "status" }, reply.question), buttonRow(answers));
  }
  /** @param {File[]} files */
  async function take(files) {
    fill(asking);
    setText(problem, say("loading"));
    const { refused } = await upload(desk.ask, "answers", files);
    if (refused) setText(problem, refused);
    else await read(files[0].name);
  }
  const choose = fileField(say("answers_note"), { accept: FILE_TYPES }, take);
  return panel(".wide.answers", say("answers_title"), choose, asking, problem);
}

/**
 * @param {Desk} desk
 * @param {NextTab} tab
 */
export function nextTab(desk, { classes, advice, nothing_matches }) {
  const { binder } = desk.view();
  const addClass = button(".go", () => desk.look("classes"), icon("plus"), say("add_class"));
  const node = el(
    "div.panels.narrow",
    !classes.length && panel(".wide", say("start_with_a_class"), !binder && el("div", addClass)),
    advicePanels(desk, advice, classes.length > 1, nothing_matches),
    !binder && answersPanel(desk, showFile),
  );

  /** @type {(name: string, needs: FileNeeds) => void} */
  function showFile(name, { advice, left_out, rows }) {
    const back = button(".plain", () => desk.look(), say("back_to_games"));
    const heading = panel(
      ".wide",
      say("answers_from", { name }),
      left_out > 0 && [
        el("p.problem", say("answers_left_out", { count: left_out })),
        nameList(rows),
      ],
      el("div", back),
    );
    fill(node, heading, advicePanels(desk, advice, classes.length > 1));
    back.focus();
  }
  return { node };
}
