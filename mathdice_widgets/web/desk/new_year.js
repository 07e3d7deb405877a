// The sheet for a new school year, where the teacher renames each class and marks who has left.

import { buttonRow, cancelButton, FIRST } from "../core/buttons.js";
import { button, el, press, problemLine, setText, textInput } from "../core/dom.js";
import { note } from "../core/forms.js";
import { confirmInSheet, openSheet, toast } from "../core/overlays.js";
import { say } from "../core/words.js";

/** @import { Desk } from "./types.js" */
/** @import { ChildView, ClassesTab } from "../generated.js" */

/**
 * @param {string} group
 * @param {string} next
 * @param {ChildView[]} children
 * @param {Set<string>} leaving
 * @param {() => void} onChange
 */
function classRow(group, next, children, leaving, onChange) {
  const ids = children.map(({ id }) => id);
  const allLeave = () => ids.every((id) => leaving.has(id));
  const name = textInput(next, { "aria-label": say("next_name", { name: group }) });
  /** @type {(some: string[], leave: boolean) => void} */
  const set = (some, leave) => {
    for (const id of some) leaving[leave ? "add" : "delete"](id);
    press(tags, (place) => leaving.has(ids[place]));
    press([whole], allLeave);
    name.disabled = allLeave();
    onChange();
  };
  const tags = children.map(({ id, label }) =>
    button(".choice", () => set([id], !leaving.has(id)), el("bdi", label)),
  );
  const whole = button(".choice", () => set(ids, !allLeave()), say("class_has_left"));
  press([whole, ...tags], () => false);
  return {
    node: el(
      "div.moving-up",
      { role: "group", "aria-label": group },
      buttonRow(el("b", el("bdi", group)), el("span", "→"), el("div.field", name), whole),
      el("details", el("summary", say("who_has_left")), buttonRow(tags)),
    ),
    move: () => ({
      group,
      name: name.value,
      staying: ids.filter((id) => !leaving.has(id)),
      leaving: ids.filter((id) => leaving.has(id)),
    }),
  };
}

/**
 * @param {Desk} desk
 * @param {ClassesTab} tab
 */
export function newYearSheet(desk, { next_names, children }) {
  /** @type {Set<string>} */
  const leaving = new Set();
  let erase = false;
  const [leavers, problem] = [el("b"), problemLine()];
  const fates = ["keep_records", "delete_records"].map((word, place) =>
    button(".choice", () => show(place > 0), say(word)),
  );
  const fate = buttonRow(leavers, fates);
  function show(erasing = erase) {
    erase = erasing;
    fate.hidden = !leaving.size;
    setText(leavers, say("leavers", { count: leaving.size }));
    press(fates, (place) => place === Number(erase));
  }
  const rows = next_names.map(([group, next]) => {
    const own = children.filter((child) => child.group === group);
    return classRow(group, next, own, leaving, () => show());
  });
  async function send() {
    go.disabled = true;
    const classes = rows.map(({ move }) => move());
    const reply = await desk.ask({ type: "NewYear", classes, delete_leavers: erase });
    go.disabled = false;
    setText(problem, reply.refused ?? "");
    desk.look();
    if (reply.refused) return;
    close();
    toast(desk.screen, say("new_year_begun"));
  }
  function begin() {
    if (!(erase && leaving.size)) return send();
    const consequence = say("delete_children_sure", { count: leaving.size });
    confirmInSheet(desk.screen, {
      title: say("delete"),
      consequence,
      yes: say("delete"),
      action: send,
    });
  }
  const go = button(".go", begin, say("begin_new_year"));
  const cancel = cancelButton(() => close(), FIRST);
  show();
  const close = openSheet(
    desk.screen,
    say("new_year"),
    el(
      "div.stack.fitted.new-year",
      note(say("new_year_note")),
      rows.map(({ node }) => node),
      fate,
      problem,
      el("div.row.wrap.to-the-end", cancel, go),
    ),
  );
}
