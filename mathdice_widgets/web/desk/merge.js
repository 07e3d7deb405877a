// Make two records of one child into one, or two again.

import { button, el, setText } from "../core/dom.js";
import { field, menuOf, problemLine } from "../core/forms.js";
import { openSheet, questionBody } from "../core/overlays.js";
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
  const close = openSheet(
    desk.screen,
    title,
    questionBody({ title, consequence, yes: say("two_children"), action }, () => close()),
  );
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
  const cancel = button(".plain", () => close(), say("cancel"));
  const close = openSheet(
    desk.screen,
    say("merge_title", { name: child.label }),
    el(
      "div.stack.merging",
      field(say("same_child_as"), menu),
      result,
      problem,
      el("div.row.wrap", cancel, go),
    ),
  );
}
