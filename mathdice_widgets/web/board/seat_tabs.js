// Tabs for players who share a small screen. It shows as many keypads as fit. If some don't, each
// player gets a tab, and the screen switches to the next player who still has to move.

import { badge, icon, seatColour } from "../core/art.js";
import { button, el, keepingFocus, press } from "../core/dom.js";
import { seatsHere } from "./seats.js";
import "./seat_tabs.css";

/** @import { Game, Shown, Table } from "./types.js" */
/** @import { Piece } from "../core/types.js" */

const PASSES_AFTER_MS = 900;

/**
 * `places` is a selector for the players' cards, in the order of their seats. The screen doesn't
 * switch away by itself from a card that contains `.stays`, which marks text to be read.
 * @template View
 * @typedef {{ places: string, hasToAct: (view: View, seat: number) => boolean }} Sharing
 */

/**
 * The layouts to try for `places` players, best first. Each shows `count` places at once, up to
 * `most`, in groups as equal as possible. Each count is tried at full size and then `squeezed`.
 * @type {(places: number, most: number) => { count: number, squeezed: boolean }[]}
 */
export function layoutsToTry(places, most) {
  const counts = Array.from({ length: places }, (_, groups) => Math.ceil(places / (groups + 1)));
  return [...new Set(counts)]
    .filter((count) => count <= most)
    .flatMap((count) => [false, true].map((squeezed) => ({ count, squeezed })));
}

/**
 * @template {Shown} View
 * @template Move
 * @param {Table<View, Move>} table
 * @param {Piece<View>} scene
 * @param {Sharing<View>} sharing
 * @returns {Piece<View>}
 */
function tabbed(table, scene, { places, hasToAct }) {
  /** @type {typeof hasToAct} */
  const isBusy = (view, seat) => hasToAct(view, seat) || Boolean(view.steps[seat]);
  const { node: whole } = scene;
  if (!(whole instanceof Element)) return scene;
  const nodes = [...whole.querySelectorAll(places)];
  if (nodes.length < 2) return scene;
  const seats = seatsHere(table.view);
  let [shown, passing, atOnce] = [0, 0, nodes.length];
  /** @param {number} place */
  const isShown = (place) => Math.floor(place / atOnce) === Math.floor(shown / atOnce);

  /** @param {number} chosen */
  function show(chosen) {
    clearTimeout(passing);
    shown = chosen;
    draw();
  }

  function draw() {
    strip.hidden = atOnce === nodes.length;
    strip.parentElement?.classList.toggle("tabbed", !strip.hidden);
    press(tabs, isShown);
    for (const [place, node] of nodes.entries()) node.classList.toggle("behind", !isShown(place));
  }

  /** @type {(stage: Element, place: number) => boolean} */
  function fits(stage, place) {
    shown = place;
    draw();
    const [room, box] = [stage, nodes[place]].map((node) => node.getBoundingClientRect());
    const bottom = box.bottom + stage.scrollTop;
    return box.left >= room.left && box.right <= room.right && bottom <= room.bottom;
  }

  /**
   * Try each layout until every card fits. The stylesheets set the smallest sizes, and say how a
   * `squeezed` scene saves space.
   * @param {number} most
   */
  const fit = (most) => {
    const [stage, chosen] = [whole.closest(".stage"), shown];
    if (!stage?.clientHeight) return;

    keepingFocus(table.screen, () => {
      for (const { count, squeezed } of layoutsToTry(nodes.length, most)) {
        atOnce = count;
        whole.classList.toggle("squeezed", squeezed);
        if (nodes.every((_, place) => fits(stage, place))) break;
      }
      shown = chosen;
      draw();
    });
  };

  function pass() {
    const inTurn = seats.map((_, step) => (shown + step) % seats.length);
    const toAct = inTurn.filter((place) => isBusy(table.view, seats[place]));
    const isRead = nodes.some((node, place) => isShown(place) && node.querySelector(".stays"));
    if (!toAct.length || toAct.some(isShown) || isRead) return;
    keepingFocus(table.screen, () => show(toAct[0]));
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
  const strip = el("div.seat-tabs", tabs);
  nodes[0].parentElement?.before(strip);
  strip.parentElement?.classList.add("shared");
  draw();
  const resizing = new ResizeObserver(() => fit(nodes.length));
  resizing.observe(table.screen);
  let acting = "";
  return {
    node: scene.node,
    update(view) {
      scene.update?.(view);
      const now = seats.map((seat) => isBusy(view, seat));
      if (acting === now.join()) return;
      acting = now.join();
      if (now.every(Boolean)) fit(atOnce); // New keys may need more room.
      for (const [place, tab] of tabs.entries()) tab.classList.toggle("acted", !now[place]);
      clearTimeout(passing);
      passing = setTimeout(pass, PASSES_AFTER_MS);
    },
    stop() {
      resizing.disconnect();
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
