// The card that asks a player their question in Ten Tower. In a race each player has a card.
// Otherwise one card goes from player to player.

import { playsHere } from "../../../web/board/seats.js";
import { badge, icon, seatColour, setMood } from "../../../web/core/art.js";
import { button, el, redraws, setAttributes, setText } from "../../../web/core/dom.js";
import { say } from "../../../web/core/words.js";
import { towerHand } from "./hand.js";
import { block } from "./pieces.js";
import { answered } from "./question.js";
import "../../../web/board/place.css";
import "../../../web/core/entry.css";

/** @import { GameTable, GameView } from "./types.js" */
/** @import { Control, Drawn, Mood } from "../../../web/core/types.js" */

const PAIR_MS = 1900;

/**
 * A seat's animal and name, and how many cubes it has left.
 * @param {GameView} view
 * @param {number} seat
 */
export const seatHead = (view, seat) => [
  badge(view, seat),
  view.play.mode !== "class" &&
    el("span.count", block(seat), el("b", view.play.places[seat].count)),
];

/**
 * A child's animal is sorry for a fall only on that child's own device.
 * @type {(view: GameView, seat: number | null) => Mood}
 */
export function moodOf({ play: { toppled_by, last, whose }, seats, you }, seat) {
  if (seat === null) return null;
  if (toppled_by === seat) return you === seat || seats[seat].computer ? "sorry" : null;
  if (last?.kind === "stacked" && last.seat === seat) return "cheer";
  return whose === seat ? "think" : null;
}

/**
 * The pair that has just been made, from the side of whoever made it.
 * @param {GameView["play"]} play
 */
function pairMade({ last, tower, front, make }) {
  if (last?.kind !== "stacked") return null;
  const [first, second] = tower.slice(-2).map(({ id, sides }) => ({ id, side: sides[front] }));
  return { seat: last.seat, make, first, second };
}

/** @type {(play: GameView["play"], seat: number) => string} */
function standing({ places, skipped }, seat) {
  const { finished, passed, may_move } = places[seat];
  if (finished) return "all_done";
  if (skipped.includes(seat)) return "sitting_out";
  return passed ? "passed" : may_move ? "thinking" : "waiting";
}

/**
 * @param {GameTable} table
 * @param {(view: GameView) => number | null} seatOf
 * @param {HTMLElement} crane
 * @returns {Control<GameView> & Drawn<GameView>}
 */
export function towerPlace(table, seatOf, crane) {
  const hand = towerHand(table, seatOf, crane);
  const [head, made, status] = [el("div.head"), el("div.made"), el("p.status")];
  head.dataset.waiting = say("waiting");
  const passing = () => table.move({ type: "Pass" }, seatOf(table.view));
  const named = { "aria-label": say("pass") };
  const pass = button(".help", passing, named, icon("skip"), el("span", say("pass")));
  const askSteps = () => table.move({ type: "AskSteps" }, seatOf(table.view));
  const label = [{ "aria-label": say("show_me") }, icon("eye"), el("span", say("show_me"))];
  const showMe = button(".help.beckons", askSteps, ...label);
  const helpers = el("div.helpers", showMe, hand.nextCube, pass, status);
  const under = el("div.under", hand.node, helpers, made);
  const node = el("div.card.place.tower-place", head, hand.told, under);
  const drawHead = redraws(head, (/** @type {{ seat: number | null, count?: number }} */ who) =>
    who.seat === null ? null : seatHead(table.view, who.seat),
  );
  const drawMade = redraws(
    made,
    (/** @type {ReturnType<typeof pairMade>} */ pair) => pair && answered(pair),
  );
  let [changes, admiring] = [table.view.play.changes, 0];

  /** @param {GameView} view */
  function update(view) {
    const { play } = view;
    const [asked, racing, together] = [seatOf(view), play.mode === "race", play.mode === "class"];
    const own = play.places[together ? 0 : (asked ?? 0)];
    const { facing, may_move, passed, finished, choices } = own;
    // A pair stays a moment before the next question comes. In a race that would cost time.
    if (changes !== play.changes && !racing) {
      clearTimeout(admiring);
      admiring = setTimeout(() => {
        admiring = 0;
        update(table.view);
      }, PAIR_MS);
    }
    changes = play.changes;
    const last = admiring || !facing || finished ? pairMade(play) : null;
    const pair = racing && last?.seat !== asked ? null : last;
    const seat = pair?.seat ?? asked;
    drawMade(pair);
    drawHead({ seat, count: seat === null ? 0 : play.places[seat]?.count });
    setMood(head, moodOf(view, seat));
    setAttributes(node, { "data-seat": seat, "--seat": seat === null ? null : seatColour(seat) });
    node.classList.toggle("finished", finished);
    hand.update(view);
    pass.hidden = together || !playsHere(view, asked ?? 0) || !may_move || passed;
    pass.classList.toggle("beckons", own.worked_out && !choices.some((one) => one.hinted));
    showMe.hidden = !own.has_steps || !playsHere(view, asked ?? 0);
    status.hidden = together || !pass.hidden;
    if (!together) setText(status, say(standing(play, asked ?? 0)));
  }

  return {
    node,
    update,
    stop() {
      clearTimeout(admiring);
      hand.stop();
    },
  };
}
