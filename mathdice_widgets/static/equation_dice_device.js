// Equation Dice on a pupil's own device. The round is the board's; what is round it is smaller.

import { badge } from "./art.js";
import { el } from "./dom.js";
import { EQUATION_DICE } from "./equation_dice_game.js";
import { missed, revealedList } from "./equation_dice_reveal.js";
import { writingScene } from "./equation_dice_round.js";
import { howToPlay } from "./equation_dice_start.js";
import { winnerBanner } from "./race.js";
import { say } from "./words.js";

const deviceReady = ({ view }) => ({
  node: el(
    "div.scene.ready",
    el("ul.line-up", el("li", badge(view, view.you))),
    howToPlay(view),
    el("h2", say("watch_the_board")),
  ),
});

const deviceReveal = ({ view }) => ({
  node: el(
    "div.scene.reveal",
    view.winners && winnerBanner(view),
    el("div.lists", revealedList(view, view.you, 0, true)),
    el("h2.notice", say("so_far", { count: view.own_total })),
    missed(view.play.reveal.nobody_found, view.seats.length),
  ),
});

export const EQUATION_DICE_ON_A_DEVICE = {
  title: EQUATION_DICE.title,
  scene({ play, turn, winners, seats, you }) {
    const scenes = { writing: writingScene, reveal: deviceReveal };
    return [JSON.stringify([turn, winners, seats[you]]), scenes[play.phase] ?? deviceReady];
  },
};
