// How many children have answered a question, or have finished a quiz.

import { el, redraws } from "../../../web/core/dom.js";
import { say } from "../../../web/core/words.js";
import "./quiz.css";

/** @import { GameView } from "./types.js" */
/** @import { Child } from "../../../web/core/types.js" */

/**
 * The dots fill from the left, so none of them is any one child's.
 * @type {(word: string, count: number, all: number) => Child}
 */
export const soFar = (word, count, all) =>
  el(
    "div.so-far",
    el("h2", { role: "status" }, say(word, { count, all })),
    el(
      "div.row.wrap",
      Array.from({ length: all }, (_, place) => el(place < count ? "i.disc.lit" : "i.disc")),
    ),
  );

/**
 * @template {GameView} View
 * @param {{ node: Child, update?: (view: View) => unknown }} onward
 */
export function tallyScene(onward) {
  const tally = el("div.quiz-tally.stack");
  /** @param {{ play: GameView["play"], over: boolean, today: boolean }} now */
  const content = ({ play: { finished, expected, seconds, subject }, over, today }) => [
    (seconds || subject) && el("p.subject.label.on-sky", seconds ? say("only_practice") : subject),
    soFar("have_finished", finished, expected),
    el(
      "p",
      say(over ? (today ? "today_done" : "quiz_over") : seconds ? "eyes_on_own" : "work_alone"),
    ),
  ];
  const draw = redraws(tally, content);
  return {
    node: el("div.scene.quiz.ready", tally, onward.node),
    /** @param {View} view */
    update(view) {
      draw({ play: view.play, over: Boolean(view.winners), today: view.today });
      onward.update?.(view);
    },
  };
}
