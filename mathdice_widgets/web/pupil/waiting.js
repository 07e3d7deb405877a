// Tells a child when the connection is down, and how many of their answers are waiting to be sent.

import { el, setText } from "../core/dom.js";
import { say } from "../core/words.js";
import { carrier } from "./carrier.js";
import { fetchScript } from "./scripts.js";

/** @import { Answer, CaughtUp } from "./types.js" */

/** An answer that takes no longer than this isn't said to be waiting. */
const PATIENCE_MS = 700;

/**
 * While answers are waiting, `root` has the class `answers-wait`. Any game's keypad then shows the
 * count in place of its last feedback.
 * @param {HTMLElement} root
 */
export function waitingNotes(root) {
  const lost = el("div.lost", { role: "status", hidden: "" });
  /** @type {Promise<ReturnType<CaughtUp>> | undefined} */
  let news;
  let [connected, count, slow, patience] = [true, 0, false, 0];

  function draw() {
    const waiting = count > 0 && (slow || !connected) ? say("answers_waiting", { count }) : "";
    root.classList.toggle("answers-wait", Boolean(waiting));
    root.style.setProperty("--waiting", JSON.stringify(waiting));
    setText(lost, `${connected ? "" : carrier.trouble()} ${waiting}`.trim());
    lost.hidden = !lost.textContent;
  }

  return {
    nodes: [lost],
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
    /** @param {Answer} reply */
    judged(reply) {
      if (reply.entry === undefined && !reply.refused) return;
      news ??= fetchScript("caught_up").then((/** @type {CaughtUp} */ open) => open(root));
      news.then(({ add }) => add(reply));
    },
    dismiss: () => news?.then(({ dismiss }) => dismiss()),
  };
}
