// The teacher's choices for a room, wherever they are offered.

import { icon } from "../core/art.js";
import { button, setAttributes } from "../core/dom.js";
import { say } from "../core/words.js";

/** @import { RoomTable } from "./types.js" */
/** @import { IconName } from "../core/types.js" */
/** @import { Choose, WallView } from "../generated.js" */

/**
 * Lock, names, ranking and, before a deal, teams.
 * @param {RoomTable} table
 */
export function roomSwitches(table) {
  /** @type {[keyof Choose & keyof WallView, string, boolean][]} */
  const choices = [
    ["locked", "lock_room", true],
    ["check_names", "check_names", true],
    ["ranking", "class_goal", false],
    ["alone", "play_alone", true],
  ];
  const toggles = choices.map(([name, word, whenOn]) => {
    const flip = () => table.tell({ type: "Choose", [name]: !table.view[name] });
    return { name, whenOn, node: button(".choice", flip, say(word)) };
  });
  return {
    nodes: toggles.map(({ node }) => node),
    /** @param {WallView} view */
    update(view) {
      for (const { name, whenOn, node } of toggles) {
        setAttributes(node, { "aria-pressed": view[name] === whenOn });
        node.hidden =
          view[name] === null ||
          (name === "alone" && view.stage !== "lobby") ||
          (name === "ranking" && view.one_side);
      }
    },
  };
}

/** @param {RoomTable} table */
export function newClassButton(table) {
  const askFirst = () =>
    table.askFirst({
      title: say("new_class_sure"),
      consequence: say("new_class_means"),
      yes: say("new_class_yes"),
      action: () => table.tell({ type: "NewClass" }),
    });
  return button(".plain", askFirst, icon("tablet"), say("new_class"));
}

/** @param {RoomTable} table */
export function endingButtons(table) {
  const toLobby = () => table.tell({ type: "ToLobby" });
  const endGames = () =>
    table.askFirst({
      title: say("end_games_sure"),
      consequence: say("game_cannot_go_on"),
      yes: say("end_games_yes"),
      action: toLobby,
    });
  const closeRoom = () =>
    table.askFirst({
      title: say("close_room_sure"),
      consequence: say("code_stops_working"),
      yes: say("close_room_yes"),
      action: () => table.tell({ type: "CloseRoom" }),
    });
  return [
    button(".plain", endGames, icon("stop"), say("end_games")),
    newClassButton(table),
    button(".plain", closeRoom, icon("close"), say("close_room")),
  ];
}
