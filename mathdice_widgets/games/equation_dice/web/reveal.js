// The end of a round: who wrote what, how each score adds up, and what nobody found.

import { mainButton } from "../../../web/board/frame.js";
import { fetchCharts } from "../../../web/board/race.js";
import { avatar, badge, icon, seatColour } from "../../../web/core/art.js";
import { button, el, fill } from "../../../web/core/dom.js";
import { present } from "../../../web/core/present.js";
import { printedSign, say } from "../../../web/core/words.js";
import { bonusMark } from "./bonus.js";
import { rolledDice } from "./tray.js";
import "../../../web/board/equations.css";
import "../../../web/board/place.css";
import "./pad.css";
import "./scenes.css";

/** @import { AnyRound, GameTable } from "./types.js" */
/** @import { Scored } from "./generated.js" */
/** @import { Child } from "../../../web/core/types.js" */

const LISTS_A_PAGE = 6;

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
    el("p.legend", el("span.equation.unique", icon("star"), say("unique")));
  const together = reveal.stars && el("h2", say("class_found", { count: reveal.equations }));
  const onward = say(view.winners ? "see_winner" : "see_race");
  /** A child may finish their steps over their own list, until the teacher goes on. */
  function goOn() {
    for (const [seat, steps] of table.view.steps.entries())
      if (steps) table.play({ type: "LeaveSteps" }, seat);
    table.goTo("race");
  }
  fetchCharts(table);
  return {
    node: el(
      "div.scene.reveal",
      el("div.row.summary", together, rolledDice(view.play), key),
      lists,
      pooled(reveal.pooled),
      missed(reveal.nobody_found, everyone.length),
      el(
        "div.row.onward",
        reveal.stars && written.length > 0 && more,
        mainButton(goOn, onward, icon("next")),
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
  /** @type {(equation: Scored, number: number) => Child} */
  const item = ({ text, unique, bonus: earned }, number) =>
    el(
      `li.equation${unique ? ".unique" : ""}`,
      { "--place": Math.min(number, 12), title: unique ? say("unique") : null },
      unique && icon("star"),
      text,
      bonusMark(earned),
    );
  /** @type {(label: string, sum: string) => Child} */
  const step = (label, sum) => el("li", el("span", label), el("b", sum));
  /** @param {boolean} unique */
  const kind = (unique) =>
    unique
      ? "unique_ones"
      : view.seats.length === 1 || view.play.bonus
        ? "correct_ones"
        : "shared_ones";
  return el(
    "div.card.revealed",
    { "--seat": seatColour(seat), "--place": place, "--many": equations.length, "data-seat": seat },
    el("div.head", badge(view, seat)),
    equations.length
      ? el("ul.equations", { tabindex: 0 }, equations.map(item))
      : found
        ? el("div.tally", avatar(seat, view.seats[seat]), el("b", say("found", { count: found })))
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
        el("li.points.aloud", say("points", { count: points })),
      ),
  );
}

/** @type {(equations: string[], ...heading: Child[]) => Child} */
function equationRow(equations, ...heading) {
  const items = equations.map((text) => el("li.equation", text));
  return items.length > 0 && el("div.missed", el("h2", heading), el("ul", items));
}

/** @param {string[]} equations */
export const pooled = (equations) => equationRow(equations, icon("check"), say("we_found"));

/** @type {(equations: string[], players: number) => Child} */
export const missed = (equations, players) =>
  equationRow(equations, icon("bulb"), say(players > 1 ? "nobody_found" : "also_there"));
