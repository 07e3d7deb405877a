// Klashe on the class's projected screen. It draws each small group's card and questions, and
// announces their ties (Klashes).

import { aroundTheGap, widthOf } from "../../../web/core/answer.js";
import { avatar, icon } from "../../../web/core/art.js";
import { el, redraws, setAttributes } from "../../../web/core/dom.js";
import { asPart } from "../../../web/core/parts.js";
import { grouped, say, sayOneOf } from "../../../web/core/words.js";
import { cardBack, cardFront, manySidedDie } from "./pieces.js";
import "./wall.css";

/** @import { CardOnTheWall, SumOnTheWall } from "./generated.js" */
/** @import { CardOf, TableDrawing, TablesWall } from "../../../web/room/types.js" */

/** @typedef {CardOf<CardOnTheWall>} Card */

const SIGNS = [..."*-+/"];

/** Fractions are tall, so questions of this width or less go side by side, and can be larger. */
const SHORT = 8;

/** @param {string[]} texts */
const widest = (texts) => Math.max(...texts.map((text) => widthOf(grouped(text))));

/** @param {number} klashes */
const klasheWords = (klashes) => sayOneOf("klashes", Math.min(klashes, 3) - 1);

/** @param {CardOnTheWall} play */
const isFaceUp = ({ phase }) => phase === "answering" || phase === "reveal";

/** @param {CardOnTheWall} play */
function playingCard(play) {
  const card = isFaceUp(play) ? cardFront({ ...play, name: "" }) : cardBack();
  card.classList.add("duel-card");
  return card;
}

/** The card, or the children who are in its Klashe, or the one who has won it. @param {Card} card */
function emblem(card) {
  const { winner, rivals, klashes } = card.play;
  if (winner !== null) {
    const label = say("takes_card", { name: card.seats[winner].name });
    const attributes = { role: "img", "aria-label": label };
    return el("div.duel-burst.won", attributes, avatar(winner, card.seats[winner], "cheer"));
  }
  if (!klashes) return playingCard(card.play);
  const faces = rivals.map((seat) => avatar(seat, card.seats[seat]));
  return el("div.duel-burst", faces.length ? faces : el("b", "="));
}

/** @param {SumOnTheWall} sum */
function sumRow({ question, highest, solution }) {
  const { before, bottom, after } = aroundTheGap(question);
  const answer = solution && grouped(solution);
  return el(
    `li${highest ? ".highest" : ""}`,
    el("span", before),
    bottom
      ? el("b.duel-answer", `${answer ?? "□"}⁄${bottom}`)
      : el(answer ? "b.duel-answer" : "b.duel-gap", answer ?? "?"),
    after && el("span", after),
  );
}

/**
 * The questions, or one die for each player. The dice all change together, so that the class can't
 * see who is slow.
 * @param {Pick<CardOnTheWall, "sums" | "phase" | "players">} play
 */
function working({ sums, phase, players }) {
  if (sums.length) {
    const [questions, answers] = [
      sums.map((one) => one.question),
      sums.map((one) => one.solution ?? "□"),
    ];
    const [asked, answer] = [widest(questions), widest(answers)];
    const isTall = [...questions, ...answers].some((text) => text.includes("⁄"));
    const columns = isTall && sums.length > 2 && asked <= SHORT ? 2 : 1;
    const sizes = {
      "--columns": columns,
      "--rows": Math.ceil(sums.length / columns) * (isTall ? 1.6 : 1),
      "--letters": asked + answer - 1,
      "--answer": answer,
    };
    return el("ul.duel-sums", sizes, sums.map(sumRow));
  }
  const die = () =>
    phase === "reveal" ? icon("star") : manySidedDie(phase === "answering" ? "?" : "", 12);
  return el(
    `div.duel-dice.at-${phase}`,
    { "aria-hidden": true },
    Array.from({ length: players }, die),
  );
}

const fannedCards = () =>
  el(
    "div.duel-fan",
    { "aria-hidden": true },
    SIGNS.map((sign, place) =>
      el("div", { "--place": place - 1.5 }, cardFront({ sign, name: "" })),
    ),
  );

/** @returns {TableDrawing<CardOnTheWall>} */
function drawing() {
  const [shout, left, right] = [el("p.duel-shout"), el("div.duel-left"), el("div.duel-right")];
  const [inPlay, atRest] = [el("div.duel-play", left, right), fannedCards()];
  const node = el("div.klashe.klashe-duel", shout, inPlay, atRest);
  /** @type {Card} */
  let shown;
  const drawShout = redraws(
    shout,
    (/** @type {number} */ ties) => ties > 0 && el("b", klasheWords(ties)),
  );
  const drawLeft = redraws(left, () => emblem(shown));
  const drawRight = redraws(right, working);
  return {
    node,
    update(card, before) {
      shown = card;
      const { phase, sign, sums, players, rivals, winner } = card.play;
      const rests = card.over || !card.begun;
      const klashes = rests ? 0 : card.play.klashes;
      [inPlay.hidden, atRest.hidden] = [rests, !rests];
      node.dataset.klashes = String(Math.min(klashes, 3));
      // Animate only changes, and not whatever was there when the page opened.
      if (before && before.play.phase !== phase) setAttributes(node, { "data-moves": "" });
      drawShout(klashes);
      const face = klashes ? rivals : [isFaceUp(card.play), sign, card.play.switch];
      drawLeft([winner, klashes, face, card.seats]);
      drawRight({ sums, phase, players });
    },
  };
}

/** @type {TablesWall<CardOnTheWall>} */
const WALL = {
  shape: 1.5,
  drawing,
  cheer: ({ klashes }, before) =>
    klashes > before.klashes ? { words: klasheWords(klashes), weight: 30 * klashes } : null,
};

export default asPart(WALL);
