// The bonus for equations on the lesson's topic: a banner that says what earns it, and a mark on
// each equation that did.

import { icon } from "../../../web/core/art.js";
import { el, redraws } from "../../../web/core/dom.js";
import { say, unbroken } from "../../../web/core/words.js";
import "./pad.css";

/** @import { Bonus } from "./generated.js" */

/** @param {Bonus | null} bonus */
export const bonusWords = (bonus) =>
  bonus &&
  el(
    "p.row.bonus-banner.aloud",
    icon("crown"),
    el("span.wrap", bonus.title && el("b", bonus.title), el("span", unbroken(bonus.example))),
  );

/** A banner that can be updated, since its example changes once the child has found it. */
export function bonusBanner() {
  const node = el("div", { hidden: true });
  /** @param {Bonus | null} bonus */
  function draw(bonus) {
    node.hidden = !bonus;
    return bonusWords(bonus);
  }
  return { node, show: redraws(node, draw) };
}

/** @param {number} count */
export const bonusMark = (count) =>
  count > 0 &&
  el("b.bonus-mark", { role: "img", "aria-label": say("bonus_of", { count }) }, `+${count}`);
