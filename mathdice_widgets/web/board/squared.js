// Squared paper with a calculation set out on it, to write on with a finger, a pen or a mouse.
// What is written stays on this page, and nobody marks it.

import { aroundTheGap, widthOf } from "../core/answer.js";
import { iconButton } from "../core/buttons.js";
import { el } from "../core/dom.js";
import { printedSign, say } from "../core/words.js";
import "./squared.css";

/** @typedef {{ rows: string[][], divisor?: number }} SetOut As in maths/written.py. */

const SVG = "http://www.w3.org/2000/svg";

/** @param {string} square */
function digit(square) {
  const [figure, point] = square.split(".");
  return [figure && printedSign(figure), point !== undefined && el("i", say("decimal_sign"))];
}

/** @type {(given: SetOut) => HTMLElement[]} */
const inSquares = ({ rows, divisor }) =>
  rows.map((row, place) =>
    el(
      place ? "div.ruled" : "div",
      row.map((square, at) => el(divisor && at >= divisor ? "b.divided" : "b", digit(square))),
    ),
  );

/** @type {(question: string, given: SetOut) => HTMLElement} */
export function squaredPaper(question, given) {
  const { before } = aroundTheGap(question);
  // One unit is one square, so that the writing keeps its place when the paper changes size.
  const ink = document.createElementNS(SVG, "svg");
  ink.setAttribute("viewBox", "0 0 1 1");
  const printed = given.rows.length ? inSquares(given) : el("p", before);
  const sheet = el(
    "div.squares",
    { role: "img", "aria-label": say("working_out") },
    el("div.set-out", printed),
    ink,
  );
  /** @type {Map<number, SVGPathElement>} */
  const strokes = new Map();
  let hasPen = false;

  /** @param {PointerEvent} event */
  function point({ clientX, clientY }) {
    const { left, top, width } = ink.getBoundingClientRect();
    return `${((clientX - left) / width).toFixed(3)} ${((clientY - top) / width).toFixed(3)}`;
  }
  sheet.addEventListener("pointerdown", (event) => {
    hasPen ||= event.pointerType === "pen";
    // Beside a pen, a touch is the hand that rests on the glass.
    if (event.button || (hasPen && event.pointerType === "touch")) return;
    const stroke = ink.appendChild(document.createElementNS(SVG, "path"));
    stroke.setAttribute("d", `M${point(event)}h0`);
    strokes.set(event.pointerId, stroke);
    sheet.setPointerCapture(event.pointerId);
  });
  sheet.addEventListener("pointermove", (event) => {
    const stroke = strokes.get(event.pointerId);
    stroke?.setAttribute("d", `${stroke.getAttribute("d")}L${point(event)}`);
  });
  sheet.addEventListener("lostpointercapture", (event) => strokes.delete(event.pointerId));
  // Keep the keyboard's focus in the answer's box.
  sheet.addEventListener("mousedown", (event) => event.preventDefault());

  const across = given.rows[0]?.length ?? Math.ceil(widthOf(before) / 2.2);
  return el(
    "div.squared",
    { "--across": across },
    sheet,
    el(
      "div.rubbers",
      iconButton(".plain.repeats", () => ink.lastChild?.remove(), "undo", say("undo_writing")),
      iconButton(".plain", () => ink.replaceChildren(), "bin", say("clear_writing")),
    ),
  );
}
