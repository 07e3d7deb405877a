// The scene at the end of Number Hunt: a question for the class to discuss, and either a
// celebration or one way to make each number that nobody found.

import { avatar, icon } from "../../../web/core/art.js";
import { el } from "../../../web/core/dom.js";
import { celebrate } from "../../../web/core/motion.js";
import { present } from "../../../web/core/present.js";
import { say } from "../../../web/core/words.js";
import { lanterns, numeral, tally } from "./lanterns.js";
import "../../../web/board/equations.css";
import "./hunting.css";
import "./reveal.css";

/** @import { GameView } from "./types.js" */
/** @import { Find } from "./generated.js" */
/** @import { Child } from "../../../web/core/types.js" */

/**
 * @param {GameView} view
 * @param {Child} onward
 */
export function revealed(view, onward) {
  const { dark, number, ways, question } = present(view.play.reveal);
  const { lit, all, stars } = tally(view.play);
  const board = lanterns(view.play);
  board.update(view);
  const last = dark.length ? undefined : view.play.latest.find(({ lights }) => lights);
  if (last) board.rippleFrom(last.number);
  /** @param {string} text */
  const item = (text) => el("li.equation", text);
  const sums = ways.map((way) => `${way} = ${numeral(number)}`);
  const talk = el(
    "div.card.talk",
    el("h3.row", icon("speech"), say("talk")),
    el("ul.row.wrap", sums.map(item)),
    el("p.aloud", question),
  );
  const hiding = el(
    "div.hiding.column",
    el("h3", say("still_dark")),
    el("ul.row.wrap", { tabindex: 0, "aria-label": say("still_dark") }, dark.map(item)),
  );
  const heading = el(
    "div.so-far.row.wrap",
    { role: "status" },
    el("h2.notice", dark.length ? say("some_lit", { count: lit, all }) : say("all_lit")),
    stars > 0 && el("span.starred.inline", icon("star"), say("stars", { count: stars })),
  );
  return el(
    "div.scene.hunt.hunt-over",
    heading,
    board.node,
    el("div.beside.column", last && lastLit(last), talk, dark.length > 0 && hiding),
    !dark.length && [crowd(view), celebrate()],
    onward,
  );
}

/** The way that won the hunt. It has no name on it, since the win is everybody's. @param {Find} find */
const lastLit = ({ text }) => el("div.card.last-lit", el("h3", say("last_lit")), el("p", text));

/** Every player's animal cheers, whatever they found. @param {GameView} view */
const crowd = ({ seats }) =>
  el(
    "div.crowd.row.wrap",
    { "--count": seats.length },
    seats.map((who, seat) => avatar(seat, who, "cheer")),
  );
