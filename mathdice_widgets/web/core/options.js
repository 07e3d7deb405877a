// Draws one of a game's options as a row of buttons. Python describes the option and its choices.

import { stepButtons } from "./buttons.js";
import { button, el, press, setText } from "./dom.js";
import { printedSign } from "./words.js";
import "./forms.css";

/** @import { Child } from "./types.js" */
/** @import { Choice, Option } from "../generated.js" */

/** @typedef {Choice["value"]} Value */
/** @typedef {(option: Option, get: () => Value, set: (value: Value) => void) => [Child, () => void]} Kind */

/** @type {(one: Value, other: Value) => boolean} */
export const sameValue = (one, other) =>
  JSON.stringify(one ?? null) === JSON.stringify(other ?? null);

/**
 * Each kind of option gives its buttons, and a function that shows a value on them.
 * @type {Record<Option["kind"], Kind>}
 */
const OPTION_KINDS = {
  steps({ title, choices }, get, set) {
    const shown = el("b", { role: "status" });
    const place = () => choices.findIndex((choice) => sameValue(choice.value, get()));
    const nodes = stepButtons(".choice.repeats", title, shown, (by) =>
      set(choices[Math.max(0, Math.min(choices.length - 1, place() + by))].value),
    );
    return [nodes, () => setText(shown, choices[place()]?.label ?? String(get()))];
  },

  one({ choices }, get, set) {
    const nodes = choices.map(({ value, label }) => button(".choice", () => set(value), label));
    return [nodes, () => press(nodes, (place) => sameValue(choices[place].value, get()))];
  },

  signs({ choices }, get, set) {
    const signs = choices.map((choice) => String(choice.value));
    /** @param {string} sign */
    const isOn = (sign) => String(get()).includes(sign);
    /** @param {string} sign */
    const toggle = (sign) => () =>
      set(signs.filter((each) => isOn(each) !== (each === sign)).join("") || get());
    const nodes = signs.map((sign) => button(".choice", toggle(sign), printedSign(sign)));
    return [nodes, () => press(nodes, (place) => isOn(signs[place]))];
  },
};

/**
 * `get(name)` and `set(name, value)` hold the values.
 * @param {Option} option
 * @param {(name: string) => Value} get
 * @param {(name: string, value: Value) => unknown} set
 */
export function optionRow(option, get, set) {
  const [nodes, show] = OPTION_KINDS[option.kind](
    option,
    () => get(option.name),
    (value) => {
      set(option.name, value);
      show();
    },
  );
  show();
  const group = { role: "group", "aria-label": option.title };
  return el("div.option.inline", group, el("span", option.title), el("div.row", nodes));
}
