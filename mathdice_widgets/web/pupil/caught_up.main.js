// A card that tells a child what happened to the answers that they gave while the connection was
// down. This script is fetched when the first such answer has been judged.

import { icon } from "../core/art.js";
import { button, el, fill, keepingFocus } from "../core/dom.js";
import { asPart } from "../core/parts.js";
import { say } from "../core/words.js";
import "./caught_up.css";

/** @import { Answer, CaughtUp } from "./types.js" */

const GOOD_NEWS_MS = 5000;

/** @typedef {"in_time" | "too_late_right" | "only_saved" | "not_right" | "not_counted"} Outcome */
/** @type {Outcome[]} */
const OUTCOMES = ["in_time", "too_late_right", "only_saved", "not_right", "not_counted"];

/**
 * @param {Answer} reply
 * @returns {{ outcome: Outcome, text: string }}
 */
function outcomeOf({ refused, entry = "", right, scores, response }) {
  if (refused) return { outcome: "not_counted", text: refused };
  if (right) return { outcome: scores ? "in_time" : "too_late_right", text: entry };
  if (right === false) return { outcome: "not_right", text: entry };
  if (!response) return { outcome: "only_saved", text: entry };
  return { outcome: "not_counted", text: [entry, response.message].filter(Boolean).join(": ") };
}

/**
 * The card closes by itself if every answer scored. Otherwise it stays until the child taps OK.
 * @type {CaughtUp}
 */
const caughtUp = (root) => {
  const list = el("div.fates");
  const read = button(".go", () => keepingFocus(root, dismiss), say("got_it"));
  const news = el("div.caught-up.column", { role: "status", hidden: "" }, list, read);
  /** @type {ReturnType<typeof outcomeOf>[]} */
  let outcomes = [];
  let fading = 0;
  root.append(news);

  function dismiss() {
    outcomes = [];
    news.hidden = true;
  }

  return {
    add(reply) {
      outcomes.push(outcomeOf(reply));
      const groups = OUTCOMES.map((outcome) => {
        const texts = outcomes.filter((one) => one.outcome === outcome).map((one) => one.text);
        const mark =
          outcome === "in_time" ? icon("star") : outcome === "too_late_right" && icon("check");
        const heading = el("p.aloud", mark, say(outcome, { count: texts.length }));
        const items = [...new Set(texts)].filter(Boolean).map((text) => el("li", text));
        return (
          texts.length > 0 && el("section", { "data-fate": outcome }, heading, el("ul.wrap", items))
        );
      });
      fill(list, groups);
      news.hidden = false;
      clearTimeout(fading);
      if (outcomes.every((one) => one.outcome === "in_time"))
        fading = setTimeout(dismiss, GOOD_NEWS_MS);
    },
    dismiss,
  };
};

export default asPart(caughtUp);
