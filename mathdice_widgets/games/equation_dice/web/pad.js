// One player's keypad in Equation Dice, the feedback on each equation, and their list so far.

import { markDice, messageLine } from "../../../web/board/pad.js";
import { icon } from "../../../web/core/art.js";
import { button, el, fill, focused, memory } from "../../../web/core/dom.js";
import { entry, hasDecimalComma, signKeys, typingGoesTo } from "../../../web/core/entry.js";
import { celebrate } from "../../../web/core/motion.js";
import { printedSign, say, sayOneOf, unbroken } from "../../../web/core/words.js";
import { picture } from "../../../web/pictures/picture.js";
import { bonusMark } from "./bonus.js";
import "../../../web/board/equations.css";
import "../../../web/board/place.css";
import "./pad.css";

/** @import { PadMove } from "./types.js" */
/** @import { AskBonus, AskHint, AskSteps, Corrected, Harder, PadKeys, Response, Written } from "./generated.js" */
/** @import { Child, Reply } from "../../../web/core/types.js" */

const CHEER_LETTERS = 20;
const HAS_OPERATION = /[\d)]\s*[^\d\s()[\]=.,]/;
const FREE_ZERO = /(^|\D)0(?=[.,])/g;

/**
 * The typed characters whose dice should be dimmed. An answer may reuse dice, so after a plain "="
 * only the answer counts. This affects only the look: Python judges the equation.
 * @param {string} typed
 */
export function digitsInUse(typed) {
  const text = typed.replace(FREE_ZERO, "$1");
  const [left, right] = text.split("=");
  const answerApart =
    right !== undefined && !(HAS_OPERATION.test(left) && HAS_OPERATION.test(right));
  return [...(answerApart ? right : text)];
}

/** @param {Harder} harder */
export const aimWords = ({ answer, dice }) => say("harder_aim", { answer, count: dice });

/**
 * A keypad with a key for each die. It has all ten digits instead if `roll` is null, for typing
 * what a child reads out, or if the answer needn't come from the dice. `send(move)` resolves with
 * Python's reply. `draft` is the storage key that keeps a half-typed equation over a reload.
 * @param {object} options
 * @param {string | null} options.roll
 * @param {PadKeys} options.keys
 * @param {string} options.label
 * @param {string} options.prompt
 * @param {string} [options.draft]
 * @param {(move: PadMove) => Promise<Reply<Response>>} options.send
 * @param {Child} [options.extra]
 * @param {boolean} [options.asksForBonus]
 */
