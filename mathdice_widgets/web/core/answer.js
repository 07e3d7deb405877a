// A question with an entry box in its gap, and the keys that type a number into it.

import { icon } from "./art.js";
import { el, fill, setAttributes, setText } from "./dom.js";
import { grouped, say, signName } from "./words.js";
import "./answer.css";

/** @import { Child, Entry } from "./types.js" */

/** @type {Record<string, string>} */
const KEY_NAMES = { ".": "point", "/": "over", " ": "space", r: "remainder" };

/**
 * The text on each side of a question's gap. If the gap is a fraction's top, `bottom` is beneath it.
 * @param {string} question With □ where the answer goes, unless that is at the end.
 */
export function aroundTheGap(question) {
  const [before, rest] = grouped(question.includes("□") ? question : `${question} = □`).split("□");
  const [, bottom = "", after] = /^(?:⁄(\d+))?(.*)/.exec(rest) ?? [];
  return { before: before.trim(), bottom, after: after.trim(), rest };
}

/**
 * About how many digits wide some maths is drawn. A fraction is as wide as its longer number.
 * @param {string} maths
 */
export const widthOf = (maths) =>
  [
    ...maths.replace(/([\d□]+)⁄(\d+)/g, (_, top, under) => `${top[under.length] ? top : under}.`),
  ].reduce((width, sign) => width + (/[\s.,]/.test(sign) ? 0.45 : /[a-z]/.test(sign) ? 0.9 : 1), 0);

/** A question this wide or wider has the box on a line of its own. */
const LONG = 10;

/**
 * `show` changes the question without moving the box, which would lose the focus.
 * @param {Entry} line
 */
export function askedLine(line) {
  const unread = { "aria-hidden": true };
  const [first, under, last] = [el("b.aloud"), el("span.bottom", unread), el("b", unread)];
  const node = el("div.asked", first, el("div.answer-gap", line.node, under));
  /** @param {string} question */
  function show(question) {
    const { before, bottom, after, rest } = aroundTheGap(question);
    // The first part holds the whole question, so that it is read aloud in one piece.
    fill(first, before, rest && el("span.spoken", ` □${rest}`));
    setText(under, bottom);
    setText(last, after);
    if (after) node.append(last);
    else last.remove();
    const width = widthOf(before + after);
    setAttributes(node, { "--letters": width });
    node.classList.toggle("long", width >= LONG && !rest);
  }
  return { node, show };
}

/** @param {Entry} line */
export const digitKeys = (line) =>
  el(
    "div.keys",
    { "data-count": 10 },
    [..."1234567890"].map((digit) => line.key(".digit", () => line.type(digit), digit)),
  );

/**
 * The keys that an answer needs besides digits.
 * @type {(line: Entry, keys: string, spec?: string) => Child}
 */
export const extraKeys = (line, keys, spec = ".extra") =>
  [...keys].map((sign) => {
    const compares = keys.includes("<");
    const typed = { ".": say("decimal_sign"), "-": "−" }[sign] ?? sign;
    const name = { "aria-label": KEY_NAMES[sign] ? say(KEY_NAMES[sign]) : signName(sign) };
    // A comparison's answer is one sign, so a second tap replaces the first.
    const press = () => (compares ? line.set(sign) : line.type(typed));
    return line.key(
      compares ? ".extra.compares" : spec,
      press,
      name,
      typed.trim() || icon("space"),
    );
  });
