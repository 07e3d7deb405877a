// Klashe by two halves of a class with whiteboards. Once the card is turned, everybody writes, and
// the teacher taps what they see.

import { mainButton } from "../../../web/board/frame.js";
import { startScene } from "../../../web/board/race.js";
import { likelyAnswers } from "../../../web/board/whiteboards.js";
import { widthOf } from "../../../web/core/answer.js";
import { badge, icon, seatColour } from "../../../web/core/art.js";
import { button, el, redraws, setText } from "../../../web/core/dom.js";
import { present } from "../../../web/core/present.js";
import { grouped, say, unbroken } from "../../../web/core/words.js";
import { picture } from "../../../web/pictures/picture.js";
import { diceFor, manySidedDie, starDie, turningCard } from "./pieces.js";
import { isTrueOrFalse, puzzleCard } from "./puzzle.js";
import "../../../web/board/place.css";
import "./halves.css";

/** @import { GameTable, GameView } from "./types.js" */
/** @import { Help } from "./generated.js" */
/** @import { Child, Piece } from "../../../web/core/types.js" */

/**
 * @param {GameTable} table
 * @param {number} seat
 */
function half(table, seat) {
  const { view } = table;
  const { question, puzzle, faces, dice, stars } = view.play.places[seat];
  const total = view.standings.shown.find((one) => one.seat === seat)?.total ?? 0;
  const asked = grouped(
    question?.includes("□") || isTrueOrFalse(puzzle) ? present(question) : `${question} = □`,
  );
  const likely = likelyAnswers((answer, seen) =>
    table.move({ type: "See", answer, seen, player: seat }),
  );
  const askSteps = () => table.move({ type: "AskSteps" }, seat);
  const steps = button(".plain", askSteps, icon("bulb"), say("class_steps"));
  const [shown, thrown] = [el("div.half-teaching", { role: "status" }), el("div.pair")];
  thrown.append(
    ...(faces.length ? faces : (dice ?? [])).flatMap((one) =>
      diceFor(String(one), view.play.sides),
    ),
    ...(stars ? [starDie(stars)] : []),
  );
  const draw = redraws(shown, (/** @type {Pick<Help, "words" | "pictures">} */ help) => [
    help.pictures.map((one) => picture(one)),
    help.words && el("p.aloud", unbroken(grouped(help.words))),
  ]);
  const node = el(
    "div.card.place.half",
    { "data-seat": seat, "--seat": seatColour(seat) },
    el("div.head", badge(view, seat), el("span.count", icon("star"), el("b", total))),
    puzzleCard(table, puzzle),
    question !== "□" &&
      el("b.half-question.aloud", { "--letters": widthOf(asked) }, unbroken(asked)),
    el("div.half-middle", thrown, shown),
    el("div.half-buttons", likely.node, steps),
  );
  /** @param {GameView} now */
  function update({ play }) {
    const { help, likely: answers } = play.places[seat];
    draw({ words: help?.words ?? null, pictures: help?.pictures ?? [] });
    thrown.hidden = Boolean(help?.words || puzzle);
    steps.hidden = !help?.can_hint;
    likely.update(answers);
  }
  return { node, update };
}

/** @param {GameTable} table */
export function halvesReady({ view, move }) {
  const { sides, earning, left_out } = view.play;
  /** @type {(drawn: Child, word: string) => Child} */
  const step = (drawn, word) =>
    el("li.aloud", el("div.pair", { "aria-hidden": true }, drawn), say(word));
  const dice = [6, 5].map((number) => manySidedDie(number, sides));
  const steps = el(
    "ul.steps",
    step(dice, "halves_roll"),
    step(el("b.worth", icon("pencil")), "everybody_writes"),
    earning
      ? step(starDie(6), "halves_stars")
      : step(el("b.worth", icon("crown")), "klashe_step_win"),
  );
  const start = () => move({ type: "Next" });
  const shown = el("div.klashe.stack", steps, left_out && el("p.left-out", left_out));
  return startScene(view, shown, mainButton(start, icon("play"), say("begin")));
}

/**
 * @param {GameTable} table
 * @returns {Piece<GameView>}
 */
export function halvesScene(table) {
  const { play } = table.view;
  const halves = [...play.places.keys()]
    .filter((seat) => play.places[seat].playing)
    .map((seat) => half(table, seat));
  const [heading, line] = [el("h2.aloud"), el("p.aloud")];
  const onward = el("div.row.onward");
  /** @type {(up: boolean) => () => unknown} */
  const boards = (up) => () => table.move({ type: "HoldUp", up });
  const drawOnward = redraws(onward, (/** @type {boolean} */ up) =>
    up
      ? [
          button(".plain.big", boards(false), icon("again"), say("boards_again")),
          mainButton(() => table.move({ type: "ShowAnswers" }), say("show_answers"), icon("next")),
        ]
      : mainButton(boards(true), icon("eye"), say("boards_up")),
  );
  const swapped = play.card?.switch && !play.klashes && !play.earning;
  return {
    node: el(
      "div.scene.in-play.klashe.by-halves",
      el(
        "div.dealer",
        el("div.turned", turningCard(present(play.card))),
        el("div.banner", { role: "status" }, heading, line),
      ),
      el(
        "div.both-halves",
        halves.map(({ node }) => node),
      ),
      onward,
    ),
    update(view) {
      const up = view.play.boards_up;
      setText(heading, say(up ? "what_do_you_see" : "everybody_writes"));
      setText(line, up ? say("tap_what_you_see") : swapped ? say("dice_swapped") : "");
      for (const one of halves) one.update(view);
      drawOnward(up);
    },
  };
}
