// What Today ends with: one question that its player can now do, in their own words.

import { el } from "../core/dom.js";
import { say } from "../core/words.js";
import "./can_do.css";

/** @import { Shown } from "./types.js" */

/** The words for one child, and for several together. */
const CAN_DO = {
  now: ["i_can_now", "we_can_now"],
  alone: ["i_can_alone", "we_can_alone"],
  helped: ["i_can_helped", "we_can_helped"],
};

/** @param {Shown} view */
export const canDo = ({ can_do: done }) =>
  done &&
  el(
    "div.can-do",
    el(
      "p.aloud.wrap",
      el("span", say(CAN_DO[done.how][Number(done.together)])),
      " ",
      el("b", done.maths),
    ),
  );
