// The four things that children keep, each with its switch.

import { button, el, press } from "../core/dom.js";
import { note, panel } from "../core/forms.js";
import { say } from "../core/words.js";

/** @import { Desk } from "./types.js" */
/** @import { KeepsTab, TurnKeep } from "../generated.js" */

/** @type {[TurnKeep["keep"], string, string][]} */
const KEEPS = [
  ["animals", "keep_animals", "keep_animals_note"],
  ["pictures", "keep_pictures", "keep_pictures_note"],
  ["badges", "keep_badges", "keep_badges_note"],
  ["goal", "keep_goal", "keep_goal_note"],
];

/**
 * @param {Desk} desk
 * @param {KeepsTab} data
 */
export function keepsTab(desk, data) {
  const panels = KEEPS.map(([keep, title, about]) => {
    /** @param {boolean} on */
    const show = (on) => press(both, (place) => on === (place === 0));
    /** @param {boolean} on */
    const turn = async (on) =>
      (await desk.tell({ type: "TurnKeep", keep, on })).refused ?? show(on);
    /** @type {HTMLElement[]} */
    const both = [
      button(".choice", () => turn(true), say("keep_on")),
      button(".choice", () => turn(false), say("keep_off")),
    ];
    show(data.on.includes(keep));
    const choices = el("div.row", { role: "group", "aria-label": say(title) }, both);
    return panel("", say(title), note(say(about)), choices);
  });
  return { node: el("div.stack", el("p", say("keeps_note")), el("div.panels.narrow", panels)) };
}
