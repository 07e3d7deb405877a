// Klashe's dice, cards and fractions.

import { widthOf } from "../../../web/core/answer.js";
import { drawing, icon } from "../../../web/core/art.js";
import { el } from "../../../web/core/dom.js";
import { grouped, printedSign, say } from "../../../web/core/words.js";
import "./pieces.css";

/** @import { FaceUp } from "./generated.js" */
/** @import { Child } from "../../../web/core/types.js" */

// Each die's outline, then its front face, then the edges between the two.
/** @type {Record<number, string[]>} */
const DIE_SHAPES = {
  6: ["M6 22 22 6H94V78L78 94H6z", "M6 22H78V94H6z", "M78 22 94 6"],
  10: [
    "M50 2 96 44V62L50 98 4 62V44z",
    "M50 2 82 66 50 86 18 66z",
    "M82 66 96 62M18 66 4 62M50 86V98",
  ],
  12: [
    "M50 2 78 11 96 35V65L78 89 50 98 22 89 4 65V35L22 11z",
    "M50 15 83 39 71 78H29L17 39z",
    "M50 15V2M83 39 96 35M71 78 78 89M29 78 22 89M17 39 4 35",
  ],
};

/**
 * @param {number | string} number
 * @param {number} sides
 */
export function manySidedDie(number, sides) {
  const [outline, front, edges] = DIE_SHAPES[sides];
  const markup = `<path d="${outline}"/><path class="front" d="${front}"/><path d="${edges}"/>`;
  return el(
    String(number).startsWith("−") ? "span.poly.negative" : "span.poly",
    { "data-sides": sides, "data-digits": String(number).length },
    drawing("solid", 100, markup),
    el("b", number),
  );
}

/**
 * One die, or for a fraction one over another. A number that no die has room for is on a tile.
 * @type {(face: string, sides: number) => HTMLElement}
 */
export function diceFor(face, sides) {
  if (/ |[^⁄−]{4}/.test(face))
    return el("b.number-tile", { "--letters": widthOf(grouped(face)) }, grouped(face));
  const [top, bottom] = face.split("⁄").map((number) => manySidedDie(number, sides));
  return bottom ? el("span.two-dice", top, el("i", el("span.spoken", say("over"))), bottom) : top;
}

// Where a die's pips lie, in a grid of three by three.
const PIPS = ["", "4", "26", "246", "0268", "02468", "023568"];

/**
 * Stars and no numeral, so that nobody takes it for part of the question.
 * @param {number} count
 */
export const starDie = (count) =>
  el(
    "span.star-die",
    count ? { role: "img", "aria-label": say("star_die", { count }) } : {},
    [..."012345678"].map((spot) => el("i", PIPS[count].includes(spot) && icon("star"))),
  );

/** @type {Record<string, string>} */
const CARD_WORDS = { part_of: "part", round: "rounding", rename: "equivalent" };

/** @type {Record<string, string>} */
const SUITS = { "+": "grass", "-": "sky", "*": "amber", "/": "rose" };

/** @param {Pick<FaceUp, "sign" | "name"> & Partial<FaceUp>} card */
export const cardFront = ({ sign, name, switch: switches }) =>
  el(
    "div.playing-card",
    { "--suit": `var(--${name === "stars" ? "sun" : (SUITS[sign] ?? "plum")})` },
    switches && el("span.switch", icon("back"), el("span", say("switch"))),
    el("b", { "aria-hidden": true }, sign ? signFace(sign) : noSign(name)),
    name && el("span", say(CARD_WORDS[name] ?? name)),
  );

/** What a card shows for a question's sign. @param {string} sign */
const signFace = (sign) =>
  ({ of: icon("pie"), "<": el("small", "< >"), "~": "≈" })[sign] ?? printedSign(sign);

/** @param {string} name */
const noSign = (name) =>
  name === "stars"
    ? icon("star")
    : name === "puzzle"
      ? "?"
      : Object.keys(SUITS).map((sign) => el("i", printedSign(sign)));

/** A card that turns from its back to its front. @type {typeof cardFront} */
export const turningCard = (card) => el("div.turning", cardFront(card));

/** @param {...Child} content */
export const cardBack = (...content) => el("div.playing-card.back", content);
