// The sheets that merge two records of the same child into one, and that undo a merge.

import { buttonRow, cancelButton } from "../core/buttons.js";
import { button, el, problemLine, setText } from "../core/dom.js";
import { field, menuOf } from "../core/forms.js";
import { confirmInSheet, openSheet } from "../core/overlays.js";
import { say } from "../core/words.js";

/** @import { Desk } from "./types.js" */
/** @import { ChildView, MergeView } from "../generated.js" */

/** @param {{ label: string, group: string }} child */
export const inFull = ({ label, group }) => `${label} (${group || say("left_school")})`;

/**
 * @param {Desk} desk
 * @param {ChildView} child
 * @param {MergeView} merge
 */
export function undoSheet(desk, child, merge) {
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
export function mergeSheet(desk, child, everyone) {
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
    "div.stack.merging",
    field(say("same_child_as"), menu),
    result,
    problem,
    buttons,
  );
  const close = openSheet(desk.screen, say("merge_title", { name: child.label }), content);
}
