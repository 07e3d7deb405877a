// Klashe's picture on the home screen.

import { el } from "../../../web/core/dom.js";
import { asPart } from "../../../web/core/parts.js";
import { cardFront, manySidedDie } from "./pieces.js";

export default asPart(() =>
  el(
    "span.klashe.klashe-tile",
    el(
      "span.pair",
      manySidedDie(12, 12),
      cardFront({ sign: "*", name: "multiply" }),
      manySidedDie(7, 12),
    ),
  ),
);
