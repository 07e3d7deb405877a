// Good moments, one at a time and with a rest between, however many tables there are.

import { el, fill } from "../core/dom.js";
import { confetti } from "../core/overlays.js";
import { chime } from "../core/voice.js";
import "./cheers.css";

/** @import { Cheer } from "./types.js" */

const SHOWN_MS = 3000;
const REST_MS = 5000;
/** A table's cheer that waited longer would be about something that has gone. */
const STALE_MS = 1500;
const SILENCE_MS = 15_000;
const CONFETTI_MS = 5000;

/** @param {HTMLElement} screen Where confetti falls. */
export function cheerBanner(screen) {
  const node = el("div.cheer", { role: "status" });
  /** @type {(Cheer & { at: number }) | null} */
  let waiting = null;
  let [timer, busy, soundedAt] = [0, false, -Infinity];
  /** @type {(action: () => unknown, delay: number) => void} */
  const then = (action, delay) => {
    clearTimeout(timer);
    timer = setTimeout(action, delay);
  };

  /** @param {Cheer} cheer */
  function show({ words, faces }) {
    busy = true;
    fill(node, el("p", faces, el("b", words)));
    if (!faces || performance.now() - soundedAt > SILENCE_MS) {
      soundedAt = performance.now();
      chime(faces ? "yes" : "win");
    }
    if (!faces) {
      const falling = screen.appendChild(confetti());
      setTimeout(() => falling.remove(), CONFETTI_MS);
    }
    then(rest, faces ? SHOWN_MS : CONFETTI_MS);
  }
  function rest() {
    fill(node);
    then(next, REST_MS);
  }
  function next() {
    busy = false;
    if (waiting && performance.now() - waiting.at < STALE_MS) show(waiting);
    waiting = null;
  }

  return {
    node,
    /** The whole class's cheer never waits. @param {Cheer[]} cheers */
    offer(cheers) {
      const [best] = cheers.sort((one, other) => other.weight - one.weight);
      if (!best) return;
      if (busy && best.faces) waiting = { ...best, at: performance.now() };
      else show(best);
    },
    stop: () => clearTimeout(timer),
  };
}
