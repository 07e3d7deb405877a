// The PIN, asked for when a change to the set-ups needs it.

import { button } from "../../core/dom.js";
import { openSheet } from "../../core/overlays.js";
import { pinPad } from "../../core/pin.js";
import { say } from "../../core/words.js";

/** @import { Ask } from "../../core/types.js" */
/** @import { HomeSession } from "../../generated.js" */

/**
 * Resolves with whether to go ahead. Where one `mustExist` and doesn't, it is chosen now.
 * @param {HTMLElement} screen
 * @param {Ask<HomeSession>} ask
 * @param {boolean} [mustExist]
 * @returns {Promise<boolean>}
 */
export async function isTheTeacher(screen, ask, mustExist = false) {
  const { locked, has_pin, refused } = await ask({ type: "AskGuard" });
  // What is asked next is refused too, and says why.
  if (refused || (!locked && (has_pin || !mustExist))) return true;
  return new Promise((resolve) => {
    const done = () => {
      resolve(true);
      close();
    };
    const content = [
      pinPad((pin) => ask({ type: has_pin ? "Unlock" : "SetPin", pin }), Boolean(has_pin), done),
      button(".plain", () => close(), say("cancel")),
    ];
    const close = openSheet(screen, say("pin"), content, () => resolve(false));
  });
}
