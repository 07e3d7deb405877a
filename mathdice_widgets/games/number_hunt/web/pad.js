// The keys for one way to a number. The number itself is tapped on the board.

import { icon } from "../../../web/core/art.js";
import { button, el, focused, memory, replay, setText } from "../../../web/core/dom.js";
import { entry, hasDecimalComma, signKeys, typingGoesTo } from "../../../web/core/entry.js";
import { say, unbroken } from "../../../web/core/words.js";
import { numeral } from "./lanterns.js";

/** @import { GameTable } from "./types.js" */
/** @import { AskHint, AskValues } from "./generated.js" */

/**
 * `onAim` hears which number is being hunted.
 * @param {GameTable} table
 * @param {(way: string, then: (seat: number) => unknown) => unknown} askWho
 * @param {(number: number | null) => unknown} onAim
 */
export function huntPad(table, askWho, onAim) {
  const { dice, signs, hints } = table.view.play;
  const draft = `draft ${table.view.id}`;
  /** @type {number | null} */
  let aim = null;
  /** Who made the last try or asked for help, and whether help was shown since a right answer. */
  let [latest, helped] = [0, false];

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
  const showMe = button(
    ".help",
    () => help({ type: "AskValues" }, latest),
    icon("eye"),
    say("show_me"),
  );
  /** @param {number} seat */
  const hintFor = (seat) => help({ type: "AskHint", number: aim }, seat);
  const askHint = () => (helped ? hintFor(latest) : askWho("", hintFor));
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

  function wholeEntry() {
    const way = line.text().replace(/=\s*$/, "");
    return aim === null || way.includes("=") ? line.text() : `${way}=${aim}`;
  }

  function submit() {
    const spaced = wholeEntry().replace(/\s*=\s*/, " = ");
    if (line.text().trim()) askWho(spaced, send);
  }

  /** @param {number} seat */
  async function send(seat) {
    if (!line.text().trim()) return;
    const [whole, text, hunted] = [wholeEntry(), line.take(), aim];
    latest = seat;
    const reply = await table.play(
      { type: "Enter", text: whole, comma: hasDecimalComma(), helped },
      seat,
    );
    const isRight = reply.tone === "yes";
    helped &&= !isRight;
    const pointsInside = reply.span && reply.span[0] < text.length;
    if (!line.text()) line.set(isRight ? "" : text, !isRight && pointsInside ? reply.span : null);
    if (isRight && aim === hunted) aimAt(null);
    tell(isRight ? "yes" : "think", reply.refused ?? reply.message, reply);
  }

  /**
   * @param {AskHint | AskValues} move
   * @param {number} seat
   */
  async function help(move, seat) {
    const reply = await table.play(move, seat);
    if (!reply.refused) [latest, helped] = [seat, true];
    if (reply.picture) aimAt(Number(reply.picture.number));
    tell("help", reply.refused ?? reply.message, reply);
    if (node.contains(focused())) line.focus();
  }

  line.set(memory.get(draft) ?? "");
  const wasHunting = memory.get(`${draft} aim`) ?? null;
  aimAt(wasHunting);
  tell("", wasHunting === null ? say("tap_a_number") : invitation(wasHunting));
  return { node, choose };
}
