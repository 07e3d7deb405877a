// A progress bar of the class's points towards this game's goal, shown when nobody is ranked.

import { icon } from "../core/art.js";
import { el, setAttributes, setText } from "../core/dom.js";
import { say } from "../core/words.js";
import "../board/race.css";
import "./goal.css";

/** @import { Control } from "../core/types.js" */
/** @import { WallView } from "../generated.js" */

/** @returns {Control<WallView>} */
export function goalBar() {
  const words = el("h2");
  const node = el(
    "div.goal",
    words,
    el("div.track", el("div.run", el("span.goal-star.inline", icon("star")))),
  );
  return {
    node,
    update({ total, goal, ranking }) {
      node.hidden = ranking;
      setText(words, say(total >= goal ? "goal_reached" : "goal", { total, goal }));
      setAttributes(node, { "--to": Math.min(total / goal, 1), "--from": 0 });
    },
  };
}
