// A pupil's page holds no game. It fetches the screen of the one that its room plays.

import * as dom from "../core/dom.js";
import { openPart } from "../core/parts.js";
import * as sound from "../core/sound_controls.js";
import { kit } from "../core/words.js";
import { JOIN_ADDRESS } from "./socket.js";

/** @import { GameScreen } from "./types.js" */

// A game's device.js is built without these, and takes them from here.
Object.assign(globalThis, { mathdiceDom: dom, mathdiceSound: sound });

const RETRY_MS = 1000;
const PATIENCE_MS = 8000;

/** @type {(ms: number) => Promise<undefined>} */
const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/**
 * It tries until it has it.
 * @template Content
 * @param {"game" | "albums" | "caught_up"} route
 * @param {string} [name]
 * @returns {Promise<Content>}
 */
export async function fetchScript(route, name = "") {
  const query = new URLSearchParams({ name, language: kit.language });
  const address = `${JOIN_ADDRESS}/${route}?${query}`;
  for (let tries = 1; ; tries += 1) {
    // A browser remembers that an import failed, unless its fragment differs.
    const asked = import(`${address}#${tries}`).catch(() => pause(RETRY_MS));
    const part = await Promise.race([asked, pause(PATIENCE_MS)]);
    if (part) return openPart(part.default, part.words);
  }
}

/**
 * Returns a function that gives a game's screen, or null until `onArrival` has been called.
 * @param {() => unknown} onArrival
 * @returns {(name: string) => GameScreen | null | undefined}
 */
export function gameScreens(onArrival) {
  /** @type {Map<string, GameScreen | null>} */
  const screens = new Map();
  return (name) => {
    if (!screens.has(name)) {
      screens.set(name, null);
      fetchScript("game", name).then((/** @type {GameScreen} */ screen) => {
        screens.set(name, screen);
        onArrival();
      });
    }
    return screens.get(name);
  };
}
