// The keys for one way to a number. The number itself is tapped on the board.

import { icon } from "../../../web/core/art.js";
import { button, el, memory, replay, setText } from "../../../web/core/dom.js";
import { entry, hasDecimalComma, signKeys, typingGoesTo } from "../../../web/core/entry.js";
import { say, unbroken } from "../../../web/core/words.js";
import { numeral } from "./lanterns.js";

/** @import { GameTable } from "./types.js" */
/** @import { AskHint, AskValues } from "./generated.js" */

/**
 * `onAim` hears which number is being hunted.
 * @param {GameTable} table
 * @param {() => number} seat
 * @param {(number: number | null) => unknown} onAim
 */
export function huntPad(table, seat, onAim) {
  const { dice, signs, hints } = table.view.play;
  const draft = `draft ${table.view.id}`;
  /** @type {number | null} */
  let aim = null;

  const line = entry({ label: say("your_way"), onChange: dimUsedDice, onEnter: submit });
  const goal = el("b.hunted");
  const words = el("span");
  const message = el("div.message", { role: "status" }, words);
  const dieKeys = dice.map((die, place) =>
    line.key(".digit.hunt-die", () => typeDie(die), { "--place": place }, die),
  );
  /** @param {string} some */
  const keysFor = (some) =>
    [...some].filter((sign) => signs.includes(sign)).map(signKeys(line, ".operation"));
  const showMe = button(".help", () => help({ type: "AskValues" }), icon("eye"), say("show_me"));
  const askHint = () => help({ type: "AskHint", number: aim });
  const hint = button(".help", askHint, icon("bulb"), say("hint"));
  const node = el(
    "div.pad",
    el("div.way-line", line.node, el("span.equals", "="), goal),
    message,
    el("div.keys.four", dieKeys, keysFor("^.")),
    el("div.keys", keysFor("+-*/()")),
    el("div.keys", showMe, hint, line.actions()),
  );
  typingGoesTo(line, node);

  /** Two dice never run together into one number. @param {number} die */
  const typeDie = (die) => line.type(/\d$/.test(line.text()) ? ` ${die}` : String(die));

  /** It only dims keys: Python judges the way. @param {string} text */
  function dimUsedDice(text) {
    memory.set(draft, text);
    /** @type {string[]} */
    const typed =
      text
        .split("=")[0]
        .replace(/\b0[.,]|[.,]/g, "")
        .match(/\d+/g) ?? [];
    for (const [place, key] of dieKeys.entries()) {
      const at = typed.indexOf(String(dice[place]));
      if (at >= 0) typed.splice(at, 1);
      key.classList.toggle("used", at >= 0);
    }
  }

  /**
   * @param {string} tone
   * @param {string} text
   * @param {{ dice?: string, can_show_values?: boolean }} [reply]
   */
  function tell(tone, text, reply = {}) {
    const wanted = reply.dice?.split(" ") ?? [];
    for (const [place, key] of dieKeys.entries()) {
      const at = wanted.indexOf(String(dice[place]));
      key.classList.toggle("lit", at >= 0 && Boolean(wanted.splice(at, 1)));
    }
    showMe.hidden = !reply.can_show_values;
    hint.hidden = !showMe.hidden || !hints;
    message.dataset.tone = tone;
    message.classList.toggle("in-lines", text.includes("\n"));
    setText(words, unbroken(text));
    replay(message, "fresh");
  }

  /** @param {number | null} number */
  function aimAt(number) {
    aim = number;
    memory.set(`${draft} aim`, number);
    setText(goal, number === null ? "?" : numeral(number));
    onAim(number);
  }

  /** @param {number} number */
  function invitation(number) {
    const { shown, first } = table.view.play;
    const ways = shown[number - first];
    return say(ways ? "make_another" : "make_it", { number: numeral(number), ways });
  }

  /** @param {number} number */
  function choose(number) {
    aimAt(number);
    tell("", invitation(number));
    line.focus();
  }

  async function submit() {
    if (!line.text().trim()) return;
    const [text, hunted] = [line.take(), aim];
    const way = text.replace(/=\s*$/, "");
    const whole = hunted === null || way.includes("=") ? text : `${way}=${hunted}`;
    const reply = await table.play(
      { type: "Enter", text: whole, comma: hasDecimalComma() },
      seat(),
    );
    const isRight = reply.tone === "yes";
    const pointsInside = reply.span && reply.span[0] < text.length;
    if (!line.text()) line.set(isRight ? "" : text, !isRight && pointsInside ? reply.span : null);
    if (isRight && aim === hunted) aimAt(null);
    tell(isRight ? "yes" : "think", reply.refused ?? reply.message, reply);
  }

  /** @param {AskHint | AskValues} move */
  async function help(move) {
    const reply = await table.play(move, seat());
    if (reply.picture) aimAt(Number(reply.picture.number));
    tell("help", reply.refused ?? reply.message, reply);
    if (node.contains(document.activeElement)) line.focus();
  }

  line.set(memory.get(draft) ?? "");
  const wasHunting = memory.get(`${draft} aim`) ?? null;
  aimAt(wasHunting);
  tell("", wasHunting === null ? say("tap_a_number") : invitation(wasHunting));
  return { node, choose };
}
