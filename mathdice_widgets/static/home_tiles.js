// The picture on each game's tile.

import { el } from "./dom.js";
import { cubeDie } from "./tray.js";

export const TILE_PICTURES = {
  equation_dice: () =>
    el(
      "span.example",
      [..."4+2=6"].map((sign, place) => (place % 2 ? el("b", sign) : cubeDie(sign, place))),
    ),
};
