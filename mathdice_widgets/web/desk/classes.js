// The desk's Class tab: the class's list, the children who have left, and guests, whose work the
// teacher can give to a child. Levels, albums, files and the PIN are one tap from it.

import { icon } from "../core/art.js";
import { buttonRow, cancelButton, FIRST, iconButton } from "../core/buttons.js";
import { button, el, fill, focusIn, problemLine, setText, textInput } from "../core/dom.js";
import { field, menuOf, note, panel, panelWith, tableOf } from "../core/forms.js";
import { confirmInSheet, openSheet } from "../core/overlays.js";
import { say } from "../core/words.js";
import { levelEditor } from "../levels/levels.js";
import { printCards } from "./cards.js";
import { importPanel } from "./import.js";
import { newYearSheet } from "./new_year.js";
import { childLink, doorTo } from "./parts.js";
import "./desk.css";

/** @import { Desk } from "./types.js" */
/** @import { Child, Refusal } from "../core/types.js" */
/** @import { AskFirst, ChangeChild, ChildTab, ChildView, ClassesTab, Erase, GuestView, LeftChild, MergeView, RenameClass } from "../generated.js" */

/**
 * A sheet to edit a child or a class, with a Delete button that asks for confirmation.
 * @param {Desk} desk
 * @param {string} name
 * @param {object} what
 * @param {string[]} what.ids The children that Delete removes.
 * @param {string} [what.sure] The question that Delete asks first.
 * @param {[string, string][]} [what.boxes]
 * @param {(...values: string[]) => ChangeChild | RenameClass} [what.change]
 * @param {[string, () => unknown][]} [what.more] Other things to do, each with its button's text.
 */
function editSheet(desk, name, { ids, sure, boxes = [], change, more = [] }) {
  const problem = problemLine();
  /** @param {ChangeChild | RenameClass | Erase} request */
  const send = async (request) => {
    const { refused, question } = /** @type {Partial<Refusal & AskFirst>} */ (
      await desk.ask(request)
    );
    if (question && request.type === "RenameClass")
      return confirm(question, say("join_classes"), { ...request, join: true });
    setText(problem, refused ?? "");
    if (!refused) close();
    desk.look();
  };
  const cancel = cancelButton(() => close(), FIRST);
  /** @type {(question: string, yes: string, request: RenameClass | Erase) => void} */
  const confirm = (question, yes, request) => {
    const go = button(".danger", () => send(request), yes);
    fill(content, el("p", question), problem, el("div.row", go, cancel));
    focusIn(content);
  };
  const erase = () =>
    confirm(sure ?? say("delete_sure", { name }), say("delete"), { type: "Erase", ids });
  /** @type {(one: [string, () => unknown]) => Child} */
  const other = ([text, action]) => {
    const instead = () => {
      close();
      action();
    };
    return button(".plain", instead, text);
  };
  const save = () => change && send(change(...inputs.map((input) => input.value)));
  /** @type {HTMLInputElement[]} */
  const inputs = boxes.map(([, value]) => textInput(value, FIRST, save));
  const content = el(
    "div.stack.fitted",
    boxes.map(([word], place) => field(say(word), inputs[place])),
    problem,
    buttonRow(more.map(other), button(".plain", erase, say("delete"))),
    el("div.row.wrap.to-the-end", cancel, change && button(".go", save, say("save"))),
  );
  const close = openSheet(desk.screen, name, content);
}

/**
 * @param {Desk} desk
 * @param {ChildView} child
 * @param {Pick<ClassesTab, "children" | "left" | "merges">} tab
 */
function childSheet(desk, child, tab) {
  const { id, name, label, group } = child;
  const everyone = [...tab.children, ...tab.left];
  const merges = tab.merges.filter((merge) => merge.child === id);
  /** @type {[string, () => unknown][]} */
  const more = merges.map((merge) => [
    say("undo_merge", { name: inFull(merge) }),
    () => undoSheet(desk, child, merge),
  ]);
  if (everyone.length > 1) more.push([say("merge"), () => mergeSheet(desk, child, everyone)]);
  const leave = () => desk.tell({ type: "Archive", ids: [id] }).then(() => desk.look());
  if (group) more.push([say("child_has_left"), leave]);
  editSheet(desk, label, {
    ids: [id],
    boxes: [
      ["name", name],
      [group ? "class" : "back_in_class", group],
    ],
    change: (name, group) => ({ type: "ChangeChild", child: id, name, group }),
    more,
  });
}

