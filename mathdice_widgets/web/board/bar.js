// The bar along the top of a game, with its title and buttons, and the teacher's menu that it
// opens.

import { icon } from "../core/art.js";
import { control, toggleFullScreen } from "../core/controls.js";
import { button, el, setText } from "../core/dom.js";
import { say } from "../core/words.js";

/** @import { Game, Shown, Table } from "./types.js" */

/**
 * @template {Shown} View
 * @template Move
 * @param {HTMLElement} root
 * @param {Table<View, Move>} table
 * @param {Game<View, Move>} game
 * @param {boolean} onDevice
 * @param {HTMLElement[]} extras
 */
export function topBar(root, table, game, onDevice, extras) {
  const [heading, remark] = [el("h1"), el("span.remark")];
  /** @type {typeof control<View>} */
  const own = control;
  // A game that is left at a station can't be resumed, so a station asks first.
  const leave = () =>
    table.view.station && !table.view.winners
      ? table.askFirst({
          title: say("stop_sure"),
          consequence: say("game_cannot_go_on"),
          yes: say("stop_yes"),
          action: table.goHome,
        })
      : table.goHome();
  const home = own("home", "home", leave, (view) => ({ hidden: !view.home }));
  const pause = () => table.tell({ type: "Pause", paused: true });
  const noFullScreen = () => ({ hidden: !document.fullscreenEnabled });
  const full = own("full", "full_screen", () => toggleFullScreen(root), noFullScreen);
  const menu = own(
    "menu",
    "teacher",
    () => (game.openMenu ?? openTeachersMenu)(table, game),
    ({ challenge, station }) => ({ hidden: Boolean(challenge || station) }),
  );
  const teachers = () => [
    ...(game.controls?.(table) ?? []),
    own("pause", "pause", pause, (view) => ({
      hidden: view.live ? view.paused || view.over || view.stage !== "playing" : !view.running,
    })),
    menu,
    full,
  ];
  const controls = [...(game.ownControls?.(table) ?? []), ...(onDevice ? [] : teachers())];
  for (const { node } of [home, menu, full]) node.classList.add("bare");
  full.node.classList.add("if-room");
  const nodes = controls.map(({ node }) => node);
  nodes.splice(onDevice ? nodes.length : -2, 0, ...extras);
  return {
    node: el("div.bar", home.node, el("div.title", heading, remark), el("div.controls", nodes)),
    /** @param {View} view */
    update(view) {
      const [title, more] = game.title(view);
      setText(heading, title);
      setText(remark, more);
      for (const each of [home, ...controls]) each.update(view);
    },
  };
}

/**
 * @template {Shown} View
 * @template Move
 * @param {Table<View, Move>} table
 * @param {Game<View, Move>} game
 */
function openTeachersMenu(table, game) {
  const own = game.menu?.(table);
  const startOver = () =>
    table.view.winners
      ? table.playAgain()
      : table.askFirst({
          title: say("new_game_sure"),
          consequence: say("game_cannot_go_on"),
          yes: say("new_game_yes"),
          action: table.playAgain,
        });
  const buttons = el(
    "div.row",
    button(".plain", startOver, icon("again"), say("new_game")),
    button(".go", table.closeSheet, { "data-first": "" }, say("close")),
  );
  table.open(say("teacher"), { node: el("div.stack", own?.node, buttons), update: own?.update });
}
