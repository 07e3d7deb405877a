// Previews what importing a class list would change, and asks the teacher about each row that may
// or may not be a child who is already known.

import { button, el } from "../core/dom.js";
import { menuOf, note, tableOf, tickBox } from "../core/forms.js";
import { say } from "../core/words.js";
import "./desk.css";

/** @import { Child } from "../core/types.js" */
/** @import { Doubts, ListChanges, RosterPreview } from "../generated.js" */

const EFFECTS = /** @type {const} */ ([
  ["new", "list_new"],
  ["renamed", "list_renamed"],
  ["moved", "list_moved"],
  ["known", "list_known"],
]);

/**
 * @param {RosterPreview["children"]} children
 * @param {ListChanges} changes
 * @param {object} teacher
 * @param {(answers: [number, string][]) => unknown} teacher.answer
 * @param {Set<string>} teacher.left The children, missing from the list, who are ticked as having left.
 * @param {Map<string, boolean>} teacher.opened The parts that were opened or shut by hand.
 */
export function listChanges(children, { lines, doubts, missing }, { answer, left, opened }) {
  const open = doubts.flatMap(({ different }) => different.filter(([at]) => !lines[at].answer));

  /** @param {number} at */
  function question(at) {
    const [name, id] = children[at];
    const { options, answer: chosen } = lines[at];
    const choices = options.map(([key, label]) =>
      button(".choice", () => answer([[at, key]]), { "aria-pressed": key === chosen }, label),
    );
    return el(
      "div.question.tinted.wrap.inline",
      { role: "group", "aria-label": name },
      el("b", el("bdi", [name, id].filter(Boolean).join(" · "))),
      choices,
    );
  }

  /** @param {Doubts} kind */
  const questions = ({ title, rows, same, different }) =>
    el(
      "section.stack.well.on-sun.doubts",
      el("h4", title),
      rows.length > 1 &&
        el(
          "div.for-all.wrap.inline",
          same.length > 1 && button(".plain", () => answer(same), say("all_same")),
          button(".plain", () => answer(different), say("all_different")),
        ),
      rows.map(question),
    );

  /** @type {(name: string, title: string, usually: boolean, ...content: Child[]) => Child} */
  function part(name, title, usually, ...content) {
    const summary = el("summary", title);
    const node = el("details", summary, content);
    node.open = opened.get(name) ?? usually;
    summary.addEventListener("click", () => opened.set(name, !node.open));
    return node;
  }

  /** @param {(typeof EFFECTS)[number]} kind */
  function settled([effect, word]) {
    const asked = new Set(doubts.flatMap(({ rows }) => rows));
    const rows = [...lines.keys()].filter((at) => lines[at].effect === effect && !asked.has(at));
    const changeable = rows.some((at) => lines[at].options.length);
    /** @param {number} at */
    const row = (at) => {
      const [[name, id], { group, options }] = [children[at], lines[at]];
      if (!changeable) return [name, id, group];
      const menu = menuOf(options, lines[at].answer, (key) => answer([[at, key]]));
      menu.ariaLabel = say("who_is", { name });
      return [name, id, group, options.length > 0 && menu];
    };
    const title = say(word, { count: rows.length });
    const head = ["name", "school_id", "class"].map((each) => say(each));
    if (changeable) head.push(say("child"));
    const usually = effect !== "known" || rows.length === lines.length;
    return rows.length > 0 && part(effect, title, usually, tableOf(title, head, rows.map(row)));
  }

  function absent() {
    const ticks = missing.map(([id]) =>
      tickBox(left.has(id), (checked) => left[checked ? "add" : "delete"](id)),
    );
    const tickAll = () => {
      for (const tick of ticks) if (!tick.checked) tick.click();
    };
    // Keep this part shut when a short list adds to a class, since the others have hardly all left.
    const usually = missing.length <= lines.length || missing.some(([id]) => left.has(id));
    return part(
      "missing",
      say("list_missing", { count: missing.length }),
      usually,
      note(say("tick_who_left")),
      missing.map(([, label], at) => el("label.tick.inline", ticks[at], el("bdi", label))),
      missing.length > 1 &&
        el("div.for-all.wrap.inline", button(".plain", tickAll, say("all_left"))),
    );
  }

  return [
    doubts.map(questions),
    doubts.length > 1 &&
      open.length > 1 &&
      el(
        "div.for-all.wrap.inline",
        button(".plain", () => answer(open), say("rest_different", { count: open.length })),
      ),
    EFFECTS.map(settled),
    missing.length > 0 && absent(),
  ];
}
