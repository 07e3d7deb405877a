// Adding or subtracting, as one hop along a number line.

import { el } from "../core/dom.js";
import { say } from "../core/words.js";
import "./number_line.css";

/** @import { Hop } from "../generated.js" */

const SHORTEST = 10;

/** @param {Hop} hop */
export function numberLine({ start, end, labels: [from, length, to] }) {
  const [least, most] = [Math.floor(Math.min(start, end, 0)), Math.ceil(Math.max(start, end, 0))];
  const spare = Math.max(1, Math.ceil((SHORTEST - most + least) / 2));
  const [first, size] = [least - spare, most - least + 2 * spare];
  /** @param {number} value */
  const at = (value) => ({ "--at": (value - first) / size });
  const every = size > 14 ? 5 : 1;
  const ticks = Array.from({ length: size + 1 }, (_, place) => first + place).map((value) =>
    el(
      value ? "span.notch" : "span.notch.nought",
      at(value),
      value % every === 0 && String(value).replace("-", "−"),
    ),
  );
  const label = say(end < start ? "hop_left" : "hop_right", { from, length, to });
  return el(
    "div.hop-line",
    { role: "img", "aria-label": label },
    ticks,
    el(
      "span.leap",
      { ...at(Math.min(start, end)), "--long": Math.abs(end - start) / size },
      el("span", end < start ? `← ${length}` : `${length} →`),
    ),
    el("span.stop", at(start)),
    el("span.stop.landing", at(end)),
  );
}
