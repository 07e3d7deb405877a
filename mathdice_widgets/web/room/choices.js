// The teacher's switches and buttons for a room, which the lobby and the menu share.

import { icon } from "../core/art.js";
import { button, setAttributes } from "../core/dom.js";
import { say } from "../core/words.js";

/** @import { RoomTable } from "./types.js" */
/** @import { IconName } from "../core/types.js" */
/** @import { Choose, WallView } from "../generated.js" */

/**
 * The switches that lock the room, check typed names, hide the ranking and turn teams off.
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

/**
 * A button that asks "Are you sure?" and then sends a request. `words` name the button's label, the
 * question, its consequence and the answer yes.
 * @param {RoomTable} table
 * @param {IconName} picture
 * @param {"NewClass" | "ToLobby" | "CloseRoom"} type
 * @param {string[]} words
 */
function confirmingButton(table, picture, type, words) {
  const [label, title, consequence, yes] = words.map((word) => say(word));
  const action = () => table.tell({ type });
  return button(
    ".plain",
    () => table.askFirst({ title, consequence, yes, action }),
    icon(picture),
    label,
  );
}

const NEW_CLASS = ["new_class", "new_class_sure", "new_class_means", "new_class_yes"];
const END_GAMES = ["end_games", "end_games_sure", "game_cannot_go_on", "end_games_yes"];
const CLOSE_ROOM = ["close_room", "close_room_sure", "code_stops_working", "close_room_yes"];

/** @param {RoomTable} table */
export const newClassButton = (table) => confirmingButton(table, "tablet", "NewClass", NEW_CLASS);

/** @param {RoomTable} table */
export const endingButtons = (table) => [
  confirmingButton(table, "stop", "ToLobby", END_GAMES),
  newClassButton(table),
  confirmingButton(table, "close", "CloseRoom", CLOSE_ROOM),
];
