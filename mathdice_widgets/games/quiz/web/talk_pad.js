// The keypad for a way of working, and a child's card during a number talk.

import { inertWhilePaused, sceneOf } from "../../../web/board/frame.js";
import { ownQuestion } from "../../../web/board/own_question.js";
import { messageLine } from "../../../web/board/pad.js";
import { digitKeys, extraKeys } from "../../../web/core/answer.js";
import { icon } from "../../../web/core/art.js";
import { el, redraws } from "../../../web/core/dom.js";
import { entry, hasDecimalComma, signKeys, typingGoesTo } from "../../../web/core/entry.js";
import { present } from "../../../web/core/present.js";
import { grouped, printedSign, say } from "../../../web/core/words.js";
import { picture } from "../../../web/pictures/picture.js";
import { card, heading, readOut } from "./cards.js";
import { invitation, promptText } from "./talk_words.js";
import "./talk_pad.css";

/** @import { GameTable, GameView } from "./types.js" */
/** @import { PacedView, TalkView } from "./generated.js" */
/** @import { Child, Piece } from "../../../web/core/types.js" */

/**
 * `send` gives back the reason if the way was refused, and it is then put back to be mended.
 * @param {TalkView} talk
 * @param {(text: string) => Promise<string | null | undefined>} send
 */
export function wayPad(talk, send) {
  const print = (/** @type {string} */ sign) =>
    sign === "/" && talk.keys.includes("/") ? sign : printedSign(sign);
  const label = `${promptText(talk)}. ${invitation(talk)}`;
  const line = entry({ label, print, onChange() {}, onEnter });
  const message = messageLine(invitation(talk));
  let isSending = false;
  async function onEnter() {
    if (isSending || !line.text().trim()) return;
    isSending = true;
    const typed = line.take();
    const refused = await send(hasDecimalComma() ? typed.replace(/(\d),(?=\d)/g, "$1.") : typed);
    isSending = false;
    if (!refused) return;
    line.set(typed + line.text());
    message.show("help", refused);
  }
  /** @param {string} signs */
  const among = (signs) => [...signs].filter((sign) => talk.keys.includes(sign));
  /** @type {(typed: string, name: string) => Child} */
  const plainKey = (typed, name) =>
    line.key(".relation", () => line.type(typed), { "aria-label": name }, typed);
  const operations = among("+-*÷").map((sign) =>
    signKeys(line, ".operation")(sign.replace("÷", "/")),
  );
  const others = [
    ...among("().^=").map(signKeys(line, ".relation")),
    ...among("%").map((sign) => plainKey(sign, sign)),
    ...among("→").map((sign) => plainKey(sign, say("and_then"))),
  ];
  const bar = () => line.type("⁄");
  const fractions = talk.keys.includes("/") && [
    line.key(".operation", bar, { "aria-label": say("over") }, "/"),
    extraKeys(line, " ", ".operation"),
  ];
  const isShort = !fractions && operations.length + others.length <= 6;
  const keys = el(
    "div.keyboard",
    digitKeys(line),
    el("div.keys", operations, fractions, isShort && others),
    others.length > 4 && el("div.keys", others),
    el("div.keys", !isShort && others.length <= 4 && others, line.actions()),
  );
  const node = el("div.pad.talk-pad", line.node, message.node, keys);
  typingGoesTo(line, node);
  return { node, line, message };
}

/** @type {(table: GameTable, paced: PacedView) => Child} */
const asked = (table, { question, talk }) =>
  el("div.talk-asked", ownQuestion(table, question), el("b.aloud", promptText(present(talk))));

/** @param {string[]} ways */
const wayChips = (ways) =>
  ways.map((way) => el("li.label.on-grass.inline", icon("check"), grouped(way)));

/** @type {(table: GameTable, seat: number, paced: PacedView, place: Child) => Piece<GameView>} */
export function sharingScene(table, seat, paced, place) {
  const talk = present(paced.talk);
  let [tries, sent] = [present(talk.own).tries, ""];
  const {
    node: pad,
    line,
    message,
  } = wayPad(talk, async (text) => {
    sent = text;
    return (await table.play({ type: "Share", text }, seat)).refused;
  });
  const found = el("ul.talk-found.row.wrap");
  const drawFound = redraws(found, (/** @type {string[]} */ ways) => wayChips([...ways].reverse()));
  const node = card(seat, ".talking", heading(table, seat, place), asked(table, paced), found, pad);
  /** @param {GameView} view */
  function update(view) {
    const own = view.play.paced?.talk?.own;
    if (!own) return;
    drawFound(own.ways);
    if (own.tries === tries || !own.told) return;
    tries = own.tries;
    message.node.querySelector(".drawing")?.remove();
    message.show(own.works ? "yes" : "think", own.told);
    if (own.picture) message.node.append(picture(own.picture));
    if (!own.works && !line.text()) line.set(sent);
    readOut(table, own.told);
  }
  readOut(table, `${promptText(talk)}. ${invitation(talk)}`);
  return sceneOf(node, [{ update }, inertWhilePaused(node)]);
}

/** @type {(table: GameTable, seat: number, paced: PacedView, place: Child) => Piece<GameView>} */
export function sharedScene(table, seat, paced, place) {
  const { ways } = present(paced.talk?.own);
  const news = paced.revealed || !ways.length ? say("look_up") : say("which_favourite");
  readOut(table, news);
  const body = el(
    "div.paced-rest.stack",
    asked(table, paced),
    el("ul.talk-found.row.wrap", wayChips(ways)),
    el("p.aloud.abreast", { role: "status" }, icon(paced.revealed ? "eye" : "star"), news),
  );
  return { node: card(seat, "", heading(table, seat, place), body) };
}
