// Number Hunt's keypad. The child taps a number on the board, and then types a calculation that
// makes it from the dice.

import { markDice, messageLine } from "../../../web/board/pad.js";
import { seatsHere } from "../../../web/board/seats.js";
import { avatar, icon, setMood } from "../../../web/core/art.js";
import { button, el, fill, focused, memory, setText } from "../../../web/core/dom.js";
import { entry, hasDecimalComma, signKeys, typingGoesTo } from "../../../web/core/entry.js";
import { say, unbroken } from "../../../web/core/words.js";
import { picture } from "../../../web/pictures/picture.js";
import { numeral } from "./lanterns.js";

/** @import { GameTable, GameView } from "./types.js" */
/** @import { AskHint, AskSteps } from "./generated.js" */
/** @import { Response } from "../../../web/generated.js" */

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
  /** The hint that is showing. */
  let hinted = "";
  /** @type {GameView["play"]["corrected"]} */
  let mended = {};

  const line = entry({ label: say("your_way"), onChange: dimUsedDice, onEnter: submit });
  const goal = el("b.hunted");
  const [mine, ...others] = seatsHere(table.view);
  const animal = mine !== undefined && !others.length && avatar(mine, table.view.seats[mine]);
  const message = messageLine();
  const dieKeys = dice.map((die) => line.key(".digit.hunt-die", () => typeDie(die), die));
  /** @param {string} some */
  const keysFor = (some) =>
    [...some].filter((sign) => signs.includes(sign)).map(signKeys(line, ".operation"));
  const askSteps = () => help({ type: "AskSteps" }, latest);
  const showMe = button(".help", askSteps, icon("eye"), say("show_me"));
  /** @param {number} seat */
  const hintFor = (seat) => help({ type: "AskHint", number: aim }, seat);
  const askHint = () => (helped ? hintFor(latest) : askWho("", hintFor));
  const hint = button(".help", askHint, icon("bulb"), say("hint"));
  const node = el(
    "div.pad",
    el("div.way-line.row", animal, line.node, el("span.equals", "="), goal),
    message.node,
    el("div.keys.four", dieKeys, keysFor("^.")),
    el("div.keys", keysFor("+-*/()")),
    el("div.keys", showMe, hint, line.actions()),
  );
  typingGoesTo(line, node);

  /** A space keeps two dice from being read as one number. @param {number} die */
  const typeDie = (die) => line.type(/\d$/.test(line.text()) ? ` ${die}` : String(die));

  /** This affects only the look: Python judges the calculation. @param {string} text */
  function dimUsedDice(text) {
    memory.set(draft, text);
    const way = text.split("=")[0].replace(/\b0[.,]|[.,]/g, "");
    markDice(dieKeys, "used", way.match(/\d+/g) ?? []);
  }

  /**
   * @param {string} tone
   * @param {string} text
   * @param {Partial<Pick<Response, "dice" | "can_show_values" | "picture">>} [reply]
   */
  function tell(tone, text, reply = {}) {
    if (tone !== "think") {
      hinted = reply.dice ? text : "";
      markDice(dieKeys, "lit", reply.dice?.split(" ") ?? []);
    }
    if (animal) setMood(animal, moodFor(tone));
    showMe.hidden = !reply.can_show_values;
    hint.hidden = !showMe.hidden || !hints;
    message.node.classList.toggle("in-lines", text.includes("\n"));
    message.show(tone, unbroken(text), tone === "think" ? unbroken(hinted) : "");
    fill(message.node, message.words, reply.picture && picture(reply.picture));
  }

  /** An animal is sorry only on its own child's device. @param {string} tone */
  function moodFor(tone) {
    if (tone === "yes") return "cheer";
    if (tone === "think" && table.view.you !== undefined) return "sorry";
    return aim === null ? null : "think";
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
   * @param {AskHint | AskSteps} move
   * @param {number} seat
   */
  async function help(move, seat) {
    const reply = await table.play(move, seat);
    if (!reply.refused) [latest, helped] = [seat, true];
    if (typeof reply.number === "number") aimAt(reply.number);
    tell("help", reply.refused ?? reply.message, reply);
    if (node.contains(focused())) line.focus();
  }

  /** Put the way that steps have led to in the line. @param {GameView} view */
  function update({ play: { corrected } }) {
    for (const [seat, one] of Object.entries(corrected)) {
      if (!one || JSON.stringify(one) === JSON.stringify(mended[seat])) continue;
      const sides = one.entry.replaceAll(".", say("decimal_sign")).split("=");
      const [way, number] = /^-?\d+$/.test(sides[0]) ? sides.reverse() : sides;
      [latest, helped] = [Number(seat), true];
      line.set(way);
      aimAt(number ? Number(number) : null);
      tell("help", one.left_out ? `${one.left_out}\n${one.words}` : one.words);
    }
    mended = corrected;
  }

  line.set(memory.get(draft) ?? "");
  const wasHunting = memory.get(`${draft} aim`) ?? null;
  aimAt(wasHunting);
  tell("", wasHunting === null ? say("tap_a_number") : invitation(wasHunting));
  return { node, choose, update };
}
