// The teacher's choices for a room, wherever they are offered.

import { icon } from "./art.js";
import { button, el, setAttributes, setText } from "./dom.js";
import { rollButtons } from "./equation_dice_start.js";
import { say } from "./words.js";

const FIRST_MOVES = { ten_tower: "Start", klashe: "Next" };

/** Lock, ranking and, before a deal, teams. */
export function roomSwitches(table) {
  const toggles = [
    ["locked", "lock_room", true],
    ["ranking", "class_goal", false],
    ["alone", "play_alone", true],
  ].map(([name, word, whenOn]) => {
    const flip = () => table.tell({ type: "Choose", [name]: !table.view[name] });
    return { name, whenOn, node: button(".choice", flip, say(word)) };
  });
  return {
    nodes: toggles.map(({ node }) => node),
    update(view) {
      for (const { name, whenOn, node } of toggles) {
        setAttributes(node, { "aria-pressed": view[name] === whenOn });
        node.hidden = name === "alone" && (view.alone === null || view.stage !== "lobby");
      }
    },
  };
}

/** A button that must be tapped twice. */
function sureButton(picture, word, action) {
  const label = el("span", say(word));
  let sure = false;
  const tapped = () => {
    if (sure) action();
    sure = !sure;
    setText(label, say(sure ? "sure" : word));
  };
  return button(".plain", tapped, icon(picture), label);
}

export const endingButtons = (table) => [
  sureButton("stop", "end_games", () => table.tell({ type: "ToLobby" })),
  sureButton("close", "close_room", () => table.tell({ type: "CloseRoom" })),
];

/** What would move the lesson on just now. */
export function nextStep({ stage, over, play, tables, guests }) {
  if (stage === "lobby") return guests.length ? "deal" : null;
  if (over) return "again";
  if (play) return { ready: "roll", reveal: "next_round" }[play.phase] ?? null;
  return tables.some((table) => !table.begun) ? "begin" : null;
}

export function nextStepButtons(table, step) {
  const go = (action, picture, word) =>
    button(".go.big", action, { "data-first": "" }, icon(picture), say(word));
  const deal = () => table.tell({ type: "Deal", after: table.view.deals });
  if (step === "deal") return go(deal, "play", "start");
  if (step === "begin")
    return go(() => table.move({ type: FIRST_MOVES[table.view.game] }), "play", "start_all");
  if (step !== "again") return step && rollButtons(table, step);
  const another =
    table.view.home && button(".plain.big", table.goHome, icon("home"), say("another_game"));
  return [another, go(deal, "again", "play_again")];
}
