// The scene for a round of Equation Dice: the dice and the clock above, and the players' keypads
// below.

import { inertWhilePaused, sceneOf } from "../../../web/board/frame.js";
import { seatsHere } from "../../../web/board/seats.js";
import { badge, icon, seatColour, setMood } from "../../../web/core/art.js";
import { button, el, redraws, replay, setText } from "../../../web/core/dom.js";
import { say } from "../../../web/core/words.js";
import { aimWords, equationPad, writtenList } from "./pad.js";
import { tableTop } from "./table_top.js";
import { cubeDie } from "./tray.js";
import "../../../web/board/sideways.css";
import "./scenes.css";
import "./sideways.css";

/** @import { GameTable, GameView } from "./types.js" */
/** @import { Harder } from "./generated.js" */
/** @import { Control, Piece } from "../../../web/core/types.js" */

const CHEER_MS = 1600;

/**
 * @param {GameTable} table
 * @returns {Piece<GameView>}
 */
export function writingScene(table) {
  const { view } = table;
  const { play } = view;
  const untouched = Object.values(play.places).every((place) => !place.count);
  const top = tableTop(table, untouched);
  /** @type {Piece<GameView>[]} */
  const parts = play.mode === "paper" ? [paperPrompt(table)] : places(table);
  const below = el(
    "div.places.rests",
    { "data-pads": seatsHere(view).length },
    parts.map((part) => part.node),
  );
  const layout = play.mode === "paper" ? "on-paper" : "with-pads";
  const node = el(`div.scene.equation-dice.in-play.writing.${layout}`, top.node, below);
  return sceneOf(node, [inertWhilePaused(below), top, ...parts]);
}

/** @param {GameTable} table */
function paperPrompt(table) {
  const end = () => table.move({ type: "EndRound" });
  return {
    node: el(
      "div.stack",
      el("h2.notice", say("write_them")),
      el("div.row.onward", button(".go.big", end, icon("pencil"), say("pencils_down"))),
    ),
  };
}

/** @param {GameTable} table */
function places(table) {
  const { seats, play } = table.view;
  const people = seatsHere(table.view);
  const robots = [...seats.keys()].filter((seat) => seats[seat].computer);
  const beside = [
    ...people.filter((seat) => play.places[seat].written).map(ownList),
    ...robots.map((seat) => robotPlace(table.view, seat)),
  ];
  const nodes = beside.map((part) => part.node);
  const side = sceneOf(el("div.column.side", nodes), beside);
  return [...people.map((seat) => padPlace(table, seat)), ...(beside.length ? [side] : [])];
}

/**
 * A player's name and how many equations they have, which is all that other players may see.
 * @param {GameView} view
 * @param {number} seat
 * @returns {Control<GameView>}
 */
export function placeHead(view, seat) {
  const number = el("b");
  const count = el("span.count", { role: "img" }, icon("star"), number);
  const node = el(
    "div.head",
    badge(view, seat),
    (view.you === seat || !view.standings.large) && count,
  );
  const resting = view.seats[seat].computer ? "think" : null;
  let cheering = 0;
  setMood(node, resting);
  return {
    node,
    update({ play }) {
      const found = play.places[seat].count;
      if (number.textContent && found > Number(number.textContent)) {
        replay(count, "fresh");
        setMood(node, "cheer");
        clearTimeout(cheering);
        cheering = setTimeout(() => setMood(node, resting), CHEER_MS);
      }
      setText(number, found);
      count.setAttribute("aria-label", say("found", { count: found }));
    },
  };
}

/**
 * @param {GameTable} table
 * @param {number} seat
 * @returns {Piece<GameView>}
 */
function padPlace(table, seat) {
  const { id, play, seats } = table.view;
  /** @param {boolean} done */
  const setDone = (done) => () => table.move({ type: "Done", done }, seat);
  const head = placeHead(table.view, seat);
  const pad = equationPad({
    roll: play.roll,
    keys: play.keys,
    label: say("equation_of", { name: seats[seat].name }),
    prompt: say("pad_prompt"),
    draft: `draft ${id} ${play.round} ${seat}`,
    send: (move) => table.play(move, seat),
    asksForBonus: play.bonus?.on_request,
    extra: button(".help", setDone(true), icon("flag"), say("im_done")),
  });
  const status = el("h2.aloud");
  const keepGoing = button(".go", setDone(false), say("keep_going"));
  const offer = el("div.harder");
  const drawOffer = redraws(offer, harderFind);
  const cover = el("div.column.cover", status, offer, keepGoing);
  const look = { "--seat": seatColour(seat), "data-seat": seat };
  return {
    node: el("div.card.place", look, head.node, el("div.under", pad.node, cover)),
    update(view) {
      const { done, skipped, corrected, harder, harder_met } = view.play.places[seat];
      head.update(view);
      pad.aimAt(harder, harder_met);
      pad.correct(corrected);
      drawOffer(skipped ? null : harder);
      pad.node.inert = done || skipped;
      cover.hidden = !pad.node.inert;
      keepGoing.hidden = skipped;
      setText(status, say(skipped ? "sitting_out" : "all_done"));
    },
    // A new scene in the same round, as after a change of name, keeps the draft.
    stop: () => table.view.play.phase !== "writing" && pad.forget(),
  };
}

/** @param {Harder | null} harder */
function harderFind(harder) {
  if (!harder) return null;
  const dice = Array.from({ length: harder.dice }, (_, place) => cubeDie("?", place));
  return [
    el("h2.aloud", say("harder")),
    el("div.row", { "aria-hidden": true }, dice, icon("next"), el("b", harder.answer)),
    el("p.aloud", aimWords(harder)),
  ];
}

/**
 * @param {GameView} view
 * @param {number} seat
 * @returns {Piece<GameView>}
 */
function robotPlace(view, seat) {
  const head = placeHead(view, seat);
  const status = el("p.nothing");
  return {
    node: el("div.card.robot", { "--seat": seatColour(seat) }, head.node, status),
    update(next) {
      head.update(next);
      setText(status, say(next.play.places[seat].done ? "all_done" : "thinking"));
    },
  };
}

/**
 * @param {number} seat
 * @returns {Piece<GameView>}
 */
function ownList(seat) {
  const list = el("div.list");
  const draw = redraws(list, writtenList);
  return {
    node: el("div.card.own", el("h2", say("your_list")), list),
    update: (view) => draw(view.play.places[seat].written ?? []),
  };
}
