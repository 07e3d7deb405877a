// The end of a hunt: one thing to talk about, and a way to each number that stayed dark.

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
  const talk = el(
    "div.card.talk",
    el("h3", icon("speech"), say("talk")),
    el(
      "ul",
      ways.map((way) => el("li.equation", `${way} = ${numeral(number)}`)),
    ),
    el("p.aloud", question),
  );
  const hiding = el(
    "div.hiding",
    el("h3", say("still_dark")),
    el(
      "ul",
      { tabindex: 0, "aria-label": say("still_dark") },
      dark.map((way) => el("li.equation", way)),
    ),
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
