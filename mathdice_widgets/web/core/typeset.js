// Exponents raised and fractions stacked, wherever Python has printed one.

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

/** For screen readers, and for reading aloud. @param {string} word */
const spoken = (word) => piece("span", "spoken", ` ${say(word)} `);

/**
 * The text itself, unless it has something to draw.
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
