// Add a class: paste or choose a list, see what it would change, and only then save it.

import { button, el, fill, problemLine, setText, textInput } from "../core/dom.js";
import { upload } from "../core/files.js";
import { field, fileField, menuOf, note, panel, tableOf, tickBox } from "../core/forms.js";
import { toast } from "../core/overlays.js";
import { say } from "../core/words.js";
import { listChanges } from "./list_changes.js";

/** @import { Desk } from "./types.js" */
/** @import { Preview, RosterPreview } from "../generated.js" */

const TYPING_PAUSE = 400;
export const FILE_TYPES = ".csv,.tsv,.txt,.xlsx,.xlsm,.xls,.ods,.html,.htm";
const COLUMN_ROLES = {
  name: "column_name",
  first: "column_first",
  last: "column_last",
  second_last: "column_second_last",
  id: "column_id",
  class: "column_class",
};
/** These are offered only for a list that has them. */
const RARE_ROLES = {
  preferred: "column_preferred",
  preferred_last: "column_preferred_last",
  particle: "column_particle",
};

/** @param {Desk} desk */
export function importPanel(desk) {
  const pasted = el("textarea", { rows: 5, spellcheck: false });
  const [problem, unsaved] = [problemLine(), problemLine()];
  const [pickers, title, changes] = [
    el("div.stack"),
    el("h3", { role: "status" }),
    el("div.stack"),
  ];
  const [className, hint] = [textInput("", {}, save), el("div")];
  // The name's box and the Save button are built once, since a redraw would interrupt typing or a
  // tap.
  const found = el(
    "div.stack.found",
    title,
    el("div.filters.wrap", field(say("class_name"), className)),
    hint,
    changes,
    unsaved,
    el("div", button(".go", save, say("save"))),
  );
  const result = el("div.stack.preview");
  /** @type {Map<number, string>} */
  const answers = new Map();
  /** @type {Parameters<typeof listChanges>[2]} */
  const teacher = { answer, left: new Set(), opened: new Map() };
  /** @type {RosterPreview | null} */
  let shown = null;
  /** @type {Promise<unknown>} */
  let latest = Promise.resolve();
  let [shownFor, asked, typing, saving] = ["", 0, 0, false];
  className.addEventListener("input", () => {
    clearTimeout(typing);
    typing = window.setTimeout(() => className.value !== shownFor && startAgain(), TYPING_PAUSE);
  });
  /** @type {Pick<Preview, "columns" | "has_heading" | "sheet">} */
  let choice = {};
  let [picking, mustPickSheet, wasPasted] = [false, false, false];
  /** The class that the teacher is adding children to, and the one that the list itself names. */
  let [addingTo, suggested] = ["", ""];

  /** @param {File[]} files */
  async function read(files, isPasted = false) {
    // A new list starts with a fresh class name. Pasting a corrected list keeps the name.
    if (!(isPasted && wasPasted)) [className.value, suggested] = [addingTo, ""];
    [choice, picking, mustPickSheet, wasPasted] = [{}, false, false, isPasted];
    [shown, asked] = [null, asked + 1];
    fill(result);
    const { refused } = await upload(desk.ask, "roster", files);
    return refused ? setText(problem, refused) : startAgain();
  }

  /**
   * Forget the teacher's answers and preview again, since the list, columns or class have changed.
   */
  function startAgain() {
    clearTimeout(typing);
    for (const kept of [answers, teacher.left, teacher.opened]) kept.clear();
    return preview();
  }

  /** @param {[number, string][]} given */
  function answer(given) {
    for (const [at, key] of given) {
      // A child can match only one row, so clear any other row's answer that names this child.
      const isAChild = key !== shown?.changes?.lines[at].options.at(-1)?.[0];
      for (const [other, its] of answers) if (isAChild && its === key) answers.delete(other);
      answers.set(at, key);
    }
    return preview();
  }

  function preview() {
    const [mine, typed] = [++asked, className.value];
    const group = typed === suggested && !addingTo ? "" : typed;
    latest = desk
      .ask({ type: "Preview", ...choice, group, answers: [...answers] })
      .then((roster) => {
        if (mine !== asked) return;
        setText(problem, roster.refused ?? "");
        setText(unsaved, "");
        shown = roster.refused ? null : roster;
        // After a refusal the name's box stays, so that the teacher can correct it.
        if (shown) show(shown, typed);
        else for (const part of [title, changes]) fill(part);
      });
    return latest;
  }

  /** @param {RosterPreview} roster */
  function picker({ labels, columns }) {
    /** @type {(role: string) => (at: number | null) => void} */
    const choose = (role) => (at) => {
      choice.columns = { ...(choice.columns ?? columns) };
      if (at === null) delete choice.columns[role];
      else choice.columns[role] = at;
      startAgain();
    };
    /** @type {[number | null, string][]} */
    const choices = labels.map((label, at) => [at, `${at + 1}: ${label}`]);
    choices.unshift([null, say("no_column")]);
    const heading = tickBox(Boolean(choice.has_heading), (checked) => {
      choice.has_heading = checked;
      startAgain();
    });
    const chosen = choice.columns ?? columns;
    const rare = Object.entries(RARE_ROLES).filter(([role]) => role in chosen);
    const menus = [...Object.entries(COLUMN_ROLES), ...rare].map(([role, word]) =>
      field(say(word), menuOf(choices, chosen[role] ?? null, choose(role))),
    );
    const node = el(
      "details",
      el("summary", say("which_column")),
      el("div.filters.wrap", menus),
      el("label.tick.inline", heading, say("has_heading")),
    );
    picking ||= !Object.keys(columns).length;
    node.open = picking;
    node.addEventListener("toggle", () => {
      picking = node.open;
    });
    return node;
  }

  /** @param {RosterPreview} roster */
  function sheetPicker({ sheets, labels }) {
    mustPickSheet ||= !labels.length;
    /** @type {[number | null, string][]} */
    const choices = sheets.map((title, at) => [at, title]);
    choices.unshift([null, say(mustPickSheet ? "no_column" : "every_sheet")]);
    /** @param {number | null} sheet */
    const choose = (sheet) => {
      [choice, picking, className.value, suggested] = [{ sheet }, false, addingTo, ""];
      startAgain();
    };
    return el(
      "div.filters.wrap",
      field(say("which_sheet"), menuOf(choices, choice.sheet ?? null, choose)),
    );
  }

  /**
   * @param {RosterPreview} roster
   * @param {string} typed The class's name, as it was when this was asked for.
   */
  function show(roster, typed) {
    const { children, left_out, labels } = roster;
    const groups = new Set(children.map(([, , group]) => group));
    const count = say("found_children", { count: children.length });
    /** @type {() => HTMLElement[]} */
    const controls = () => Array.from(result.querySelectorAll("select, input, button"));
    const focused = controls().findIndex((each) => each.matches(":focus"));
    const wasSuggested = typed === suggested && !addingTo;
    suggested = (groups.size === 1 && children[0][2]) || "";
    shownFor = wasSuggested ? suggested : typed;
    if (className.value === typed) className.value = shownFor;
    fill(
      pickers,
      roster.sheets.length > 0 && sheetPicker(roster),
      labels.length > 1 && picker(roster),
    );
    setText(title, count);
    fill(hint, groups.size > 1 && note(say("class_from_file")));
    const head = ["name", "school_id", "class"].map((word) => say(word));
    fill(
      changes,
      roster.changes
        ? listChanges(children, roster.changes, teacher)
        : tableOf(count, head, children),
      left_out.length > 0 && note(say("left_out", { names: left_out.join("; ") })),
    );
    if (!children.length) fill(result, pickers);
    else if (!result.contains(found)) fill(result, pickers, found);
    if (roster.changes?.doubts.length) node.classList.add("asking");
    controls()[focused]?.focus({ preventScroll: true });
  }

  async function save() {
    if (saving) return;
    saving = true;
    await saveOnce().finally(() => {
      saving = false;
    });
  }

  async function saveOnce() {
    const seen = className.value === shownFor;
    await (seen ? latest : startAgain());
    if (!shown) return;
    const { lines = [], missing = [], stamp = null } = shown.changes ?? {};
    // If the class's name has only just changed and some rows may be known children, show the new
    // preview instead of saving.
    if (!seen && lines.some(({ options }) => options.length)) return;
    const left = missing.map(([id]) => id).filter((id) => teacher.left.has(id));
    const group = className.value;
    const reply = await desk.ask({ type: "SaveClass", group, answers: [...answers], left, stamp });
    if (!reply.refused) {
      toast(desk.screen, reply.message);
      return desk.filter(group ? { group: group.trim() } : {});
    }
    await preview();
    setText(unsaved, reply.refused);
  }

  const readPasted = () => read([new File([pasted.value], "")], true);
  const node = panel(
    ".import",
    say("add_class"),
    field(say("paste_names"), pasted),
    el("div", button(".plain", readPasted, say("preview"))),
    fileField(say("choose_file"), { accept: FILE_TYPES }, read),
    note(say("only_kept")),
    problem,
    result,
  );
  return {
    node,
    /** @param {string} name */
    addTo(name) {
      [addingTo, className.value] = [name, name];
      if (shown) startAgain();
      pasted.focus();
    },
  };
}
