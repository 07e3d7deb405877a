// Klashe's scenes: how to play, the table with the deck above and the players below, and the final
// scores.

import { withFirstTurn } from "../../../web/board/first_turn.js";
import { mainButton } from "../../../web/board/frame.js";
import { raceScene, startScene } from "../../../web/board/race.js";
import { seatsHere } from "../../../web/board/seats.js";
import { avatar, icon } from "../../../web/core/art.js";
import { el, redraws } from "../../../web/core/dom.js";
import { flourish } from "../../../web/core/motion.js";
import { present } from "../../../web/core/present.js";
import { chime } from "../../../web/core/voice.js";
import { listed, say, sayOneOf, unbroken } from "../../../web/core/words.js";
import { cardBack, cardFront, manySidedDie, starDie, turningCard } from "./pieces.js";
import { klashePlace } from "./place.js";
import { klashePractice } from "./practice.js";
import "../../../web/board/sideways.css";
import "./table.css";
import "./player.css";
import "./sideways.css";

/** @import { GameTable, GameView } from "./types.js" */
/** @import { KlasheView, Move } from "./generated.js" */
/** @import { Child, Piece } from "../../../web/core/types.js" */
/** @import { Game } from "../../../web/board/types.js" */

/** The table's classes, and what must be on it for each. */
const LAYOUTS = { revealed: ".answer", "with-picture": ".hint > *", "with-paper": ".on-paper" };

/** @param {number} count */
const klasheWord = (count) => sayOneOf("klashes", Math.min(count, 3) - 1);

/**
 * @param {GameTable} table
 * @param {HTMLElement} showMe
 */
function klasheReady(table, showMe) {
  const { view } = table;
  const { earning, sides, left_out } = view.play;
  const dice = [7, 5].map((number) => manySidedDie(Math.min(number, sides), sides));
  /** @type {(drawn: Child, words: string) => Child} */
  const step = (drawn, words) =>
    el("li.aloud", el("div.pair", { "aria-hidden": true }, drawn), words);
  const scoring = earning
    ? [
        step(
          el("b.worth", icon("check"), `+${earning.first_time}`),
          say("klashe_step_earn", { ...earning }),
        ),
        step(starDie(6), say("klashe_step_stars")),
      ]
    : [
        step(cardFront({ sign: "+", name: "add" }), say("klashe_step_card")),
        step(el("span.crowned", icon("crown"), avatar(0)), say("klashe_step_win")),
      ];
  const steps = el("ul.steps", step(dice, say("klashe_step_roll")), scoring);
  const start = () => table.move({ type: "Next" }, view.you);
  const shown = el("div.klashe.stack", steps, left_out && el("p.left-out", left_out));
  return startScene(view, shown, showMe, mainButton(start, icon("play"), say("begin")));
}

/**
 * The heading and the line beneath it, for this moment of the game.
 * @param {GameView} view
 * @returns {{ heading: string, line: string, moment?: number }}
 */
function commentary({ seats, play: { phase, card, klashes, times, result, earning } }) {
  const bonus = earning?.bonus ?? 0;
  const tie = klashes > 0 || (result?.highest.length ?? 0) > 1;
  const multiplied = times && times > 1 ? say("stakes", { times }) : "";
  const stakes = earning ? (tie ? say("bonus_stakes", { bonus }) : "") : multiplied;
  if (phase === "rolling") {
    return { heading: say(klashes ? "roll_again" : "roll_yours"), line: stakes };
  }
  if (phase === "answering") {
    const switched = card?.switch && !klashes;
    return {
      heading: say(switched ? "switch_now" : "work_it_out"),
      line: switched ? say(earning ? "pass_stars" : "pass_left", { bonus }) : stakes,
    };
  }
  const { highest, why } = present(result);
  const names = highest.map((seat) => seats[seat].name);
  if (names.length > 1) {
    const line = `${say("tied", { names: listed(names) })} ${stakes}`;
    return { heading: klasheWord(klashes + 1), line, moment: Math.min(klashes + 1, 3) };
  }
  if (earning) {
    return names.length
      ? { heading: say("takes_bonus", { name: names[0] }), line: say("bonus_of", { bonus }) }
      : { heading: say("no_bonus"), line: "" };
  }
  if (!names.length) return { heading: say("nobody_scores"), line: "" };
  return { heading: say("takes_card", { name: names[0] }), line: unbroken(why ?? "") };
}

/**
 * The players who tied crash together over the table, harder with each tie. The banner says the
 * same in words.
 * @param {HTMLElement} node
 * @param {GameView} view
 */
