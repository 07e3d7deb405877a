// What a child is told of answers that wait for the Wi-Fi, and of what became of them.

import { icon } from "../core/art.js";
import { button, el, fill, keepingFocus, setText } from "../core/dom.js";
import { say } from "../core/words.js";

/** @import { Answer } from "./types.js" */

/** An answer that takes no longer than this isn't said to be waiting. */
const PATIENCE_MS = 700;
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

/**
 * While answers wait, `root` has the class that makes any game's pad say so, in place of its last
 * verdict.
 * @param {HTMLElement} root
 */
export function waitingNotes(root) {
  const lost = el("div.lost", { role: "status", hidden: "" });
  const list = el("div.fates");
  const news = el("div.caught-up", { role: "status", hidden: "" }, list);
  /** @type {ReturnType<typeof fateOf>[]} */
  let fates = [];
  let [connected, count, slow, patience, fading] = [true, 0, false, 0, 0];

  function dismiss() {
    fates = [];
    news.hidden = true;
  }
  news.append(button(".go", () => keepingFocus(root, dismiss), say("got_it")));

  function draw() {
    const waiting = count > 0 && (slow || !connected) ? say("answers_waiting", { count }) : "";
    root.classList.toggle("answers-wait", Boolean(waiting));
    root.style.setProperty("--waiting", JSON.stringify(waiting));
    setText(lost, `${connected ? "" : say("reconnecting")} ${waiting}`.trim());
    lost.hidden = connected && !waiting;
  }

  return {
    nodes: [lost, news],
    /** @param {boolean} now */
    connected(now) {
      connected = now;
      draw();
    },
    /** @param {number} now */
    waiting(now) {
      clearTimeout(patience);
      count = now;
      slow &&= count > 0;
      if (count && !slow) {
        patience = setTimeout(() => {
          slow = true;
          draw();
        }, PATIENCE_MS);
      }
      draw();
    },
    /** Good news goes by itself, and any other stays until it has been read. @param {Answer} reply */
    judged(reply) {
      if (reply.entry === undefined && !reply.refused) return;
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
}
