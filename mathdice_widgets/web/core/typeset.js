// Typesets maths in plain text: it raises exponents and stacks fractions, both in Python's text and
// in an answer that is being typed.

import { say } from "./words.js";

const RAISED = "⁰¹²³⁴⁵⁶⁷⁸⁹⁻";
const RUN = `[${RAISED}]+`;
const MATHS = new RegExp(
  `([\\d□]+)⁄([\\d□]+)|([\\d)□])(?:(${RUN})|\\^(−?(?:\\([^()]*\\)|[\\d.,]*[\\d□])(?:${RUN})?))`,
);

/** @type {(tag: string, className: string, ...parts: (Node | string)[]) => HTMLElement} */
function piece(tag, className, ...parts) {
  const node = Object.assign(document.createElement(tag), { className });
  node.append(...parts);
  return node;
}

/**
 * A word that isn't shown, but is read by screen readers and by Read aloud.
 * @param {string} word
 */
const spoken = (word) => piece("span", "spoken", ` ${say(word)} `);

/**
 * Returns an element if the text has a fraction or an exponent, and otherwise the text.
 * @param {string} text
 * @returns {HTMLElement | string}
 */
export function typeset(text) {
  const found = MATHS.exec(text);
  if (!found) return text;
  const [all, top, bottom, base = "", raised, exponent] = found;
  const lowered = raised?.replace(/./g, (sign) => "0123456789−"[RAISED.indexOf(sign)]);
  const drawn = top
    ? piece("span", "fraction", piece("span", "", top), spoken("over"), piece("span", "", bottom))
    : piece("sup", "exponent", spoken("power_of"), typeset(lowered ?? exponent));
  const rest = typeset(text.slice(found.index + all.length));
  const before = text.slice(0, found.index);
  const mixed = top && /\d\s$/.test(before) ? spoken("whole_and") : "";
  return piece("span", "typeset", before + base, mixed, drawn, rest);
}

/**
 * Split text into the characters that a reader sees. A keycap digit is one, of three code points.
 * @param {string} text
 */
export const signsIn = (text) => text.match(/.[\ufe0e-\ufe0f]?\u20e3?/gsu) ?? [];

/** An invisible character. When ** is drawn as ^, it stands in for the second star. */
const JOINER = "\u2060";
/** An exponent, from its ^ to its end, which may not have been typed yet. */
const EXPONENT = /\^\u2060?[-−]?(\([^)]*\)?|[\d.,]*)/g;
/** Matches the text before a minus that makes a number negative, and so gets no space round it. */
const NO_NUMBER_YET = /(^|[^\d)\s])\s*$/;

/**
 * How to draw each character of an answer that is still being typed: `face` is what is shown, and
 * `kind` is its CSS class. `print` gives a sign as this language prints it.
 * @param {string} typed
 * @param {(sign: string) => string} print
 */
export function typedSigns(typed, print) {
  const text = typed.replaceAll("**", `^${JOINER}`);
  const exponents = [...text.matchAll(EXPONENT)].map(({ index, 0: all }) => {
    return { from: index, to: index + all.length, isEmpty: /^\^\u2060?$/.test(all) };
  });
  return signsIn(text).map((sign, place, signs) => {
    const before = signs.slice(0, place).join("");
    const exponent = exponents.find(({ from, to }) => before.length >= from && before.length < to);
    // In a line that has a ÷, a stroke is a fraction's bar, and must not be drawn as another ÷.
    const isBar = sign === "\u2044" || (sign === "/" && /[÷:]/.test(text));
    const isSpaced = /[-−]/.test(sign)
      ? !NO_NUMBER_YET.test(before)
      : !isBar && /[+*/:=<>a-z×÷·]/i.test(sign);
    const kind = exponent ? ".raised" : isSpaced ? ".sign" : "";
    // A ^ is an empty box until its exponent is typed. A ^ straight after an exponent is shown.
    if (sign === "^" && !exponents.some(({ to }) => to === before.length))
      return { kind, face: exponent?.isEmpty ? "□" : "" };
    return { kind, face: sign === JOINER ? "" : isBar ? "/" : print(sign) };
  });
}
