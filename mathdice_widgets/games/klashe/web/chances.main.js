// A widget for a lesson on probability. The class predicts which card causes the most ties
// (Klashes), lets computers play many games, and compares.

import { icon } from "../../../web/core/art.js";
import { CHART_SECONDS } from "../../../web/core/chart.js";
import { button, el, press, setText } from "../../../web/core/dom.js";
import { reportList } from "../../../web/core/report.js";
import { asWidget } from "../../../web/core/widget.js";
import { say } from "../../../web/core/words.js";

/** @import { ChancesSession, Predict, ShowExact, Simulate, StartAgain } from "./generated.js" */
/** @import { ScreenFor } from "../../../web/core/types.js" */

/** @type {Predict["guess"][]} */
const GUESSES = ["add", "subtract", "multiply", "divide", "all_alike"];

/** @type {ScreenFor<ChancesSession>} */
const chances = (root, ask) => {
  /** @param {Predict | Simulate | ShowExact | StartAgain} request */
  const send = (request) => () => ask(request, CHART_SECONDS);
  const guesses = GUESSES.map((guess) =>
    button(".choice", send({ type: "Predict", guess }), say(guess)),
  );
  const plays = /** @type {const} */ ([1, 10, 100]).map((count) =>
    button(
      ".go.repeats",
      send({ type: "Simulate", games: count }),
      icon("play"),
      say("play_games", { count }),
    ),
  );
  const exact = button(".plain", send({ type: "ShowExact" }), icon("eye"), say("show_exact"));
  const again = button(".plain", send({ type: "StartAgain" }), icon("again"), say("start_again"));
  const [status, reports] = [el("p", { role: "status" }), reportList(ask)];
  root.append(
    el(
      "div.part.warm-up",
      el("h2", say("predict")),
      el("div.row.wrap", guesses),
      el("div.row.wrap", plays, exact, again),
      status,
      reports.node,
    ),
  );
  return {
    update({ guess, games, most, sections }) {
      press(guesses, (place) => GUESSES[place] === guess);
      for (const node of plays) node.disabled = !guess;
      for (const node of [exact, again]) node.disabled = !games;
      const verdict =
        guess && most ? say("you_predicted", { guess: say(guess), most: say(most) }) : "";
      const next = say(guess ? "now_play" : "predict_first");
      setText(status, games ? `${say("games_so_far", { count: games })} ${verdict}` : next);
      reports.show(sections);
    },
    stop: reports.stop,
  };
};

export default asWidget(chances);
