// The whole class's equations, under no name: face down during a round, and face up after it.

import { icon } from "../../../web/core/art.js";
import { el, setAttributes } from "../../../web/core/dom.js";
import { say } from "../../../web/core/words.js";
import "./discoveries.css";

/** @import { Pooled } from "./generated.js" */
/** @import { Child } from "../../../web/core/types.js" */

const TEN = 10;
const FEWEST_ACROSS = 2;
const MOST_ACROSS = 8;
const MOST_COPIES = 5;
const HUES = ["sun", "rose", "sky", "grass", "amber", "plum"];

/** A card for each equation, laid in tens. A count is all that it is ever told. */
export function faceDown() {
  const node = el("div.face-down-cards", { "aria-hidden": true });
  /** @type {HTMLElement[]} */
  const slots = [];
  /** Only the cards that come while the wall is looking are thrown in. */
  let before = Number.POSITIVE_INFINITY;
  /** @param {number} count */
  function show(count) {
    const across = Math.min(Math.ceil(Math.sqrt((count + 1) / TEN)), MOST_ACROSS);
    setAttributes(node, { "--across": Math.max(across, FEWEST_ACROSS) });
    while (slots.length <= count && slots.length < TEN * MOST_ACROSS ** 2) {
      const ten = Array.from({ length: TEN }, () => el("span"));
      node.append(
        el("div", { "--hue": `var(--${HUES[node.children.length % HUES.length]})` }, ten),
      );
      slots.push(...ten);
    }
    for (const [place, slot] of slots.entries()) slot.classList.toggle("laid", place < count);
    for (const slot of slots.slice(before, count)) slot.classList.add("tumbling");
    before = count;
  }
  return { node, show };
}

/**
 * The copies of a match fly together into one pile, and then the unique ones turn over.
 * @param {Pooled[]} pooled
 */
export function meeting(pooled) {
  /** @type {(one: Pooled, place: number) => Child} */
  const pile = ({ text, lists, unique }, place) => {
    /** @type {(_: unknown, copy: number) => Child} */
    const card = (_, copy) =>
      el(
        `span.equation${unique ? ".unique" : ""}`,
        {
          "--copy": copy,
          "--face": `var(--${copy ? HUES[copy] : "paper"})`,
          "--side": copy % 2 ? 1 : -1,
          "aria-hidden": copy > 0 ? "true" : null,
        },
        unique && icon("star"),
        el("span", text),
      );
    return el(
      "li",
      { "--place": place },
      Array.from({ length: Math.min(lists, MOST_COPIES) }, card).reverse(),
      lists > 1 && el("b", say("on_lists", { count: lists })),
    );
  };
  /** @type {(unique: boolean, ...heading: Child[]) => Child} */
  const group = (unique, ...heading) => {
    const some = pooled.filter((one) => one.unique === unique);
    const piles = el(
      "ul.wrap",
      { "--longest": Math.max(...some.map(({ text }) => text.length)) },
      some.map(pile),
    );
    return some.length > 0 && el("div.column", el("h2.row", heading), piles);
  };
  return (
    pooled.length > 0 &&
    el(
      "div.wrap.meeting",
      group(false, icon("check"), say("we_found")),
      group(true, icon("star"), say("unique")),
    )
  );
}
