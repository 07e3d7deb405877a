// How many have finished a quiz. The dots fill from the left, so none of them is any one child's.

import { el, redraws } from "../../../web/core/dom.js";
import { say } from "../../../web/core/words.js";
import "./quiz.css";

/** @import { GameView } from "./types.js" */
/** @import { Child } from "../../../web/core/types.js" */

/**
 * @template {GameView} View
 * @param {{ node: Child, update?: (view: View) => unknown }} onward
 */
export function tallyScene(onward) {
  const tally = el("div.quiz-tally");
  /** @param {{ play: GameView["play"], over: boolean, today: boolean }} now */
  const content = ({ play: { finished, expected, seconds, subject }, over, today }) => [
    (seconds || subject) && el("p.subject", seconds ? say("only_practice") : subject),
    el("h2", { role: "status" }, say("have_finished", { count: finished, all: expected })),
    el(
      "div.wrap",
      Array.from({ length: expected }, (_, place) => el(place < finished ? "i.lit" : "i")),
    ),
    el(
      "p",
      say(over ? (today ? "today_done" : "quiz_over") : seconds ? "eyes_on_own" : "work_alone"),
    ),
  ];
  const draw = redraws(tally, content);
  return {
    node: el("div.scene.ready", tally, onward.node),
    /** @param {View} view */
    update(view) {
      draw({ play: view.play, over: Boolean(view.winners), today: view.today });
      onward.update?.(view);
    },
  };
}
