// A progress bar for a class's goal for the week, shown on the home screen and on a room's wall.

import { icon } from "../core/art.js";
import { el, setAttributes, setText } from "../core/dom.js";
import "./goal.css";

/** @import { WeekGoal } from "../generated.js" */

/**
 * Put `node` anywhere on a dark screen: it is as wide as it is given, and sized in ems. Call
 * `update` with each view's goal, from classroom/rewards/goals.py. With null it hides.
 * It needs no words in the kit.
 */
export function weekGoal() {
  const [title, progress, stars] = [el("bdi"), el("b"), el("span")];
  const track = el("div.week-track", { role: "img" }, el("div.week-done"));
  const prize = el("span.week-prize.inline", icon("star"), stars);
  const words = el("div.week-words.wrap", title, progress);
  const node = el("div.week-goal.inline", { hidden: "" }, el("div", words, track), prize);
  return {
    node,
    /** @param {WeekGoal | null} goal */
    update(goal) {
      node.hidden = !goal;
      if (!goal) return;
      setText(title, goal.title);
      setText(progress, goal.progress);
      setText(stars, goal.stars || "");
      node.classList.toggle("reached", goal.done >= goal.target);
      setAttributes(prize, { title: goal.kept, "aria-hidden": true });
      setAttributes(track, {
        "aria-label": goal.kept,
        "--to": Math.min(goal.done / goal.target, 1),
      });
    },
  };
}
