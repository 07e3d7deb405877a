// The desk's Next tab. It leads a new class from its list to Find out, a plan and cards for home.
// Below that, children are grouped by what they need to practise, with a button that starts a game
// for each group. It shows the needs in a teacher's file of answers in the same way.

import { icon } from "../core/art.js";
import { buttonRow } from "../core/buttons.js";
import { button, el, fill, problemLine, setText } from "../core/dom.js";
import { upload } from "../core/files.js";
import { chips, field, fileField, menuOf, note, panel, panelWith } from "../core/forms.js";
import { hasRooms } from "../core/relay.js";
import { say } from "../core/words.js";
import { printCards } from "./cards.js";
import { FILE_TYPES, importPanel } from "./import.js";
import { childLink, childLinks } from "./parts.js";

/** @import { Desk } from "./types.js" */
/** @import { Advice, ClassNeed, FileNeeds, Member, NeedGroup, NextTab } from "../generated.js" */

/**
 * @param {Desk} desk
 * @param {Member} member
 */
function member(desk, { id, name, why, examples }) {
  const entries = examples.map((entry) => el("bdi.label.on-sun", entry));
  return el(
    "li.wrap",
    !desk.filters.child && childLink(desk, id, name),
    el("span.note", why),
    el("span.examples.wrap", entries),
  );
}

/**
 * A need, the evidence for it, a way to teach it, and a game that practises it.
 * @param {Desk} desk
 * @param {NeedGroup} need
 * @param {boolean} [severalClasses]
 */
export function needPanel(
  desk,
  { need, topic, title, tip, group, members, activity, sittings },
  severalClasses,
) {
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
    el(
      "ul.members",
      members.map((one) => member(desk, one)),
    ),
    el("p.tip", tip),
    el("p.activity.abreast", icon("die"), activity),
    !members[0].id
      ? note(say("answers_unlisted"))
      : buttonRow(
          sittings === 1
            ? button(".go", start(false, members), icon("play"), say("play_here"))
            : !hasRooms() && Array.from({ length: sittings }, inTurn),
          hasRooms() && button(".plain", start(true, members), icon("tablet"), say("play_devices")),
        ),
  );
}

/**
 * What the whole class's whiteboards have shown, and a lesson from the board that teaches to it.
 * @param {Desk} desk
 * @param {string} group
 * @param {ClassNeed} need
 */
function classNeedPanel(desk, group, { title, why, examples, tip, questions }) {
  const start = () =>
    desk.tell({ type: "Start", need: "", topic: "", group, children: [], questions });
  return panel(
    ".need.of-the-class",
    title,
    el("ul.members", member(desk, { id: "", name: group, why, examples })),
    tip && el("p.tip", tip),
    buttonRow(button(".go", start, icon("pencil"), say("teach_with_whiteboards"))),
  );
}

/**
 * @param {Desk} desk
 * @param {Advice} advice
 * @param {boolean} severalClasses
 */
function advicePanels(desk, advice, severalClasses) {
  const { groups, later, secure } = advice;

  return [
    groups.map((group) => needPanel(desk, group, severalClasses)),
    groups.length > 0 && !hasRooms() && el("div.card.panel.wide", note(say("groups_play_here"))),
    later.length > 0 &&
      panel(
        ".wide.later",
        say("needs_later"),
        later.map(([title, names]) => buttonRow(el("span", title), childLinks(desk, names))),
      ),
    secure.length > 0 &&
      panel(".wide", say("secure"), note(say("secure_note")), childLinks(desk, secure)),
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
  const title = el("summary", say("answers_title"));
  return el("details.wide.answers", title, el("div.card.panel", choose, asking, problem));
}

/**
 * Offers Find out to the children of whom too little is known.
 * @param {Desk} desk
 * @param {NextTab} tab
 * @param {boolean} leads Whether they are most of the class.
 */
export function findOutPanel(desk, { group, advice, age, ages }, leads) {
  const problem = problemLine();
  let chosen = age;
  /** @type {[number | null, string][]} */
  const choices = ages.map((one) => [one, say("aged", { from: one, to: one + 1 })]);
  if (age === null) choices.unshift([null, say("choose_child")]);
  const menu = menuOf(choices, age, (one) => {
    chosen = one;
    setText(problem, "");
  });
  /** @param {boolean} devices */
  const start = (devices) => () => {
    const children = advice.too_little.map(({ id }) => id);
    if (chosen) return desk.tell({ type: "FindOut", group, children, age: chosen, devices });
    setText(problem, say("age_first"));
    menu.focus();
  };
  const here = [icon("play"), say(desk.filters.child ? "find_out_here" : "here_in_turn")];
  return panel(
    `.wide.find-out${leads ? ".next-step" : ""}`,
    say(leads ? "find_out_title" : "too_little"),
    el("p", say(desk.filters.child ? "find_out_one" : "find_out_note")),
    el(
      "div.filters.wrap",
      field(say("how_old"), menu),
      hasRooms() && button(".go", start(true), icon("tablet"), say("find_out_devices")),
      button(hasRooms() ? ".plain" : ".go", start(false), here),
    ),
    problem,
    !desk.filters.child && childLinks(desk, advice.too_little),
  );
}

/**
 * @param {Desk} desk
 * @param {NextTab} tab
 */
export function nextTab(desk, tab) {
  const { classes, step, advice } = tab;
  const { binder } = desk.view();
  const unknown = advice.too_little.length;
  const isNew = step === "find_out";
  const plan = button(".go", () => desk.look("plan"), icon("next"), say("plan_the_term"));
  const cards = button(".go", () => printCards(desk, tab), icon("print"), say("print_cards"));
  const first = panel(".wide", say(binder ? "no_lists_here" : "start_with_a_class"));
  const node = el(
    "div.panels.narrow",
    step === "list" && [first, !binder && el("div.wide", importPanel(desk).node)],
    isNew && findOutPanel(desk, tab, true),
    step === "plan" && panelWith(".wide.next-step", say("step_plan"), plan),
    step === "cards" && panelWith(".wide.next-step", say("step_cards"), cards),
    tab.class_needs.map((need) => classNeedPanel(desk, tab.group, need)),
    advicePanels(desk, advice, false),
    !isNew && unknown > 0 && findOutPanel(desk, tab, false),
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
        chips(rows.map((row) => el("bdi", row))),
      ],
      el("div", back),
    );
    const tooLittle =
      advice.too_little.length > 0 &&
      panel(
        ".wide",
        say("too_little"),
        note(say("too_little_note", { count: advice.fewest })),
        childLinks(desk, advice.too_little),
      );
    fill(node, heading, advicePanels(desk, advice, classes.length > 1), tooLittle);
    back.focus();
  }
  return { node };
}
