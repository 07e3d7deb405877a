// The on-screen digits and signs with which a lesson's widget lets a child type a calculation.

import { icon } from "../core/art.js";
import { buttonRow } from "../core/buttons.js";
import { el } from "../core/dom.js";
import { keysFor, signKeys } from "../core/entry.js";
import { say } from "../core/words.js";
import "./side_keys.css";

/** @import { Entry } from "../core/types.js" */

/**
 * `line()` gives the entry that they type into.
 * @param {() => Entry} line
 * @param {string} signs
 */
export function sideKeys(line, signs) {
  const key = keysFor(line);
  /** @type {Entry} */
  const chosen = { ...line(), key, type: (text) => line().type(text), text: () => line().text() };
  const sign = signKeys(chosen, ".operation");
  return el(
    "div.side-keys",
    buttonRow([..."1234567890"].map((digit) => key(".digit", () => line().type(digit), digit))),
    buttonRow(
      [...signs].map(sign),
      key(".rub", () => line().rubOut(), { "aria-label": say("rub_out") }, icon("rub")),
      key(".rub", () => line().set(""), { "aria-label": say("clear") }, icon("close")),
    ),
  );
}
