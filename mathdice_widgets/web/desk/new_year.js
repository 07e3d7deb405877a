// A new school year: what each class is called next, and who has left.

import { button, el, press, setText } from "../core/dom.js";
import { note, problemLine, textInput } from "../core/forms.js";
import { openSheet, questionBody, toast } from "../core/overlays.js";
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
      el("div.row.wrap", el("b", el("bdi", group)), el("span", "→"), el("div.field", name), whole),
      el("details", el("summary", say("who_has_left")), el("div.row.wrap", tags)),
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
  const fate = el("div.row.wrap", leavers, fates);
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
    const question = { title: say("delete"), consequence, yes: say("delete"), action: send };
    const back = openSheet(
      desk.screen,
      question.title,
      questionBody(question, () => back()),
    );
  }
  const go = button(".go", begin, say("begin_new_year"));
  show();
  const close = openSheet(
    desk.screen,
    say("new_year"),
    el(
      "div.stack.new-year",
      note(say("new_year_note")),
      rows.map(({ node }) => node),
      fate,
      problem,
      el(
        "div.row.wrap.to-the-end",
        button(".plain", () => close(), { "data-first": "" }, say("cancel")),
        go,
      ),
    ),
  );
}