async function crash(node, { seats, play }) {
  const burst = el(
    "div.crash",
    { "aria-hidden": true },
    el(
      "div.row",
      present(play.result).highest.map((seat) => avatar(seat, seats[seat], "cheer")),
    ),
    el("b", { "data-word": klasheWord(play.klashes + 1) }),
  );
  node.append(burst);
  chime("clash");
  await flourish(burst);
  burst.remove();
}

/**
 * @param {GameTable} table
 * @returns {Piece<GameView>}
 */
function klasheTable(table) {
  const here = seatsHere(table.view);
  const isAlone =
    here.length === 1 && table.view.seats.every((one, seat) => seat === here[0] || one.computer);
  /** @type {ReturnType<typeof klashePlace>[]} */
  const places = table.view.seats.map((_, seat) =>
    klashePlace(table, seat, (giver) => places[giver].dice),
  );
  const [deck, turned, banner] = [
    el("div.deck"),
    el("div.turned"),
    el("div.banner", { role: "status" }),
  ];
  const drawDeck = redraws(deck, (/** @type {number} */ count) =>
    cardBack(el("b", count), el("span", say("cards_left", { count }))),
  );
  const drawCard = redraws(
    turned,
    (/** @type {Pick<KlasheView, "card" | "number">} */ { card }) => card && turningCard(card),
  );
  const drawBanner = redraws(
    banner,
    (/** @type {ReturnType<typeof commentary>} */ { heading, line, moment }) => [
      el(moment ? `h2.aloud.moment.moment-${moment}` : "h2.aloud", heading),
      el("p.aloud", line),
    ],
  );
  const onward = el("div.row.onward.after-a-move");
  const drawOnward = redraws(onward, (/** @type {string | null} */ word) => {
    function next() {
      if (word === "see_winner") return table.goTo("end");
      if (isAlone && word === "next_card") places[here[0]].rollNext();
      return table.move({ type: "Next" }, table.view.you);
    }
    return word && mainButton(next, say(word), icon("next"));
  });
  /** @param {boolean} far */
  const sitting = (far) => places.filter(({ isRival }) => isRival === far).map(({ node }) => node);
  const below = el("div.columns.rests", { "data-here": here.length }, sitting(false));
  const node = el(
    `div.scene.in-play.klashe.klashe-table${here.length === 1 ? ".klashe-solo" : ""}`,
    el(
      "div.far-side",
      el("div.dealer", deck, turned, banner),
      el("div.rivals.rests", sitting(true)),
    ),
    below,
    onward,
  );
  let { turn } = table.view;
  return {
    node,
    update(view) {
      const { play } = view;
      below.inert = view.paused;
      drawDeck(play.cards_left);
      drawCard({ card: play.card, number: play.number });
      const said = commentary(view);
      drawBanner(said);
      node.dataset.klashes = String(said.moment ?? Math.min(play.klashes, 3));
      for (const place of places) place.update(view);
      for (const [name, sign] of Object.entries(LAYOUTS))
        node.classList.toggle(name, Boolean(node.querySelector(sign)));
      const word = view.winners
        ? "see_winner"
        : play.result && play.result.highest.length > 1
          ? "play_klashe"
          : "next_card";
      drawOnward(play.result && !play.next_wanted ? word : null);
      if (turn === view.turn) return;
      turn = view.turn;
      flourish(node);
      if (said.moment) crash(node, view);
      else if (play.phase === "answering")
        chime(play.card?.switch && !play.klashes ? "slide" : "flip");
    },
  };
}

/** @param {GameTable} table */
function klasheEnd(table) {
  const { accuracy } = table.view.play;
  const aside =
    accuracy !== null &&
    el(
      "div.klashe-accuracy.accuracy.row.wrap",
      el("h2", say("accuracy")),
      el("b", say("right_of", { ...accuracy })),
    );
  return raceScene(table, { aside });
}

/** @type {Game<GameView, Move>} */
export const KLASHE = {
  title: ({ play: { number, cards, last_card }, winners }) => [
    number ? say("card_of", { number, cards }) : say("klashe"),
    last_card && !winners ? say("last_card_on") : "",
  ],

  steps: { place: ".player-column" },

  scene({ play, seats }, stage) {
    const [key, build] =
      play.phase === "ready"
        ? ["ready", withFirstTurn(klashePractice, klasheReady)]
        : stage === "end"
          ? ["end", klasheEnd]
          : ["table", klasheTable];
    return [JSON.stringify([key, seats, key === "ready" && play.earning]), build];
  },
};