/** @type {(name: string, open: () => void) => Child} */
const editButton = (name, open) =>
  iconButton(".plain", open, "pencil", say("edit_child", { name }));

/**
 * @param {Desk} desk
 * @param {string} group
 * @param {ClassesTab} tab
 * @param {{ addTo: (name: string) => void }} adding
 */
function classPanel(desk, group, tab, adding) {
  const children = tab.children.filter((child) => child.group === group);
  /** @param {ChildView} child */
  const row = ({ id, label, school_id, code }) => [childLink(desk, id, label), school_id, code];
  const edit = () =>
    editSheet(desk, group, {
      ids: children.map(({ id }) => id),
      sure: say("delete_class_sure", { name: group, count: children.length }),
      boxes: [["class_name", group]],
      change: (name) => ({ type: "RenameClass", group, name }),
    });
  const cards = () => printCards(desk, { group, site: tab.site });
  const head = ["name", "school_id", "personal_code"].map((word) => say(word));
  return panelWith(
    ".class-panel",
    el("bdi", group),
    [note(say("found_children", { count: children.length })), editButton(group, edit)],
    tableOf(group, head, children.map(row)),
    buttonRow(
      button(".plain", () => adding.addTo(group), icon("plus"), say("add_children")),
      button(".plain", cards, icon("print"), say("print_cards")),
    ),
  );
}

/**
 * @param {Desk} desk
 * @param {ClassesTab} tab
 */
function leftPanel(desk, tab) {
  const [title, count] = [say("left_school"), tab.left.length];
  /** @param {LeftChild} child */
  const row = (child) => {
    const { label, was_in } = child;
    return [label, was_in, editButton(label, () => childSheet(desk, child, tab))];
  };
  const ids = tab.left.map(({ id }) => id);
  const edit = () => editSheet(desk, title, { ids, sure: say("delete_children_sure", { count }) });
  const head = ["name", "last_class", "edit"].map((word) => say(word));
  return panelWith(
    ".leavers",
    title,
    [note(say("found_children", { count })), editButton(title, edit)],
    note(say("left_note")),
    el("details", el("summary", say("show_names")), tableOf(title, head, tab.left.map(row))),
  );
}

/**
 * @param {Desk} desk
 * @param {ClassesTab} tab
 */
function guestsPanel(desk, { guests, children, games }) {
  /** @type {[string | null, string][]} */
  const choices = children.map(({ id, label, group }) => [id, `${label}, ${group}`]);
  choices.unshift([null, say("a_guest")]);
  /** @param {GuestView} guest */
  const row = ({ name, when, game, code, ids, child }) => {
    const menu = menuOf(choices, child, (chosen) =>
      desk.tell({ type: "Attach", ids, child: chosen }),
    );
    menu.ariaLabel = say("counts_for", { name });
    const title = games.find(({ value }) => value === game)?.label;
    const played = [el("div", when), el("small", [title, code].filter(Boolean).join(", "))];
    return [name, played, menu, editButton(name, () => editSheet(desk, name, { ids }))];
  };
  const head = ["name", "when", "child", "edit"].map((word) => say(word));
  return panel(
    ".guests",
    say("guests"),
    note(say("guests_note")),
    tableOf(say("guests"), head, guests.map(row)),
  );
}

/**
 * @param {Desk} desk
 * @param {ClassesTab} tab
 */
