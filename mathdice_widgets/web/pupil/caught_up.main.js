// What became of the answers that were held up. It is fetched when the first has been judged.

import { icon } from "../core/art.js";
import { button, el, fill, keepingFocus } from "../core/dom.js";
import { asPart } from "../core/parts.js";
import { say } from "../core/words.js";
import "./caught_up.css";

/** @import { Answer, CaughtUp } from "./types.js" */

const GOOD_NEWS_MS = 5000;

/** @typedef {"in_time" | "too_late_right" | "not_right" | "not_counted"} Fate */
/** @type {Fate[]} */
const FATES = ["in_time", "too_late_right", "not_right", "not_counted"];

/**
 * @param {Answer} reply
 * @returns {{ fate: Fate, text: string }}
 */
function fateOf({ refused, entry = "", right, scores, response }) {
  if (refused) return { fate: "not_counted", text: refused };
  if (right) return { fate: scores ? "in_time" : "too_late_right", text: entry };
  if (right === false) return { fate: "not_right", text: entry };
  return { fate: "not_counted", text: [entry, response?.message].filter(Boolean).join(": ") };
}

/** Good news goes by itself, and any other stays until it has been read. @type {CaughtUp} */
const caughtUp = (root) => {
  const list = el("div.fates");
  const read = button(".go", () => keepingFocus(root, dismiss), say("got_it"));
  const news = el("div.caught-up", { role: "status", hidden: "" }, list, read);
  /** @type {ReturnType<typeof fateOf>[]} */
  let fates = [];
  let fading = 0;
  root.append(news);

  function dismiss() {
    fates = [];
    news.hidden = true;
  }

  return {
    add(reply) {
      fates.push(fateOf(reply));
      const groups = FATES.map((fate) => {
        const texts = fates.filter((one) => one.fate === fate).map((one) => one.text);
        const mark = fate === "in_time" ? icon("star") : fate === "too_late_right" && icon("check");
        const heading = el("p.aloud", mark, say(fate, { count: texts.length }));
        const items = [...new Set(texts)].map((text) => el("li", text));
        return texts.length > 0 && el("section", { "data-fate": fate }, heading, el("ul", items));
      });
      fill(list, groups);
      news.hidden = false;
      clearTimeout(fading);
      if (fates.every((one) => one.fate === "in_time")) fading = setTimeout(dismiss, GOOD_NEWS_MS);
    },
    dismiss,
  };
};

export default asPart(caughtUp);
