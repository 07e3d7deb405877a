// Lists the unfinished games and open rooms, with buttons to carry each on or put it away.

import { icon } from "../core/art.js";
import { backButton, FIRST } from "../core/buttons.js";
import { button, el } from "../core/dom.js";
import { confirmInSheet } from "../core/overlays.js";
import { listed, say } from "../core/words.js";
import "./pages.css";

/** @import { Home } from "./types.js" */
/** @import { HomeView, OpenRoom, Unfinished } from "../generated.js" */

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
 * @param {Home} home
 * @param {OpenRoom | Unfinished} game
 */
function row({ screen, tell }, game) {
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
    confirmInSheet(screen, question, el("p", el("b", title), " · ", el("bdi", who)));
  }
  const putAway = { "aria-label": say("put_away"), title: say("put_away") };
  return el(
    "li",
    button(
      ".quiet",
      () => tell({ type: "CarryOn", game_id: id }),
      icon("play"),
      el(
        "span.names",
        el("b", say("carry_on", { game: title })),
        isRoom && game.topic && el("small", game.topic),
        el("small", el("bdi", who), game.topic && !isRoom && ` · ${game.topic}`),
        !isRoom && el("small", `${game.begun} · ${say("answers_so_far", { count: game.answers })}`),
      ),
    ),
    button(".quiet", askToPutAway, putAway, icon("close")),
  );
}

/**
 * @param {Home} home
 * @param {() => unknown} showAll
 */
export function newestUnfinished(home, showAll) {
  const { view } = home;
  const all = allUnfinished(view);
  // Rooms that nobody closed must not hide the game that was just left.
  const newestFirst = [
    ...new Set([...view.rooms.slice(0, 1), ...view.unfinished.slice(0, 1), ...all]),
  ];
  const shown = all.length > NEWEST ? newestFirst.slice(0, NEWEST - 1) : all;
  const count = all.length - shown.length;
  return el(
    "ul.unfinished.wrap",
    shown.map((game) => row(home, game)),
    count > 0 &&
      el("li", button(".quiet", showAll, say("more_unfinished", { count }), icon("next"))),
  );
}

/** @param {Home} home */
export function unfinishedPage(home) {
  const rows = allUnfinished(home.view).map((game) => row(home, game));
  const onward = el("div.row.onward", backButton(home.showGames, FIRST));
  return el("div.scene.all-unfinished", el("ul.unfinished.wrap.long-list", rows), onward);
}