export function equationPad({ roll, keys, label, prompt, draft, send, extra, asksForBonus }) {
  const digits = [...(roll && !keys.free_answer ? roll : "1234567890")];
  let cheers = 0;
  /** The hint that is showing, and what the last steps put in the pad. */
  let [hinted, mended] = ["", ""];
  /** The harder find that is on offer, and how many have been made. */
  let [aim, aimsMet] = ["", Number.POSITIVE_INFINITY];

  const line = entry({ label, onChange, onEnter: submit });
  const showMe = button(".help", () => help("AskSteps"), icon("eye"), say("show_me"));
  const hint = button(".help", () => help("AskHint"), icon("bulb"), say("hint"));
  const named = { "aria-label": say("my_bonus") };
  const myBonus =
    asksForBonus && button(".help.my-bonus", () => help("AskBonus"), named, icon("crown"));
  const message = messageLine(prompt);
  const dice = digits.map((digit, place) => line.key(".digit", () => typeDie(place), digit));
  // Of two dice that show the same digit, the one that was tapped last is dimmed first.
  let latestFirst = dice;
  const offered = keys.operations + (keys.brackets ? "()" : "") + keys.extras;
  /** @param {string} signs */
  const among = (signs) =>
    [...signs].filter((sign) => offered.includes(sign)).map(signKeys(line, ".operation"));
  /** @type {(spec: string, row: Child[]) => Child} */
  const group = (spec, row) => el(`div.keys${spec}`, { "data-count": row.length }, row);
  const node = el(
    "div.pad",
    line.node,
    message.node,
    el(
      "div.keyboard",
      group(".dice", dice),
      group(".operations", among("+-*/()")),
      group(".relations", [
        ...among("^."),
        ...[...keys.relations].map(signKeys(line, ".relation")),
      ]),
      group(".actions", line.actions()),
    ),
    el("div.helpers", showMe, hint, myBonus, extra),
  );
  typingGoesTo(line, node);
  offerValues(false);
  line.set((draft && memory.get(draft)) || "");

  /** @param {number} place */
  function typeDie(place) {
    latestFirst = [...new Set([dice[place], ...latestFirst])];
    line.type(digits[place]);
  }

  /** @param {boolean} offered */
  function offerValues(offered) {
    showMe.hidden = !offered;
    hint.hidden = offered || !keys.hints;
  }

  /** @param {string} text */
  function onChange(text) {
    if (draft) memory.set(draft, text);
    if (!roll) return;
    if (keys.free_answer) showLeft([...roll], digitsInUse(text), text);
    else markDice(latestFirst, "used", digitsInUse(text));
  }

  /**
   * With all ten digits for keys, dim those with no die left, except while the answer is typed.
   * @type {(rolled: string[], used: string[], text: string) => void}
   */
  function showLeft(rolled, used, text) {
    /** @type {(among: string[], digit: string) => number} */
    const count = (among, digit) => among.filter((one) => one === digit).length;
    const [left, right] = text.split("=");
    const answering = right !== undefined && HAS_OPERATION.test(left) && !HAS_OPERATION.test(right);
    digits.forEach((digit, place) => {
      const spent = count(used, digit) >= count(rolled, digit);
      dice[place].classList.toggle("used", spent && !answering);
    });
  }

  /**
   * @param {string} tone
   * @param {string} text
   * @param {Partial<Pick<Response, "bonus" | "picture">>} [extras]
   * @param {string} [kept]
   */
  function tell(tone, text, { bonus, picture: given } = {}, kept = "") {
    const { node: box, words } = message;
    box.toggleAttribute("data-bonus", Boolean(bonus));
    box.classList.toggle("in-lines", /[\n⁄]/.test(text));
    box.toggleAttribute("data-long", text.length > CHEER_LETTERS);
    // Start working with fractions on a new line, or the browser may break it beside any fraction.
    message.show(tone, unbroken(text).replace(/: (?=\d+⁄)/, ":\n"), unbroken(kept));
    const badge = tone === "yes" && icon(bonus ? "crown" : "star");
    fill(box, badge, words, given && picture(given));
  }

  async function submit() {
    if (!line.text().trim()) return;
    const [text, metBefore] = [line.take(), aimsMet];
    const reply = await send({ type: "Enter", text, comma: hasDecimalComma() });
    const movedOn = line.text() !== "";
    offerValues(Boolean(reply.can_show_values));
    if (reply.tone === "yes") {
      hinted = "";
      if (!movedOn) line.set("");
      markDice(dice, "lit", []);
      const cheer = aimsMet > metBefore ? say("harder_met") : sayOneOf("cheers", cheers);
      tell("yes", reply.bonus === null ? cheer : `${reply.message}`, reply, aim);
      cheers += 1;
    } else {
      if (!movedOn) line.set(text, reply.span);
      const which = movedOn ? `${[...text].slice(0, 30).map(printedSign).join("")}: ` : "";
      tell("think", `${which}${reply.refused ?? reply.message}`, reply, hinted || aim);
    }
  }

  /** @param {(AskBonus | AskHint | AskSteps)["type"]} type */
  async function help(type) {
    const reply = await send({ type });
    if (node.contains(focused())) line.focus();
    // Steps that are closed early can be opened again.
    offerValues(Boolean(reply.can_show_values));
    if (type === "AskHint") {
      hinted = reply.message ?? "";
      markDice(dice, "lit", reply.dice ?? []);
    }
    tell("help", reply.refused ?? reply.message, reply);
  }

  /** Put the equation that steps have led to in the line. @param {Corrected | null} corrected */
  function correct(corrected) {
    const was = mended;
    mended = JSON.stringify(corrected);
    if (!corrected || mended === was) return;
    const { entry: text, left_out: leftOut, words } = corrected;
    hinted = "";
    offerValues(false);
    markDice(dice, "lit", []);
    line.set(text.replaceAll(".", say("decimal_sign")));
    tell("help", leftOut ? `${leftOut}\n${words}` : words);
  }

  /**
   * The view that brings this may come before or after the reply to the equation that met it.
   * @type {(harder: Harder | null, met: number) => void}
   */
  function aimAt(harder, met) {
    const [was, metBefore] = [aim, aimsMet];
    [aim, aimsMet] = [harder ? aimWords(harder) : "", met];
    if (met > metBefore) {
      tell("yes", say("harder_met"), {}, aim);
      node.append(celebrate({ handfuls: 2, sound: "shine" }));
    } else if (aim !== was) tell("help", aim || prompt);
  }

  return {
    node,
    correct,
    aimAt,
    focus: line.focus,
    forget: () => draft && memory.set(draft, null),
  };
}

/**
 * A player's own equations, the newest first. With `erase`, each can be taken off.
 * @param {Written[]} written
 * @param {(key: string) => unknown} [erase]
 */
export function writtenList(written, erase) {
  if (!written.length) return el("p.nothing", say("nothing_yet"));
  /** @param {Written} written */
  const item = ({ key, text, bonus }) =>
    el(
      "li.equation",
      text,
      bonusMark(bonus),
      erase &&
        button(
          ".erase",
          () => erase(key),
          { "aria-label": say("erase", { equation: text }) },
          icon("close"),
        ),
    );
  return el("ul.wrap.equations", { tabindex: 0 }, written.map(item).reverse());
}
