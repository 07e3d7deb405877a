// Number Hunt's picture on the home screen.

import { el } from "../../../web/core/dom.js";
import { asPart } from "../../../web/core/parts.js";
import "./lanterns.css";

const LIT = [1, 2, 4, 7, 8];

export default asPart(() =>
  el(
    "span.hunt-tile",
    el(
      "span.lanterns",
      [1, 2, 3, 4, 5, 6, 7, 8].map((number) =>
        el(
          "span.lantern",
          { "data-state": LIT.includes(number) ? "lit" : "dark" },
          el("span.shell.centred", number),
        ),
      ),
    ),
  ),
);
