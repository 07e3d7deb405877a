// The games and rooms that can be carried on.

import { icon } from "../core/art.js";
import { button, el } from "../core/dom.js";
import { openSheet, questionBody } from "../core/overlays.js";
import { listed, say } from "../core/words.js";
import "./unfinished.css";

/** @import { CarryOn, HomeView, OpenRoom, PutAway, Unfinished } from "../generated.js" */

/** @typedef {(request: CarryOn | PutAway) => unknown} Tell */

const NEWEST = 3;

/** @param {HomeView} view */
export const allUnfinished = (view) => [...view.rooms, ...view.unfinished];

/** @param {string[]} names */
export function playersIn(names) {
  const shown = names.slice(0, 3);
  const count = names.length - shown.length;
  return count ? say("and_more", { names: shown.join(", "), count }) : listed(shown);
}

/**
 * @param {HTMLElement} screen
 * @param {OpenRoom | Unfinished} game
 * @param {Tell} tell
 * @param {boolean} dated
 */
function row(screen, game, tell, dated) {
  const { id, title } = game;
  const isRoom = "code" in game;
  const who = isRoom ? say("room_with_code", { code: game.code }) : playersIn(game.names);
  function askToPutAway() {
    const question = {
      title: say(isRoom ? "close_room_sure" : "put_away_sure"),
      consequence: say(isRoom ? "code_stops_working" : "game_cannot_go_on"),
      yes: say(isRoom ? "close_room_yes" : "put_away_yes"),
      action: () => tell({ type: "PutAway", game_id: id }),
    };
    const close = openSheet(screen, question.title, [
      el("p", el("b", title), " · ", el("bdi", who)),
      questionBody(question, () => close()),
    ]);
  }
  return el(
    "li",
    button(
      ".quiet",
      () => tell({ type: "CarryOn", game_id: id }),
      icon("play"),
      el(
        "span.names",
        el("b", say("carry_on", { game: title })),
        "topic" in game && game.topic && el("small", game.topic),
        el("small", who),
        dated && !isRoom && el("small", game.begun),
      ),
    ),
    button(
      ".quiet",
      askToPutAway,
      { "aria-label": say("put_away"), title: say("put_away") },
      icon("close"),
    ),
  );
}

/**
 * @param {HTMLElement} screen
 * @param {HomeView} view
 * @param {Tell} tell
 * @param {() => unknown} showAll
 */
export function newestUnfinished(screen, view, tell, showAll) {
  const all = allUnfinished(view);
  // Rooms that nobody closed must not hide the game that was just left.
  const newestFirst = [
    ...new Set([...view.rooms.slice(0, 1), ...view.unfinished.slice(0, 1), ...all]),
  ];
  const shown = all.length > NEWEST ? newestFirst.slice(0, NEWEST - 1) : all;
  const count = all.length - shown.length;
  return el(
    "ul.unfinished",
    shown.map((game) => row(screen, game, tell, false)),
    count > 0 &&
      el("li", button(".quiet", showAll, say("more_unfinished", { count }), icon("next"))),
  );
}

/**
 * @param {HTMLElement} screen
 * @param {HomeView} view
 * @param {Tell} tell
 * @param {() => unknown} back
 */
export function unfinishedPage(screen, view, tell, back) {
  return el(
    "div.scene.all-unfinished",
    el(
      "ul.unfinished",
      allUnfinished(view).map((game) => row(screen, game, tell, true)),
    ),
    el(
      "div.row.onward",
      button(".plain.big", back, { "data-first": "" }, icon("back"), say("back")),
    ),
  );
}