export function classesTab(desk, tab) {
  const { group, left, guests } = tab;
  const { binder, guarded } = desk.view();
  const importing = importPanel(desk);
  importing.node.hidden = Boolean(group);
  /** @param {string} name */
  const addTo = (name) => {
    importing.node.hidden = false;
    importing.addTo(name);
  };
  const doors = el(
    "div.row.wrap.doors",
    group && [
      doorTo(desk, "levels", "sliders", say("levels")),
      doorTo(desk, "rewards", "star", say("tab_rewards")),
      button(".quiet", () => addTo(""), icon("plus"), say("add_class")),
      button(".quiet", () => newYearSheet(desk, tab), icon("again"), say("new_year")),
    ],
    doorTo(desk, "files", "down", say("tab_files")),
    guarded && button(".quiet", desk.changePin, icon("lock"), say("change_pin")),
  );
  const panels = binder
    ? panel("", say("class"), note(say("no_lists_here")))
    : [
        importing.node,
        group && classPanel(desk, group, tab, { addTo }),
        guests.length > 0 && guestsPanel(desk, tab),
        left.length > 0 && leftPanel(desk, tab),
      ];
  return { node: el("div.stack", doors, el("div.panels.filling", panels)) };
}

/**
 * The top of a child's page: who they are, and their level, both of which the teacher can change.
 * @param {Desk} desk
 * @param {ChildTab} tab
 */
export function recordPanel(desk, { record, children }) {
  const { child, level } = record;
  function changeLevel() {
    const saved = () => {
      close();
      desk.look();
    };
    const editor = levelEditor(desk.ask, [level], saved, () => close());
    const close = openSheet(desk.screen, say("levels"), el("div.panel.in-sheet", editor));
  }
  return panelWith(".record", el("bdi", child.label), [
    note(`${say("personal_code")}: ${child.code}`),
    button(".plain", changeLevel, icon("sliders"), level.title || say("set_level")),
    editButton(child.label, () => childSheet(desk, child, { ...record, children })),
  ]);
}

/** @param {{ label: string, group: string }} child */
const inFull = ({ label, group }) => `${label} (${group || say("left_school")})`;

/**
 * @param {Desk} desk
 * @param {ChildView} child
 * @param {MergeView} merge
 */
function undoSheet(desk, child, merge) {
  const title = say("undo_merge", { name: inFull(merge) });
  const consequence = say("undo_merge_result", { name: inFull(merge), other: inFull(child) });
  const action = () => desk.tell({ type: "UndoMerge", link: merge.link }).then(() => desk.look());
  confirmInSheet(desk.screen, { title, consequence, yes: say("two_children"), action });
}

/**
 * @param {Desk} desk
 * @param {ChildView} child
 * @param {ChildView[]} everyone
 */
function mergeSheet(desk, child, everyone) {
  /** @param {ChildView} other */
  const likeness = ({ name, group }) =>
    2 * Number(name.split(" ")[0] === child.name.split(" ")[0]) + Number(group === child.group);
  /** @type {[ChildView | null, string][]} */
  const choices = everyone
    .filter((other) => other.id !== child.id)
    .sort((one, other) => likeness(other) - likeness(one))
    .map((other) => [other, inFull(other)]);
  const [result, problem] = [el("p", { role: "status" }), problemLine()];
  /** @type {ChildView | null} */
  let into = null;
  const menu = menuOf([[null, say("choose_child")], ...choices], null, (other) => {
    into = other;
    go.disabled = !other;
    if (!other) return setText(result, "");
    const [gone, kept] = child.group && !other.group ? [other, child] : [child, other];
    setText(result, say("merge_result", { name: inFull(gone), other: inFull(kept) }));
  });
  menu.dataset.first = "";
  async function merge() {
    if (!into) return;
    const { refused } = await desk.ask({ type: "Merge", child: child.id, into: into.id });
    setText(problem, refused ?? "");
    if (!refused) close();
    desk.look();
  }
  const go = button(".danger", merge, say("merge"));
  go.disabled = true;
  const buttons = buttonRow(
    cancelButton(() => close()),
    go,
  );
  const content = el(
    "div.stack.fitted.merging",
    field(say("same_child_as"), menu),
    result,
    problem,
    buttons,
  );
  const close = openSheet(desk.screen, say("merge_title", { name: child.label }), content);
}
