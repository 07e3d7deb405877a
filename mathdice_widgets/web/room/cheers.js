// Celebrations on a room's wall: a banner when a table does well or the class reaches a goal. One
// is shown at a time, with a pause after it, however many tables there are.

import { el, fill } from "../core/dom.js";
import { celebrate } from "../core/motion.js";
import { chime } from "../core/voice.js";
import { say } from "../core/words.js";
import { weekGoal } from "../rewards/goal.js";
import "./cheers.css";

/** @import { Cheer, TablesWall } from "./types.js" */
/** @import { Child } from "../core/types.js" */
/** @import { TableCard, WallView, WeekGoal } from "../generated.js" */

const SHOWN_MS = 3000;
const REST_MS = 5000;
/** A table's cheer is dropped if it has waited longer than this, since its moment has passed. */
const STALE_MS = 1500;
const SILENCE_MS = 15_000;
const CONFETTI_MS = 5000;

/** @param {HTMLElement} screen Where confetti falls. */
export function cheerBanner(screen) {
  const node = el("div.cheer", { role: "status" });
  /** @type {(Cheer & { at: number }) | null} */
  let waiting = null;
  let [timer, busy, soundedAt] = [0, false, -Infinity];
  /** @type {(action: () => unknown, delay: number) => void} */
  const then = (action, delay) => {
    clearTimeout(timer);
    timer = setTimeout(action, delay);
  };

  /** @param {Cheer} cheer */
  function show({ words, faces }) {
    busy = true;
    fill(node, el("p.inline", faces, el("b", words)));
    if (!faces) screen.append(celebrate());
    else if (performance.now() - soundedAt > SILENCE_MS) {
      soundedAt = performance.now();
      chime("yes");
    }
    then(rest, faces ? SHOWN_MS : CONFETTI_MS);
  }
  function rest() {
    fill(node);
    then(next, REST_MS);
  }
  function next() {
    busy = false;
    if (waiting && performance.now() - waiting.at < STALE_MS) show(waiting);
    waiting = null;
  }

  return {
    node,
    /**
     * Show the weightiest of these. One for the whole class interrupts whatever is showing.
     * @param {Cheer[]} cheers
     */
    offer(cheers) {
      const [best] = cheers.sort((one, other) => other.weight - one.weight);
      if (!best) return;
      if (busy && best.faces) waiting = { ...best, at: performance.now() };
      else show(best);
    },
    stop: () => clearTimeout(timer),
  };
}

/**
 * The class's goal for the week, along the foot of the wall. It cheers when the goal is reached.
 * @param {HTMLElement} screen
 */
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
      // Cheer only if it is the same class's goal as before. A child who joins can change the
      // class.
      const wasShort = before && before.group === week?.group && before.done < before.target;
      if (week && wasShort && week.done >= week.target)
        cheers.offer([{ words: `${week.title} · ${week.progress}`, weight: 1 }]);
      before = week;
    },
    stop: cheers.stop,
  };
}

const WEIGHTS = { finished: 50, allFinished: 100, goal: 200 };

/**
 * Find things to celebrate at the small tables, by comparing a view with the one before it.
 * @param {Pick<TablesWall, "cheer">} wall
 * @param {WallView} view
 * @param {WallView} before
 * @param {(card: TableCard) => Child} facesAt Draws the players at a table.
 */
export function newsSince(wall, view, before, facesAt) {
  /** @type {Cheer[]} */
  const news = [];
  for (const [number, card] of view.tables.entries()) {
    const was = before.tables[number];
    // A robot may play on at a table that its child has left.
    if (!was || was.over || was.deserted) continue;
    const finished = { words: say("finished"), weight: WEIGHTS.finished };
    const cheer = card.over ? finished : wall.cheer(card.play, was.play);
    if (!cheer) continue;
    const words = say("table_news", { number: number + 1, news: cheer.words });
    news.push({ words, weight: cheer.weight, faces: facesAt(card) });
  }
  if (view.over && news.length)
    news.push({
      words: say(view.today ? "today_done" : "well_played"),
      weight: WEIGHTS.allFinished,
    });
  const { total, goal, ranking } = view;
  if (!ranking && before.total < goal && total >= goal)
    news.push({ words: say("goal_reached", { total }), weight: WEIGHTS.goal });
  return news;
}
