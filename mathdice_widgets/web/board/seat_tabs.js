// A phone has room for one child's keys. Children who share it get a tab each, and it passes on.

import { badge, icon, seatColour } from "../core/art.js";
import { button, el, keepingFocus, press } from "../core/dom.js";
import "./seat_tabs.css";

/** @import { Game, Shown, Table } from "./types.js" */
/** @import { Piece } from "../core/types.js" */

const PASSES_AFTER_MS = 900;

/**
 * `places` selects the places of those who play at this screen, in the order of their seats.
 * A place that holds a `.stays` is being read, and is left only by a tap.
 * @template View
 * @typedef {{ places: string, hasToAct: (view: View, seat: number) => boolean }} Sharing
 */

/**
 * @template {Shown} View
 * @template Move
 * @param {Table<View, Move>} table
 * @param {Piece<View>} scene
 * @param {Sharing<View>} sharing
 * @returns {Piece<View>}
 */
function tabbed(table, scene, { places, hasToAct }) {
  const nodes = scene.node instanceof Element ? [...scene.node.querySelectorAll(places)] : [];
  if (nodes.length < 2) return scene;
  const seats = table.view.seats.flatMap(({ computer }, seat) => (computer ? [] : [seat]));
  let [shown, passing] = [0, 0];

  /** @param {number} chosen */
  function show(chosen) {
    clearTimeout(passing);
    shown = chosen;
    press(tabs, (place) => place === shown);
    for (const [place, node] of nodes.entries()) node.classList.toggle("behind", place !== shown);
  }

  function pass() {
    const inTurn = seats.map((_, step) => (shown + step) % seats.length);
    const next = inTurn.find((place) => hasToAct(table.view, seats[place]));
    if (next === undefined || nodes[shown].querySelector(".stays")) return;
    keepingFocus(table.screen, () => show(next));
  }

  const tabs = seats.map((seat, place) =>
    button(
      ".choice",
      () => show(place),
      { "--seat": seatColour(seat), "aria-label": table.view.seats[seat].name },
      badge(table.view, seat),
      icon("check"),
    ),
  );
  nodes[0].parentElement?.before(el("div.seat-tabs", tabs));
  show(0);
  let acting = "";
  return {
    node: scene.node,
    update(view) {
      scene.update?.(view);
      const now = seats.map((seat) => hasToAct(view, seat));
      if (acting === now.join()) return;
      acting = now.join();
      for (const [place, tab] of tabs.entries()) tab.classList.toggle("acted", !now[place]);
      clearTimeout(passing);
      passing = setTimeout(pass, PASSES_AFTER_MS);
    },
    stop() {
      clearTimeout(passing);
      scene.stop?.();
    },
  };
}

/**
 * @template {Shown} View
 * @template Move
 * @param {Game<View, Move>} game
 * @param {Sharing<View>} sharing
 * @returns {Game<View, Move>}
 */
export const withSeatTabs = (game, sharing) => ({
  ...game,
  scene(view, stage, table) {
    const [key, build] = game.scene(view, stage, table);
    return [key, () => tabbed(table, build(table), sharing)];
  },
});
