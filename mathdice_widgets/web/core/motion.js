// The moments that games share: a flourish that any tap skips, a die's tumble, and a celebration.

import { seatColour } from "./art.js";
import { calm, el, replay } from "./dom.js";
import { chime } from "./voice.js";

const SKIPPED_BY = ["pointerdown", "keydown"];
const HANDFUL = 12;

/**
 * A button's guard against double taps must run its course, and nothing waits for a player's mood.
 * @param {Animation} animation
 */
const canBeSkipped = (animation) =>
  Number.isFinite(animation.effect?.getComputedTiming().endTime) &&
  !(animation instanceof CSSAnimation && /^mathdice-(settle|mood)/.test(animation.animationName));

/**
 * Let any tap or key bring the animations in `node` to their end. The tap still does its own work.
 * It resolves when they have ended, which with reduced motion is at once.
 * @param {Element} node It may be put on the page just after this call.
 * @param {string} [className] A class that starts the animations, afresh each time.
 */
export async function flourish(node, className) {
  if (className && node.classList.contains(className)) replay(node, className);
  else if (className) node.classList.add(className);
  await Promise.resolve();
  const running = node.getAnimations({ subtree: true }).filter(canBeSkipped);
  const skip = () => {
    for (const animation of running) if (animation.playState === "running") animation.finish();
  };
  for (const name of SKIPPED_BY) addEventListener(name, skip, true);
  await Promise.allSettled(running.map((animation) => animation.finished));
  for (const name of SKIPPED_BY) removeEventListener(name, skip, true);
}

/**
 * Throw dice, one after another, to where they already lie. It is a flourish.
 * @param {(HTMLElement | SVGElement)[]} dice Not buttons, but a button's content will do.
 */
export function tumble(dice) {
  chime("roll");
  for (const [place, die] of dice.entries()) die.style.setProperty("--place", String(place));
  return Promise.all(dice.map((die) => flourish(die, "tumbling")));
}

/**
 * Play the winning tune, and return confetti to put in a scene. It bursts over the nearest
 * positioned element, takes no taps, and removes itself.
 * @param {{ handfuls?: number, sound?: string | null }} [options]
 */
export function celebrate({ handfuls = 6, sound = "win" } = {}) {
  chime(sound);
  const upTo = (/** @type {number} */ most) => Math.round(Math.random() * most);
  /** @type {(_: unknown, number: number) => HTMLElement} */
  const piece = (_, number) =>
    el("i", {
      style: `left: ${upTo(100)}%; top: ${upTo(100)}%; rotate: ${upTo(180)}deg`,
      "--seat": seatColour(number),
    });
  /** They go left and right by turns, each further out. @type {typeof piece} */
  const handful = (_, number) =>
    el(
      "b",
      {
        "--place": number,
        "--x": ((-1) ** number * (number + 1)) / handfuls,
        "--height": upTo(10) / 10,
      },
      Array.from({ length: HANDFUL }, piece),
    );
  const node = el("div.confetti", { "aria-hidden": true });
  if (!calm()) node.append(...Array.from({ length: handfuls }, handful));
  let falling = handfuls;
  node.addEventListener("animationend", () => --falling || node.remove());
  return node;
}
