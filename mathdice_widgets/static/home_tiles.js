// The picture on each game's tile.

import { el } from "./dom.js";
import { cardFront, manySidedDie } from "./klashe_pieces.js";
import { block } from "./ten_tower_pieces.js";
import { cubeDie } from "./tray.js";

export const TILE_PICTURES = {
  equation_dice: () =>
    el(
      "span.example",
      [..."4+2=6"].map((sign, place) => (place % 2 ? el("b", sign) : cubeDie(sign, place))),
    ),
  ten_tower: () =>
    el(
      "span.little-tower",
      [4, 6, 3].map((number, level) => block(level + 1, el("span.front-side", el("b", number)))),
    ),
  klashe: () =>
    el(
      "span.pair",
      manySidedDie(12, 12),
      cardFront({ sign: "*", name: "multiply" }),
      manySidedDie(7, 12),
    ),
};
