// A teacher's own question in Klashe: its words and picture, which take the place of the dice.

import { el } from "../../../web/core/dom.js";
import { say } from "../../../web/core/words.js";
import "./puzzle.css";

/** @import { Puzzle } from "./generated.js" */

/** @param {Puzzle} puzzle */
export function puzzleCard({ words, picture, true_or_false }) {
  const text = [words, true_or_false && say("is_it_true")].filter(Boolean).join(" ");
  return el(
    "div.puzzle",
    { tabindex: 0, "--length": text.length + 20 },
    picture && el("img", { src: picture.url, alt: picture.alt }),
    text && el("p.aloud", { dir: "auto" }, text),
  );
}
