// The inside of a player's card in Ten Tower: the number on top of the tower, and the cubes that
// they can choose from to complete the pair.

import { playsHere } from "../../../web/board/seats.js";
import { icon } from "../../../web/core/art.js";
import {
  button,
  calm,
  el,
  fill,
  focused,
  focusIn,
  redraws,
  setAttributes,
  setText,
} from "../../../web/core/dom.js";
import { present } from "../../../web/core/present.js";
import { speak } from "../../../web/core/voice.js";
import { say } from "../../../web/core/words.js";
import { aimPanel, namePanel } from "./aim.js";
import { block } from "./pieces.js";
import { choiceKey, question } from "./question.js";

/** @import { GameTable, GameView } from "./types.js" */
/** @import { Choice, HandView, Stack } from "./generated.js" */

const TOLD_MS = 5000;

/**
 * Another player's cubes, which only they may see.
 * @param {number} count
 */
const faceDown = (count) =>
  el(
    "div.face-down",
    { role: "img", "aria-label": say("hidden_cubes", { count }) },
    Array.from({ length: count }, (_, place) => block(place)),
  );

/**
 * The sides to choose from: the few that Python offers, or all four of a cube that is picked up.
 * @param {HandView} place
 * @param {number} picked Counting from 1.
 * @returns {Choice[]}
 */
function onShow({ hand, choices, hint }, picked) {
  const held = hand?.[picked - 1];
  if (!held) return choices;
  return held.sides.map((face, side) => ({ cube: held.id, side, face, hinted: hint === held.id }));
}

/**
 * `seatOf(view)` gives the player who is asked. It is null when the whole class plays with one set
 * of cubes and no child has been called up yet.
 * @param {GameTable} table
 * @param {(view: GameView) => number | null} seatOf
 * @param {HTMLElement} crane
 */
export function towerHand(table, seatOf, crane) {
  const [asking, told, keys, step] = [
    el("div.asking"),
    el("p.told", { role: "status" }),
    el("div.hand"),
    el("div.steps-here"),
  ];
  const which = el("span");
  const nextCube = button(".help.next-cube", pickUpNext, icon("again"), block(5), which);
  let [turn, forget, sending, picked, tried] = [-1, 0, false, 0, 0];

  /** @param {GameView} view */
  const placeIn = (view) => view.play.places[view.play.mode === "class" ? 0 : (seatOf(view) ?? 0)];
  /** @param {GameView} view */
  const isHere = (view) => view.play.mode === "class" || playsHere(view, seatOf(view) ?? 0);

  const drawQuestion = redraws(
    asking,
    (/** @type {Parameters<typeof question>[0] | null} */ asked) => asked && question(asked),
  );
  // The keys are rebuilt each turn. A new key ignores taps for a moment, so a late tap does
  // nothing.
  const drawKeys = redraws(
    keys,
    (/** @type {{ shown: Choice[] | number, turn: number }} */ { shown }) =>
      typeof shown === "number"
        ? faceDown(shown)
        : shown.map((choice) => {
            const face = { id: choice.cube, side: choice.face };
            const key = choiceKey(face, table.view.play.make, () => choose(choice));
            key.classList.toggle("hinted", choice.hinted);
            return key;
          }),
  );

  function pickUpNext() {
    picked = (picked + 1) % (placeIn(table.view).count + 1);
    draw(table.view);
  }

  /**
   * @param {string} [text]
   * @param {number} [missed]
   */
  function tell(text, missed = 0) {
    clearTimeout(forget);
    setText(told, text);
    tried = missed;
    draw(table.view);
    if (!text) return;
    speak(text);
    forget = setTimeout(tell, TOLD_MS);
  }

  /** @param {HTMLElement | null} panel */
  function showStep(panel) {
    const hadFocus = [step, keys].some((node) => node.contains(focused()));
    fill(step, panel);
    draw(table.view);
    if (hadFocus) focusIn(panel ? step : keys);
  }

  /**
   * @param {Choice} choice
   * @param {number | null} [named]
   */
  function choose(choice, named = null) {
    if (sending) return;
    const { cube, side, face } = choice;
    const { play } = table.view;
    const { facing } = placeIn(table.view);
    if (!facing) return; // The game ended as the finger came down.
    const cancel = () => showStep(null);
    /** @param {number} aim */
    const drop = (aim) => send({ type: "Stack", cube, side, aim, named });
    tell();
    if (!face.number && !facing.number && !named) {
      /** @param {number} number */
      const name = (number) => choose(choice, number);
      showStep(namePanel({ numbers: play.numbers, name, cancel }));
    } else if (play.aiming && !calm()) {
      const top = { id: present(play.tower.at(-1)).id, side: facing };
      const held = { id: cube, side: { ...face, number: named ?? face.number } };
      showStep(aimPanel({ held, top, widest: play.widest_miss, drop, cancel, crane }));
    } else {
      drop(0);
    }
  }

  /** @param {Stack} move */
  async function send(move) {
    showStep(null);
    sending = true;
    const askedAt = turn;
    const reply = await table.play(move, seatOf(table.view));
    sending = false;
    if (reply.tone === "help") return; // The steps have opened, and speak for themselves.
    tell(reply.refused ?? reply.message, askedAt === turn ? (reply.number ?? 0) : 0);
  }

  /** @param {GameView} view */
  function draw(view) {
    const { make, tower } = view.play;
    const place = placeIn(view);
    const { facing, count, hint, may_move, frames } = place;
    const top = facing && { id: present(tower.at(-1)).id, side: facing };
    // After the steps, the missing counters stay in view, to be matched with a cube.
    const second = tried || (place.worked_out ? make - (facing?.number ?? 0) : 0);
    drawQuestion(top && { make, top, hinted: hint !== null, tried: second });
    drawKeys({ shown: isHere(view) ? onShow(place, picked) : count, turn });
    keys.inert = !may_move || step.childElementCount > 0;
    keys.classList.toggle("with-frames", frames);
    keys.classList.toggle("waits", !may_move);
    nextCube.hidden = !isHere(view) || keys.inert;
    const words = picked ? say("cube_of", { number: picked, count }) : say("my_cubes");
    setText(which, words);
    setAttributes(nextCube, { "aria-label": words, "data-picked": picked || null });
  }

  return {
    node: el("div.playing", asking, el("div.holding", keys), step),
    told,
    nextCube,
    /** @param {GameView} view */
    update(view) {
      if (turn === view.turn) return draw(view);
      const interrupted = step.childElementCount > 0;
      [turn, picked] = [view.turn, 0];
      showStep(null);
      tell(interrupted && view.play.mode === "race" ? say("tower_changed") : "");
    },
    stop: () => clearTimeout(forget),
  };
}
