// Equation Dice: which scene to show, and the teacher's controls.

import { icon } from "./art.js";
import { control } from "./bar.js";
import { button } from "./dom.js";
import { readingScene } from "./equation_dice_reading.js";
import { revealScene } from "./equation_dice_reveal.js";
import { writingScene } from "./equation_dice_round.js";
import { readyScene, rollButtons } from "./equation_dice_start.js";
import { raceScene } from "./race.js";
import { seatList, skipList } from "./skipping.js";
import { say } from "./words.js";

function equationRace(table) {
  const { target, reveal } = table.view.play;
  return raceScene(table, {
    target,
    notice: reveal.play_off && say("play_off"),
    before: button(".plain.big", () => table.goTo("reveal"), icon("back"), say("the_lists")),
    buttons: rollButtons(table, "next_round"),
  });
}

export const EQUATION_DICE = {
  title({ play: { round, rounds, target, last_round, overtime }, winners }) {
    if (overtime) return [say("round", { round }), say("extra_time")];
    const goal = last_round ? say("last_round_on") : target ? say("first_to", { target }) : "";
    if (!round) return [say("ready"), goal];
    return [say(rounds ? "round_of" : "round", { round, rounds }), winners ? "" : goal];
  },

  controls(table) {
    const move = (type) => () => table.move({ type });
    const toggleLast = () => table.move({ type: "LastRound", last: !table.view.play.last_round });
    const finish = async () => {
      await table.move({ type: "LastRound" });
      table.goTo("race");
    };
    return [
      control(null, "add_time", move("AddTime"), ({ play, challenge }) => ({
        hidden: play.ends_at === null || Boolean(challenge),
      })),
      control("stop", "end_round", move("EndRound"), ({ play }) => ({
        hidden: play.phase !== "writing",
      })),
      control("flag", "last_round", toggleLast, ({ play, challenge }) => ({
        hidden: play.phase === "reveal" || Boolean(challenge),
        pressed: play.last_round,
      })),
      control("flag", "finish_here", finish, ({ play, winners, challenge }) => ({
        hidden: play.phase !== "reveal" || Boolean(winners || challenge),
      })),
    ];
  },

  menu(table) {
    const has = (what) => (view, seat) => view.play.places[seat][what];
    const giveTime = (player, given) => ({ type: "GiveTime", player, given });
    const lists = [
      skipList(table, "skip_title", has("skipped")),
      seatList(table, "more_time_title", "", has("more_time"), giveTime),
    ];
    return {
      node: lists.map((list) => list.node),
      update: (view) => lists.map((list) => list.update(view)),
    };
  },

  scene({ play, turn, winners }, stage) {
    if (play.phase === "reveal" && stage === "race")
      return [`race ${turn} ${winners}`, equationRace];
    const scenes = { writing: writingScene, reading: readingScene, reveal: revealScene };
    return [turn, scenes[play.phase] ?? readyScene];
  },
};
