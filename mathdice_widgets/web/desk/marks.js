// The grid in which a teacher copies a class's marks from paper, by tapping the wrong answers.

import { button, el, fill } from "../core/dom.js";
import { note, panel } from "../core/forms.js";
import { say } from "../core/words.js";

/** @import { Desk } from "./types.js" */
/** @import { CheckSheet, MarksGrid, PupilsMarks } from "../generated.js" */

/**
 * Marks that aren't saved yet, by sheet and child. They outlast the desk's lock and a change of tab.
 * @type {Map<string, { away: boolean, wrong: Set<number> }>}
 */
const drafts = new Map();

/**
 * @param {MarksGrid} grid
 * @param {PupilsMarks} child
 * @param {() => unknown} onChange
 */
function childsRow({ key, questions }, { id, name, wrong: stored }, onChange) {
  const draft = drafts.get(key + id) ?? { away: !stored, wrong: new Set(stored) };
  const total = el("span.total");
  /** @param {() => unknown} change */
  const tapped = (change) => () => {
    change();
    drafts.set(key + id, draft);
    draw();
    onChange();
  };
  const boxes = questions.map((title, place) =>
    button(
      ".mark-box",
      tapped(() => draft.wrong.delete(place) || draft.wrong.add(place)),
      { title },
      String(place + 1),
    ),
  );
  const turnAway = tapped(() => {
    draft.away = !draft.away;
  });
  const away = button(".choice", turnAway, say("marks_away"));
  function draw() {
    for (const [place, box] of boxes.entries()) {
      box.ariaPressed = String(!draft.away && draft.wrong.has(place));
      box.disabled = draft.away;
    }
    away.ariaPressed = String(draft.away);
    fill(total, !draft.away && `${questions.length - draft.wrong.size}/${questions.length}`);
  }
  draw();
  const fives = Array.from({ length: Math.ceil(boxes.length / 5) }, (_, at) =>
    el("div", boxes.slice(5 * at, 5 * at + 5)),
  );
  const node = el(
    "div.marks-row.wrap.inline",
    { role: "group", "aria-label": name },
    el("div.whose.abreast", el("b", el("bdi", name)), total, away),
    el("div.boxes", fives),
  );
  return { id, name, draft, node };
}

/**
 * @param {Desk} desk
 * @param {MarksGrid} grid
 * @param {CheckSheet} sheet
 * @param {string} day
 */
export function marksGrid(desk, grid, sheet, day) {
  const full = el("p.note", { role: "status" });
  const rows = grid.rows.map((child) => childsRow(grid, child, listFullMarks));
  // A child who was passed over by mistake shows up here.
  function listFullMarks() {
    const names = rows.filter(({ draft }) => !draft.away && !draft.wrong.size);
    const listed = names.map(({ name }) => name).join(", ");
    fill(full, listed && say("marks_full", { names: listed }));
  }
  const leave = () => {
    for (const { id } of rows) drafts.delete(grid.key + id);
    return desk.look();
  };
  const save = async () => {
    const marks = Object.fromEntries(
      rows.map(({ id, draft }) => [id, draft.away ? null : [...draft.wrong]]),
    );
    const { refused } = await desk.tell({ type: "SaveMarks", sheet, day, marks });
    if (refused === undefined) await leave();
  };
  listFullMarks();
  const asked = grid.questions.map((question) => el("li", question));
  return panel(
    ".wide.marks",
    say("marks_sheet", { title: grid.title, seed: sheet.seed }),
    note(say("marks_how")),
    el("details", el("summary", say("marks_questions")), el("ol.asked", asked)),
    rows.map(({ node }) => node),
    full,
    el(
      "div.row.wrap.doors",
      button(".go", save, say("marks_save")),
      button(".plain", leave, say("cancel")),
    ),
  );
}
