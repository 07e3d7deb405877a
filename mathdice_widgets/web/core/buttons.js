// Buttons that many screens have: Done, Cancel, Back, a button with only an icon, and a stepper.

import { icon } from "./art.js";
import { button, el } from "./dom.js";
import { say } from "./words.js";

/** @import { Attributes, Child, IconName } from "./types.js" */

/** The attribute of the control that gets the keyboard's focus when its screen or sheet opens. */
export const FIRST = { "data-first": "" };

/** @param {...Child} buttons */
export const buttonRow = (...buttons) => el("div.row.wrap", buttons);

/** @param {() => unknown} close */
export const doneButton = (close) => button(".go", close, FIRST, say("close"));

/** @type {(close: () => unknown, attributes?: Attributes) => HTMLButtonElement} */
export const cancelButton = (close, attributes = {}) =>
  button(".plain", close, attributes, say("cancel"));

/** @type {(back: () => unknown, attributes?: Attributes) => HTMLButtonElement} */
export const backButton = (back, attributes = {}) =>
  button(".plain.big", back, attributes, icon("back"), say("back"));

/** @type {(spec: string, action: () => unknown, picture: IconName, label: string) => HTMLButtonElement} */
export const iconButton = (spec, action, picture, label) =>
  button(spec, action, { "aria-label": label }, icon(picture));

/**
 * A minus button, `shown`, and a plus button. `name` tells a screen reader what they change.
 * @type {(spec: string, name: string, shown: Child, step: (by: -1 | 1) => unknown) => Child}
 */
export const stepButtons = (spec, name, shown, step) => [
  iconButton(spec, () => step(-1), "minus", say("step_down", { name })),
  shown,
  iconButton(spec, () => step(1), "plus", say("step_up", { name })),
];
