// The top of the desk's Plan tab: who gets which step this week, and a topic for each week.

import { icon } from "../core/art.js";
import { cancelButton, FIRST } from "../core/buttons.js";
import { button, el } from "../core/dom.js";
import { field, menuOf, note, panel, panelWith } from "../core/forms.js";
import { openSheet } from "../core/overlays.js";
import { isSet } from "../core/own_sets.js";
import { topicPicker } from "../core/topic_picker.js";
import { kit, say } from "../core/words.js";
import "./weeks.css";

/** @import { Desk } from "./types.js" */
/** @import { Child } from "../core/types.js" */
/** @import { ChangeWeek, Named, OverruleStep, PlannedWeek, ProposeTerm, StepGroup, TermView } from "../generated.js" */

const TINTS = { before: ".on-sun", this: "", after: ".on-grass", own: ".on-sky" };

export const WHY = {
  this: "step_this",
  before: "step_before",
  after: "step_after",
  own: "step_own",
};

/**
 * @param {Desk} desk
 * @param {OverruleStep | ChangeWeek | ProposeTerm} request
 * @param {() => unknown} [close] Closes the sheet that it came from, unless it is refused.
 */
async function change(desk, request, close) {
  if ((await desk.tell(request)).refused) return;
  close?.();
  await desk.look();
}

/**
 * @param {Desk} desk
 * @param {TermView} term
 * @param {() => unknown} [close]
 */
function proposer(desk, { group, grade, grades }, close) {
  /** @type {ProposeTerm} */
  const request = { type: "ProposeTerm", group, grade };
  /** @type {[number, string][]} */
  const choices = grades.map(({ value, label }) => [Number(value), label]);
  const ages = menuOf(choices, grade, (chosen) => {
    request.grade = chosen;
  });
  const go = button(".go", () => change(desk, request, close), icon("star"), say("propose_plan"));
  return el(
    "div.row.wrap.proposer",
    field(say("plan_age"), ages),
    go,
    close && cancelButton(close, FIRST),
  );
}

/**
 * A sheet with the topic picker.
 * @param {Desk} desk
 * @param {string} title
 * @param {Omit<Parameters<typeof topicPicker>[1], "onChange">} picking
 * @param {(topic: string) => OverruleStep | ChangeWeek} request
 * @param {(save: (topic: string) => unknown) => Child} [above]
 */
function chooseTopic(desk, title, picking, request, above) {
  let chosen = picking.topic ?? "";
  /** @param {string} topic */
  const onChange = (topic) => {
    chosen = topic;
  };
  /** @type {(topic: string) => unknown} */
  const save = (topic) => change(desk, request(topic), close);
  const close = openSheet(
    desk.screen,
    title,
    el(
      "div.level-editor.rows",
      above?.(save),
      topicPicker(desk.ask, { ...picking, sameForAll: true, onChange }).node,
      el(
        "div.level-go.wrap",
        cancelButton(() => close(), FIRST),
        button(".go", () => save(chosen), icon("check"), say("save_level")),
      ),
    ),
  );
}

/** @type {(desk: Desk, term: Pick<TermView, "topic" | "title">, step: StepGroup, child: Named) => void} */
export function overrule(desk, term, step, { id, name }) {
  const label = say("give_topic", { topic: term.title });
  chooseTopic(
    desk,
    name,
    {
      topic: isSet(step.topic) ? "" : step.topic,
      none: say("follow_plan"),
      learners: { people: [id] },
    },
    (topic) => ({ type: "OverruleStep", child: id, topic }),
    (save) => [
      note(say("overrule_lasts")),
      step.topic !== term.topic && button(".plain.week-topic", () => save(term.topic), label),
    ],
  );
}

/**
 * @param {Desk} desk
 * @param {TermView} term
 */
function thisWeek(desk, term) {
  const groups = term.steps.map((step) =>
    el(
      `div.step-group.well${TINTS[step.why]}.column.tinted.gets-${step.why}`,
      { role: "group", "aria-label": step.title },
      step.why === "this" && step.topic === term.topic
        ? el("h3", say(WHY.this))
        : el("div", el("h3", step.title), el("small", say(WHY[step.why]))),
      el(
        "div.level-members.wrap",
        step.children.map((child) =>
          button(".choice", () => overrule(desk, term, step, child), el("bdi", child.name)),
        ),
      ),
    ),
  );
  const title = say("this_week_is", { topic: term.title });
  return panel("", title, el("div.level-groups.wrap", groups), note(say("overrule_how")));
}

/**
 * @param {Desk} desk
 * @param {string} group
 * @param {PlannedWeek} week
 */
function weekRow(desk, group, { monday, topic, title, now }) {
  const noon = new Date(`${monday}T12:00`);
  const day = noon.toLocaleDateString(kit.language, { day: "numeric", month: "short" });
  const named = say("plan_week", { day });
  const pick = () =>
    chooseTopic(desk, named, { topic, learners: { group }, own: desk }, (chosen) => ({
      type: "ChangeWeek",
      group,
      monday,
      topic: chosen,
    }));
  const toggle = () => change(desk, { type: "ChangeWeek", group, monday, holiday: Boolean(topic) });
  return el(
    "li.plan-week",
    { "aria-label": named, "aria-current": now ? "date" : null },
    el("b", day),
    topic ? button(".plain.week-topic", pick, el("span", title), icon("pencil")) : null,
    button(".choice", toggle, { "aria-pressed": !topic }, say("holiday")),
  );
}

/**
 * @param {Desk} desk
 * @param {TermView} term
 */
export function weeksSection(desk, term) {
  if (!term.group) return panel("", say("plan_title"), el("p", say("plan_needs_class")));
  if (!term.weeks.length) {
    const why = el("p", say(term.has_plan ? "plan_over" : "plan_about"));
    const offer = panel("", say("plan_title"), why, proposer(desk, term));
    return [offer, term.has_plan && thisWeek(desk, term)];
  }
  const again = () => {
    const content = [el("p", say("plan_replaced")), proposer(desk, term, () => close())];
    /** @type {() => void} */
    const close = openSheet(desk.screen, say("propose_again"), content);
  };
  const rows = term.weeks.map((week) => weekRow(desk, term.group, week));
  return [
    thisWeek(desk, term),
    panelWith(
      "",
      say("plan_title"),
      button(".plain", again, icon("again"), say("propose_again")),
      el("ol.plan-weeks", { role: "list" }, rows),
    ),
  ];
}
