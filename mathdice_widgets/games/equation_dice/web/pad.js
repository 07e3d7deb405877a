// One player's keys for building equations, and what they are told about each.

import { icon } from "../../../web/core/art.js";
import { button, el, fill, focused, memory, replay, setText } from "../../../web/core/dom.js";
import { entry, hasDecimalComma, signKeys, typingGoesTo } from "../../../web/core/entry.js";
import { printedSign, say, sayOneOf, unbroken } from "../../../web/core/words.js";
import { picture } from "../../../web/pictures/picture.js";
import { bonusMark } from "./bonus.js";
import "../../../web/board/equations.css";
import "../../../web/board/place.css";
import "./pad.css";

/** @import { PadMove } from "./types.js" */
/** @import { AskBonus, AskHint, AskValues, PadKeys, Response, Written } from "./generated.js" */
/** @import { Child, Reply } from "../../../web/core/types.js" */

const CHEER_LETTERS = 20;
const HAS_OPERATION = /[\d)]\s*[^\d\s()[\]=.,]/;
const FREE_ZERO = /(^|\D)0(?=[.,])/g;

/**
 * The digits that look used. It only dims keys: Python judges the equation.
 * @param {string} typed
 */
function digitsInUse(typed) {
  const text = typed.replace(FREE_ZERO, "$1");
  const [left, right] = text.split("=");
  const answerApart =
    right !== undefined && !(HAS_OPERATION.test(left) && HAS_OPERATION.test(right));
  return [...(answerApart ? right : text)];
}

/**
 * `send(move)` resolves with Python's reply. With `roll` null it has all ten digits, for copying
 * down what a child reads out. So it has when the answer is free, and then those that weren't
 * rolled are faint until there is an =. `draft` names where a half-built equation waits out a reload.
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
  const lastTapped = digits.map(() => 0);
  let [taps, cheers] = [0, 0];

  const line = entry({ label, onChange, onEnter: submit });
  const words = el("span", prompt);
  const showMe = button(".help", () => help("AskValues"), icon("eye"), say("show_me"));
  const hint = button(".help", () => help("AskHint"), icon("bulb"), say("hint"));
  const named = { "aria-label": say("my_bonus") };
  const myBonus =
    asksForBonus && button(".help.my-bonus", () => help("AskBonus"), named, icon("crown"));
  const message = el("div.message", { role: "status" }, words);
  const { key } = line;
  const dice = digits.map((digit, place) =>
    key(
      ".digit",
      () => {
        taps += 1;
        lastTapped[place] = taps;
        line.type(digit);
      },
      digit,
    ),
  );
  const offered = keys.operations + (keys.brackets ? "()" : "") + keys.extras;
  /** @param {string} signs */
  const among = (signs) =>
    [...signs].filter((sign) => offered.includes(sign)).map(signKeys(line, ".operation"));
  /** @type {(spec: string, row: Child[]) => Child} */
  const group = (spec, row) => el(`div.keys${spec}`, { "data-count": row.length }, row);
  const node = el(
    "div.pad",
    line.node,
    message,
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

  /** @param {boolean} offered */
  function offerValues(offered) {
    showMe.hidden = !offered;
    hint.hidden = offered || !keys.hints;
  }

  /** @param {string} text */
  function onChange(text) {
    if (draft) memory.set(draft, text);
    if (!roll) return;
    const used = digitsInUse(text);
    if (keys.free_answer) return showLeft([...roll], used, text);
    const latestFirst = [...dice.keys()].sort((a, b) => lastTapped[b] - lastTapped[a]);
    for (const place of latestFirst) {
      const at = used.indexOf(digits[place]);
      if (at >= 0) used.splice(at, 1);
      dice[place].classList.toggle("used", at >= 0);
    }
  }

  /**
   * @param {string[]} rolled
   * @param {string[]} used
   * @param {string} text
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
   */
  function tell(tone, text, { bonus, picture: given } = {}) {
    message.dataset.tone = tone;
    message.toggleAttribute("data-bonus", Boolean(bonus));
    message.classList.toggle("in-lines", /[\n⁄]/.test(text));
    message.toggleAttribute("data-long", text.length > CHEER_LETTERS);
    // A browser may break a line beside any fraction, so their working gets a whole one.
    setText(words, unbroken(text).replace(/: (?=\d+⁄)/, ":\n"));
    const badge = tone === "yes" && icon(bonus ? "crown" : "star");
    fill(message, badge, words, given && picture(given, { small: true }));
    replay(message, "fresh");
  }

  function lightUp(lit = "") {
    const wanted = [...lit];
    dice.forEach((die, place) => {
      const at = wanted.indexOf(digits[place]);
      if (at >= 0) wanted.splice(at, 1);
      die.classList.toggle("lit", at >= 0);
    });
  }

  async function submit() {
    if (!line.text().trim()) return;
    const text = line.take();
    const reply = await send({ type: "Enter", text, comma: hasDecimalComma() });
    const movedOn = line.text() !== "";
    offerValues(Boolean(reply.can_show_values));
    if (reply.tone === "yes") {
      if (!movedOn) line.set("");
      lightUp();
      tell("yes", reply.bonus === null ? sayOneOf("cheers", cheers) : `${reply.message}`, reply);
      cheers += 1;
    } else {
      if (!movedOn) line.set(text, reply.span);
      const which = movedOn ? `${[...text].slice(0, 30).map(printedSign).join("")}: ` : "";
      tell("think", `${which}${reply.refused ?? reply.message}`, reply);
    }
  }

  /** @param {(AskBonus | AskHint | AskValues)["type"]} type */
  async function help(type) {
    const reply = await send({ type });
    if (node.contains(focused())) line.focus();
    offerValues(false);
    lightUp(reply.dice);
    tell("help", reply.refused ?? reply.message, reply);
  }

  return { node, focus: line.focus, forget: () => draft && memory.set(draft, null) };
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
  return el("ul.equations", { tabindex: 0 }, written.map(item).reverse());
}
