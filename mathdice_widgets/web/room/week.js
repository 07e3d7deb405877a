// The class's goal for the week, along the foot of the wall in every game.

import { el } from "../core/dom.js";
import { weekGoal } from "../rewards/goal.js";
import { cheerBanner } from "./cheers.js";
import "./week.css";

/** @import { WallView, WeekGoal } from "../generated.js" */

/** @param {HTMLElement} screen */
export function weekStrip(screen) {
  const [goal, cheers] = [weekGoal(), cheerBanner(screen)];
  const node = el("div.week-strip", goal.node, cheers.node);
  /** @type {WeekGoal | null} */
  let before = null;
  return {
    node,
    /** @param {WallView} view */
    update({ week, stage }) {
      node.hidden = !week || stage === "closed";
      node.classList.toggle("at-rest", stage === "lobby");
      goal.update(week);
      // A child who joins can change whose goal it is, and that is no news.
      const wasShort = before && before.group === week?.group && before.done < before.target;
      if (week && wasShort && week.done >= week.target)
        cheers.offer([{ words: `${week.title} · ${week.progress}`, weight: 1 }]);
      before = week;
    },
    stop: cheers.stop,
  };
}
