// The Read aloud and Mute buttons. While Read aloud is on, each prompt is spoken as it appears.

import { iconButton } from "./buttons.js";
import { isShown, memory, setAttributes } from "./dom.js";
import { toast } from "./overlays.js";
import { isMuted, ownVoice, setMuted, speak } from "./voice.js";
import { say } from "./words.js";

/** @import { IconName } from "./types.js" */

/** The elements that are read aloud. A game adds a prompt by giving it the class `aloud`. */
const PROMPTS = `.aloud, .how > h2, .how > p, .message, .notice, .winner h2, .paused :is(h2, p),
  .joining h1, .joining h2, .problem`;

export const isReading = () => Boolean(memory.get("reading"));

/** @param {Element} node */
const wordsOf = (node) =>
  node.ariaLabel ??
  [...node.childNodes]
    .map((child) => (child instanceof Element && child.ariaHidden ? "" : child.textContent))
    .join("");

/**
 * Returns a function that reads the whole screen again, and one that stops.
 * @param {HTMLElement} root
 */
function readAloud(root) {
  /** @type {WeakMap<Element, string>} */
  let heard = new WeakMap();
  let timer = 0;
  function read() {
    timer = 0;
    const fresh = new Set();
    for (const node of root.querySelectorAll(PROMPTS)) {
      const text = isShown(node) && !node.closest(".covered") ? wordsOf(node).trim() : "";
      if (text && text !== heard.get(node)) fresh.add(text);
      heard.set(node, text);
    }
    for (const text of fresh) speak(text);
  }
  const watcher = new MutationObserver(() => {
    if (isReading()) timer ||= setTimeout(read, 120);
  });
  watcher.observe(root, { subtree: true, childList: true, attributeFilter: ["hidden", "inert"] });
  return {
    again() {
      heard = new WeakMap();
      read();
    },
    stop() {
      clearTimeout(timer);
      watcher.disconnect();
    },
  };
}

const READING_GIVEN = "mathdice-reading";

/**
 * Turn reading aloud on for a child who has that support, or off if `whose` is null. It acts only
 * when `whose` changes, so the child can still use the button.
 * @param {string | null} whose
 */
export function readAloudFor(whose) {
  if (whose === memory.get("reading for")) return;
  memory.set("reading for", whose);
  memory.set("reading", Boolean(whose));
  if (whose) setMuted(false);
  document.dispatchEvent(new Event(READING_GIVEN));
}

/** @param {HTMLElement} screen */
export function listeningControls(screen) {
  const reader = readAloud(screen);
  /** @type {(picture: IconName, word: string, flip: () => void) => HTMLButtonElement} */
  const toggle = (picture, word, flip) => {
    const tapped = () => {
      flip();
      show();
    };
    return Object.assign(iconButton(".quiet.bare", tapped, picture, say(word)), {
      title: say(word),
    });
  };
  const read = toggle("speech", "read_aloud", () => {
    if (ownVoice() === undefined) return toast(screen, say("no_voice"));
    memory.set("reading", !isReading());
    setMuted(isMuted() && !isReading());
    if (isReading()) reader.again();
  });
  const mute = toggle("mute", "mute", () => {
    setMuted(!isMuted());
    if (isMuted()) memory.set("reading", false);
  });
  function show() {
    setAttributes(read, { "aria-pressed": isReading() });
    setAttributes(mute, { "aria-pressed": isMuted() });
  }
  show();
  const given = () => {
    show();
    if (isReading()) reader.again();
  };
  document.addEventListener(READING_GIVEN, given);
  const stop = () => {
    reader.stop();
    document.removeEventListener(READING_GIVEN, given);
  };
  return { nodes: [read, mute], stop };
}
