// The main scene of Ten Tower: news of the last move, the tower, a question card for whoever may
// move, and the players who are waiting.

import { mainButton } from "../../../web/board/frame.js";
import { seatsHere } from "../../../web/board/seats.js";
import { badge, icon, seatColour, setMood } from "../../../web/core/art.js";
import { button, el, redraws } from "../../../web/core/dom.js";
import { chime, speak } from "../../../web/core/voice.js";
import { say } from "../../../web/core/words.js";
import { moodOf, seatHead, towerPlace } from "./place.js";
import { counters } from "./question.js";
import { towerColumn } from "./tower.js";
import "../../../web/board/sideways.css";
import "./floor.css";
import "./crowded.css";

/** @import { GameTable, GameView } from "./types.js" */
/** @import { Control, Piece } from "../../../web/core/types.js" */

/** @typedef {{ text: string, spoken: string, next?: string, pair?: [number, number, number] }} News */

/**
 * What has just happened to the tower, to be shown and spoken.
 * @param {GameView} view
 * @returns {News}
 */
function towerNews({ seats, you, play: { last, toppled_by, adder, make, mode } }) {
  if (toppled_by !== null) {
    const made = last?.kind === "stacked" ? last.words : "";
    const text =
      mode === "class" || toppled_by === you
        ? say("toppled")
        : say("toppled_by", { name: seats[toppled_by].name });
    return { text, spoken: `${made} ${text}` };
  }
  const next =
    adder === null
      ? ""
      : say(mode === "class" ? "extra_cube" : "extra_cube_from", { make, name: seats[adder].name });
  if (last?.kind === "stacked") {
    return {
      text: last.words,
      spoken: `${make}! ${last.words} ${next}`,
      next,
      pair: [make, last.first, last.second],
    };
  }
  const text =
    last?.kind === "cleared"
      ? say("new_tower")
      : say(last?.kind === "turned" ? "tower_turns" : "make_it", { make });
  return { text, next, spoken: next || text };
}

/** @returns {Control<GameView>} */
function newsBand() {
  const node = el("div.news", { role: "status" });
  let first = true;
  const draw = redraws(
    node,
    (/** @type {News & { changes: number }} */ { text, spoken, next, pair }) => {
      if (!first && pair) chime("yes");
      if (!first) speak(spoken);
      first = false;
      return [pair && counters(...pair), el("div", el("h2", text), el("p", next))];
    },
  );
  return { node, update: (view) => draw({ ...towerNews(view), changes: view.play.changes }) };
}

/**
 * Seats that have no card of their own, each with its count.
 * @param {GameTable} table
 * @param {number[]} seats
 * @returns {Control<GameView>}
 */
function others(table, seats) {
  const node = el("div.others", { hidden: seats.length ? null : "" });
  const draw = redraws(node, (/** @type {{ whose: number | null, counts: number[] }} */ now) =>
    seats.map((seat) =>
      el(
        `div.card${now.whose === seat ? ".has-turn" : ""}`,
        { "--seat": seatColour(seat) },
        el("div.head", seatHead(table.view, seat)),
      ),
    ),
  );
  return {
    node,
    update(view) {
      draw({ whose: view.play.whose, counts: view.play.places.map((one) => one.count) });
      for (const [at, seat] of seats.entries()) setMood(node.children[at], moodOf(view, seat));
    },
  };
}

/**
 * @param {GameTable} table
 * @returns {Piece<GameView>}
 */
export function floorScene(table) {
  const { view } = table;
  const { mode } = view.play;
  const [news, tower] = [newsBand(), towerColumn()];
  const racers = mode === "race" ? seatsHere(view) : [];
  const places =
    mode === "race"
      ? racers.map((seat) => towerPlace(table, () => seat, tower.crane))
      : [towerPlace(table, ({ play }) => play.whose, tower.crane)];
  const rest = [...view.seats.keys()].filter((seat) => !racers.includes(seat));
  const beside = mode === "class" ? caller(table) : others(table, rest);
  const cards = places.map((place) => place.node);
  const half = Math.ceil(cards.length / 2);
  const floor = el(
    "div.floor.rests",
    { "data-places": cards.length },
    beside.node,
    cards.slice(0, half),
    tower.node,
    cards.slice(half),
  );
  const onward = el("div.row.onward.after-a-move");
  const drawOnward = redraws(
    onward,
    (/** @type {boolean} */ over) =>
      over && mainButton(() => table.goTo("end"), say("hooray"), icon("next")),
  );
  const node = el(`div.scene.in-play.ten-tower.in-${mode}`, news.node, floor, onward);
  node.classList.toggle("crowded", cards.length > 2);
  /** The racers who are in the steps, in the order that they began. @type {number[]} */
  let learners = [];
  /** @param {GameView} view */
  function makeRoomForSteps({ steps }) {
    learners = [...new Set([...learners, ...racers])].filter((seat) => steps[seat]);
    node.classList.toggle("shares-steps", racers.length > 1 && learners.length > 0);
    for (const [at, seat] of racers.entries()) {
      cards[at].classList.toggle("learns", learners[0] === seat);
      cards[at].classList.toggle("queued", learners.indexOf(seat) > 0);
    }
  }
  return {
    node,
    update(next) {
      makeRoomForSteps(next);
      floor.inert = next.paused;
      node.classList.toggle("with-frames", table.shows.frames ?? next.play.ten_frames);
      for (const part of [news, tower, beside, ...places]) part.update(next);
      drawOnward(node.classList.toggle("ended", Boolean(next.winners)));
    },
    stop: () => places.map((place) => place.stop?.()),
  };
}

/**
 * Whether ten fingers can show every answer.
 * @param {number} make
 */
const onFingers = (make) => make <= 11 || make === 100;

/** @param {number} make */
const askEveryone = (make) =>
  make === 100 ? say("fingers_in_tens") : onFingers(make) ? say("fingers") : say("whisper");

/**
 * When the whole class plays, the panel that calls the next child to the screen.
 * @param {GameTable} table
 * @returns {Control<GameView>}
 */
function caller(table) {
  const node = el("div.caller", { role: "status" });
  const pick = () => table.move({ type: "Pick" });
  /** @param {{ whose: number | null, asking: boolean, count: number }} now */
  function content({ whose, asking, count }) {
    if (!asking) return null;
    const toCome = count > 0 && el("p", say("to_come", { count }));
    if (whose === null) {
      return [
        onFingers(table.view.play.make) && el("span.fingers", icon("hand"), icon("hand")),
        el("h2", askEveryone(table.view.play.make)),
        mainButton(pick, say("who_is_next")),
        toCome,
      ];
    }
    const called = say("come_up", { name: table.view.seats[whose].name });
    speak(called);
    const skip = () => table.move({ type: "Skip", player: whose, skipped: true });
    const instead = [
      button(".plain", pick, say("someone_else")),
      button(".plain", skip, say("not_here")),
    ];
    return [badge(table.view, whose), el("h2", called), el("div.row.wrap", instead), toCome];
  }
  const drawCaller = redraws(node, content);
  return {
    node,
    update: ({ play }) =>
      drawCaller({
        whose: play.whose,
        asking: play.places[0].facing !== null && play.adder === null,
        count: play.to_come,
      }),
  };
}
