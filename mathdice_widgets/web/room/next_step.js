// The big buttons at the foot of a room's screen that move the lesson on, such as Start or Play
// again.

import { icon } from "../core/art.js";
import { FIRST } from "../core/buttons.js";
import { button, el, redraws } from "../core/dom.js";
import { say } from "../core/words.js";

/** @import { RoomTable, Wall } from "./types.js" */
/** @import { Child, Control, IconName } from "../core/types.js" */
/** @import { Table } from "../board/types.js" */
/** @import { WallView } from "../generated.js" */

/** @typedef {{ room?: "deal" | "begin" | "again" | "move_on", game?: string | null }} Step */

/**
 * @template {WallView} View
 * @param {View} view
 * @param {Pick<Wall<View>, "nextStep"> | null} wall
 * @returns {Step}
 */
function nextStep(view, wall) {
  if (view.stage === "lobby") return view.guests.length ? { room: "deal" } : {};
  if (view.over) return { room: "again" };
  if (view.all_have_played) return { room: "move_on" };
  if (view.play && wall) return { game: wall.nextStep(view) };
  return view.tables.some((table) => !table.begun && !table.deserted) ? { room: "begin" } : {};
}

/**
 * @param {RoomTable} table
 * @param {Step["room"]} step
 */
function stepButtons(table, step) {
  /** @type {(action: () => unknown, picture: IconName, word: string) => Child} */
  const go = (action, picture, word) => button(".go.big", action, FIRST, icon(picture), say(word));
  const deal = () => table.tell({ type: "Deal", after: table.view.deals });
  if (step === "deal") return go(deal, "play", "start");
  if (step === "begin") return go(() => table.tell({ type: "StartTables" }), "play", "start_all");
  const another =
    table.view.home && button(".plain.big", table.goHome, icon("home"), say("another_game"));
  const askFirst = () =>
    table.askFirst({
      title: say("deal_anew_sure"),
      consequence: say("extra_games_end"),
      yes: say("deal_anew_yes"),
      action: deal,
    });
  return [another, go(step === "again" ? deal : askFirst, "again", "play_again")];
}

/**
 * @template {WallView} View
 * @template Move
 * @param {Table<View, Move>} table
 * @param {Wall<View, Move> | null} wall
 * @returns {Control<View>}
 */
export function onwardRow(table, wall) {
  const node = el("div.row.onward");
  const draw = redraws(node, (/** @type {Step} */ { room, game }) =>
    room ? stepButtons(table, room) : game && wall?.stepButtons(table, game),
  );
  return { node, update: (view) => draw(nextStep(view, wall)) };
}
