// A game's tile on the home screen. Its picture is drawn by the game's own script, which is fetched
// after the tile appears.

import { icon } from "../core/art.js";
import { FIRST } from "../core/buttons.js";
import { button, el, fill } from "../core/dom.js";
import { fetchPart } from "../core/parts.js";

/** @import { Child, CommonAsk } from "../core/types.js" */
/** @import { Home } from "./types.js" */
/** @import { GameMenu } from "../generated.js" */

const plainPicture = () => el("span.plain-picture", icon("die"));

/**
 * Returns a function that gives a game's picture. Each is fetched once.
 * @param {CommonAsk} ask
 * @returns {(game: string) => HTMLElement}
 */
export function tilePictures(ask) {
  /** @type {Map<string, Promise<(() => Child) | null>>} */
  const parts = new Map();
  return (game) => {
    const node = el("span.picture", { "aria-hidden": true });
    if (!parts.has(game)) parts.set(game, fetchPart(ask, game, "tile"));
    parts.get(game)?.then((draw) => fill(node, (draw ?? plainPicture)()));
    return node;
  };
}

/** @type {(home: Home, menu: GameMenu) => HTMLElement} */
export function gameTile({ showSetUp, pictureOf }, { game, title, blurb }) {
  const content = [
    el("span.tile-window", pictureOf(game)),
    el("b", title),
    el("span.blurb.soft", blurb),
  ];
  return button(".tile.column", () => showSetUp(game), FIRST, content);
}
