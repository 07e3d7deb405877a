// A tutorial for a child's first game, in which a pointing hand shows what to tap. The practice
// turn uses fixed numbers and is never sent to Python. It is shown in place of a scene in which no
// clock runs, so it costs no playing time.

import { drawing, icon } from "../core/art.js";
import {
  button,
  el,
  fill,
  focused,
  keepingFocus,
  lastingMemory,
  setAttributes,
  setText,
} from "../core/dom.js";
import { present } from "../core/present.js";
import { chime } from "../core/voice.js";
import { printedSign, say } from "../core/words.js";
import "./first_turn.css";

/** @import { Practice, Shown, Table } from "./types.js" */
/** @import { Piece, Reply } from "../core/types.js" */
/** @import { Response } from "../generated.js" */

const LOOK_MS = 100;
const ADMIRE_MS = 2600;
const FINGER = `<path d="M7 14V3a2 2 0 0 1 4 0v6a1.7 1.7 0 0 1 3.4.6 1.7 1.7 0 0 1 3.3.8 1.6 1.6 0 0 1 3.2.9V16q0 7-7 7-4 0-6-3l-4.5-5.5Q3 11 6 13zM11 9v3M14.4 9.6V12M17.7 10.4v2"/>`;

/**
 * @param {Practice} practice
 * @param {() => void} learnt
 * @param {() => void} leave
 */
function guided({ node: board, next }, learnt, leave) {
  const hand = drawing("pointing", 24, FINGER);
  const told = el("p.aloud", { role: "status" });
  const node = el(
    "div.scene.first-turn",
    el("div.row", el("h2", say("practice")), button(".quiet", leave, say("skip_it"), icon("skip"))),
    board,
    el("div.over-practice", hand, told),
  );
  /** @type {HTMLElement | null} */
  let pointed = null;
  let timer = setTimeout(look, LOOK_MS);

  function look() {
    const target = next();
    timer = target ? setTimeout(look, LOOK_MS) : setTimeout(leave, ADMIRE_MS);
    if (target !== pointed) {
      pointed?.classList.remove("pointed");
      target?.classList.add("pointed");
      const name = target?.getAttribute("aria-label") ?? target?.textContent ?? "";
      setText(told, target ? say("press_this", { name }) : say("practised"));
      // Move the focus to the new target, also if it was lost because the last key was removed.
      const dropped = pointed && focused() === document.body;
      /** @type {HTMLElement | null} */
      const root = node.closest(dropped ? ".mathdice" : ".mathdice:focus-within");
      if (root) (target?.closest("button") ?? root).focus({ preventScroll: true });
      pointed = target;
    }
    hand.classList.toggle("there", Boolean(target));
    if (!target) return learnt();
    // Point at the target's lower right, so that the hand doesn't cover its label.
    const [box, all] = [target, node].map((each) => each.getBoundingClientRect());
    setAttributes(hand, {
      "--x": `${box.left - all.left + box.width * 0.66}px`,
      "--y": `${box.top - all.top + box.height * 0.66}px`,
    });
  }
  return { node, stop: () => clearTimeout(timer) };
}

/**
 * Show `practice` before the scene that `build` makes, unless this browser has already finished or
 * skipped it. `build` is given a "Show me how" button, which repeats the practice.
 * @template {Shown} View
 * @template Move
 * @param {(table: Table<View, Move>) => Practice} practice
 * @param {(table: Table<View, Move>, showMe: HTMLElement) => Piece<View>} build
 * @returns {(table: Table<View, Move>) => Piece<View>}
 */
export const withFirstTurn = (practice, build) => (table) => {
  const node = el("div.either");
  const seen = `first turn ${table.view.game}`;
  const learnt = () => lastingMemory.set(seen, true);
  /** @type {Piece<View> | undefined} */
  let shown;
  /** @param {Piece<View>} piece */
  const show = (piece) =>
    keepingFocus(present(table.screen.closest(".mathdice")), () => {
      shown?.stop?.();
      shown = piece;
      fill(node, piece.node);
      piece.update?.(table.view);
    });
  const practise = () => show(guided(practice(table), learnt, goOn));
  function goOn() {
    const named = { "aria-label": say("show_how"), title: say("show_how") };
    learnt();
    node.dispatchEvent(new Event("practised", { bubbles: true, composed: true }));
    show(build(table, button(".plain.big.show-how", practise, named, drawing("icon", 24, FINGER))));
  }
  (lastingMemory.get(seen) ? goOn : practise)();
  return { node, update: (view) => shown?.update?.(view), stop: () => shown?.stop?.() };
};

/**
 * Guide a child through typing `wanted` on a keypad. `next(pad)` gives the key to press next.
 * `send` stands in for Python: it replies with `cheer` to `wanted`, and accepts nothing else.
 * @param {string} wanted
 * @param {string} cheer
 */
export function typing(wanted, cheer) {
  let done = false;
  /** @param {string} text */
  const plain = (text) => [...text.replaceAll(" ", "")].map(printedSign).join("");
  return {
    /**
     * @param {string} text
     * @returns {Promise<Reply<Response>>}
     */
    async send(text) {
      const followed = plain(text) === plain(wanted);
      done ||= followed;
      if (followed) chime("yes");
      const [tone, message] = followed ? ["yes", cheer] : ["help", say("follow_the_hand")];
      return /** @type {Reply<Response>} */ ({ tone, message, dice: "" });
    },
    /** @param {HTMLElement} pad */
    next(pad) {
      if (done) return null;
      const [typed, all] = [plain(present(pad.querySelector("input")).value), plain(wanted)];
      const keys = [...pad.querySelectorAll("button")];
      /** @param {HTMLElement} key */
      const isNext = (key) =>
        all.startsWith(typed) && typed !== all
          ? (key.querySelector(".exponent") ? "^" : key.textContent) === all[typed.length]
          : key.matches(typed === all ? ".submit" : ".rub");
      const found = keys.filter(isNext);
      return found.find((key) => !key.matches(".used")) ?? found[0];
    },
  };
}
