// The quiz's picture on the home screen.

import { el } from "../../../web/core/dom.js";
import { asPart } from "../../../web/core/parts.js";
import { say } from "../../../web/core/words.js";
import "./tile.css";

export default asPart(() =>
  el("span.quiz-tile.centred", el("span.inline", `7 ${say("times_sign")} 8 =`, el("b", "?"))),
);
