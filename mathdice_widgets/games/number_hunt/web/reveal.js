// The scene at the end of Number Hunt: a question for the class to discuss, and one way to make
// each number that nobody found.

import { icon } from "../../../web/core/art.js";
import { el } from "../../../web/core/dom.js";
import { confetti } from "../../../web/core/overlays.js";
import { present } from "../../../web/core/present.js";
import { chime } from "../../../web/core/voice.js";
import { say } from "../../../web/core/words.js";
import { lanterns, numeral, tally } from "./lanterns.js";
import "../../../web/board/equations.css";
import "./reveal.css";

/** @import { GameView } from "./types.js" */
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
  if (!dark.length) chime("win");
  /** @param {string} text */
  const item = (text) => el("li.equation", text);
  const sums = ways.map((way) => `${way} = ${numeral(number)}`);
  const talk = el(
    "div.card.talk",
    el("h3", icon("speech"), say("talk")),
    el("ul", sums.map(item)),
    el("p.aloud", question),
  );
  const hiding = el(
    "div.hiding",
    el("h3", say("still_dark")),
    el("ul", { tabindex: 0, "aria-label": say("still_dark") }, dark.map(item)),
  );
  return el(
    "div.scene.hunt-over",
    el(
      "div.row.wrap",
      { role: "status" },
      el("h2.notice", dark.length ? say("some_lit", { count: lit, all }) : say("all_lit")),
      stars > 0 && el("span.starred", icon("star"), say("stars", { count: stars })),
    ),
    el("div.looking-back", board.node, el("div.lessons-of", talk, dark.length > 0 && hiding)),
    onward,
    !dark.length && confetti(),
  );
}
