// The end of a round: who wrote what, how each score adds up, and what nobody found.

import { mainButton } from "../../../web/board/frame.js";
import { fetchCharts } from "../../../web/board/race.js";
import { avatar, badge, icon, seatColour, setMood } from "../../../web/core/art.js";
import { button, el, fill } from "../../../web/core/dom.js";
import { flourish } from "../../../web/core/motion.js";
import { present } from "../../../web/core/present.js";
import { chime } from "../../../web/core/voice.js";
import { printedSign, say } from "../../../web/core/words.js";
import { bonusMark } from "./bonus.js";
import { meeting } from "./discoveries.js";
import { rolledDice } from "./tray.js";
import "../../../web/board/equations.css";
import "../../../web/board/place.css";
import "./pad.css";
import "./scenes.css";

/** @import { AnyRound, GameTable } from "./types.js" */
/** @import { Scored } from "./generated.js" */
/** @import { Child } from "../../../web/core/types.js" */

const LISTS_A_PAGE = 6;
const MOST_FACES = 3;

/**
 * Play a reveal, which any tap skips. It chimes as the first unique equation turns over.
 * @param {HTMLElement} scene
 */
export function unveil(scene) {
  const first = scene.querySelector(":is(.meeting, .revealed) .unique");
  first?.addEventListener("animationstart", () => chime("shine"));
  flourish(scene);
  return scene;
}

/** @param {GameTable} table */
export function revealScene(table) {
  const { view } = table;
  const reveal = present(view.play.reveal);
  const lists = el("div.lists");
  /** @type {(seats: number[], scored: boolean) => void} */
  const showLists = (seats, scored) => {
    lists.dataset.count = String(seats.length);
    fill(
      lists,
      seats.map((seat, place) => revealedList(view, seat, place, scored)),
    );
  };
  const everyone = [...view.seats.keys()];
  showLists(reveal.stars ?? everyone, true);

  // A large class sees only the best lists' scores. The others can be paged through for discussion.
  const written = everyone.filter((seat) => reveal.lists[seat].equations.length);
  let from = 0;
  const nextPage = () => {
    showLists(written.slice(from, from + LISTS_A_PAGE), false);
    from = from + LISTS_A_PAGE < written.length ? from + LISTS_A_PAGE : 0;
    fill(more, say("more_lists"));
  };
  const more = button(".plain.big", nextPage, say("every_list"));
  const key =
    everyone.length > 1 &&
    !reveal.pooled.length &&
    el("h2", el("span.equation.unique", icon("star"), say("unique")));
  const together = reveal.stars && classFound(reveal.equations);
  const ending = everyone.length > 1 ? "see_winner" : "see_scores";
  const onward = say(view.winners ? ending : "see_race");
  /** A child may finish their steps over their own list, until the teacher goes on. */
  function goOn() {
    for (const [seat, steps] of table.view.steps.entries())
      if (steps) table.play({ type: "LeaveSteps" }, seat);
    table.goTo("race");
  }
  fetchCharts(table);
  return {
    node: unveil(
      el(
        "div.scene.equation-dice.reveal",
        el("div.row.summary", together, rolledDice(view.play), key),
        lists,
        meeting(reveal.pooled),
        missed(reveal.nobody_found, everyone.length),
        el(
          "div.row.onward",
          reveal.stars && written.length > 0 && more,
          mainButton(goOn, onward, icon("next")),
        ),
      ),
    ),
  };
}

/**
 * @param {AnyRound} view
 * @param {number} seat
 * @param {number} place
 * @param {boolean} scored
 */
export function revealedList(view, seat, place, scored) {
  const { lists, hinted } = present(view.play.reveal);
  const { count: found, equations, groups, bonus, topic_bonus, points, skipped } = lists[seat];
  /** Each of the others who wrote it comes over from their own list. @param {number} other */
  const face = (other) =>
    el("span.inline", { "--side": Math.sign(other - seat) }, avatar(other, view.seats[other]));
  /** @param {Scored} equation */
  function company({ lists: count, also }) {
    const words = say("on_lists", { count });
    return also.length === count - 1 && also.length <= MOST_FACES
      ? el("span.faces", { role: "img", "aria-label": words }, also.map(face))
      : el("span.faces.count", words);
  }
  /** @type {(equation: Scored, number: number) => Child} */
  const item = ({ text, unique, bonus: earned, lists: count }, number) =>
    el(
      `li.equation${unique ? ".unique" : ""}`,
      { "--place": Math.min(number, 12), title: unique ? say("unique") : null },
      unique && icon("star"),
      text,
      bonusMark(earned),
      count > 1 && company(equations[number]),
    );
  /** @type {(label: string, sum: string) => Child} */
  const step = (label, sum) => el("li.row", el("span", label), el("b", sum));
  /** @param {boolean} unique */
  const kind = (unique) =>
    unique
      ? "unique_ones"
      : view.seats.length === 1 || view.play.bonus
        ? "correct_ones"
        : "shared_ones";
  const head = el("div.head", badge(view, seat));
  if (points) setMood(head, "cheer");
  return el(
    "div.card.revealed",
    { "--seat": seatColour(seat), "--place": place, "--many": equations.length, "data-seat": seat },
    head,
    equations.length
      ? el("ul.wrap.equations", { tabindex: 0 }, equations.map(item))
      : found
        ? el("h2.nothing", say("found", { count: found }))
        : el("p.nothing", say(skipped ? "sitting_out" : "none_this_time")),
    scored &&
      el(
        "ul.sum",
        groups.map(({ count, each, unique }) =>
          step(
            say(each ? kind(unique) : "hinted_ones"),
            `${count} ${printedSign("*")} ${each} = ${count * each}`,
          ),
        ),
        topic_bonus > 0 && step(say("topic_bonus"), `+ ${topic_bonus}`),
        bonus > 0 && step(say(hinted ? "most_unaided" : "most"), `+ ${bonus}`),
        el("li.row.points.aloud", say("points", { count: points })),
      ),
  );
}

/** @param {number} count */
export const classFound = (count) =>
  el("h2", count ? say("class_found", { count }) : say("tricky_dice"));

/** @type {(equations: string[], players: number) => Child} */
export function missed(equations, players) {
  const items = equations.map((text) => el("li.equation", text));
  const heading = el("h2", icon("bulb"), say(players > 1 ? "nobody_found" : "also_there"));
  return items.length > 0 && el("div.missed", heading, el("ul", items));
}
