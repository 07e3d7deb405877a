// Equation Dice's picture on the home screen.

import { el } from "../../../web/core/dom.js";
import { asPart } from "../../../web/core/parts.js";
import { cubeDie } from "./tray.js";
import "../../../web/board/equations.css";

export default asPart(() =>
  el(
    "span.dice-tile",
    el(
      "span.example",
      [..."4+2=6"].map((sign, place) => (place % 2 ? el("b", sign) : cubeDie(sign, place))),
    ),
  ),
);
