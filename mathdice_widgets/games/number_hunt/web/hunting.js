// Number Hunt in play: the board of numbers, a progress bar, and either a keypad or, on the class's
// projected screen, the latest finds.

import { dial } from "../../../web/board/dial.js";
import { inertWhilePaused, sceneOf } from "../../../web/board/frame.js";
import { seatsHere } from "../../../web/board/seats.js";
import { badge, icon } from "../../../web/core/art.js";
import { button, el, redraws, setText } from "../../../web/core/dom.js";
import { tumble } from "../../../web/core/motion.js";
import { chime } from "../../../web/core/voice.js";
import { say } from "../../../web/core/words.js";
import { lanterns, lastFew, numeral, shell, tally } from "./lanterns.js";
import { huntPad } from "./pad.js";
import "../../../web/board/place.css";
import "../../../web/board/sideways.css";
import "./hunting.css";

/** @import { GameTable, GameView } from "./types.js" */
/** @import { Find } from "./generated.js" */
/** @import { Piece } from "../../../web/core/types.js" */

/**
 * The teacher's page asks for the dice as soon as it is shown.
 * @param {GameTable} table
 * @returns {Piece<GameView>}
 */
export function rollingScene(table) {
  const roll = () => table.play({ type: "Roll" });
  const isTeachers = table.view.you === undefined;
  const again = button(".go.big", roll, { hidden: "" }, icon("die"), say("roll"));
  if (isTeachers) roll().then(() => again.removeAttribute("hidden"));
  return { node: el("div.scene.ready", el("h2.notice", say("rolling")), el("div.row", again)) };
}

/**
 * @param {GameTable} table
 * @param {HTMLElement} [extra]
 * @returns {Piece<GameView>}
 */
function progress(table, extra) {
  const [lit, stars] = [el("span.lit-count"), el("span")];
  const call = el("span.to-go", { role: "status" });
  const drawCall = redraws(call, (/** @type {number[]} */ few) => {
    if (few.length > 1) return el("span", say("to_go", { count: few.length }));
    return few.map((number) => el("span", say("last_one", { number: numeral(number) })));
  });
  const bar = el("div.glow");
  const starred = el("span.starred.inline", { role: "img" }, icon("star"), stars);
  const timeLeft = () => {
    const { ends_at, seconds } = table.view.play;
    return { left: ends_at === null ? Number(seconds) : ends_at - table.now(), all: seconds ?? 1 };
  };
  const clock = table.view.play.seconds === null ? null : dial(timeLeft);
  const rule = table.view.play.use_all && el("span.all-four", say("all_four"));
  return {
    node: el("div.so-far.row", lit, call, bar, rule, starred, clock?.node, extra),
    update({ play }) {
      const counts = tally(play);
      setText(lit, say("lit_of", counts));
      const few = lastFew(play);
      lit.hidden = few.length > 0;
      drawCall(few);
      setText(stars, counts.stars);
      starred.setAttribute("aria-label", say("stars", { count: counts.stars }));
      bar.style.setProperty("--lit", String(counts.lit / counts.all));
    },
    stop: () => clock?.stop(),
  };
}

/**
 * Ask who made this try, if several children share the screen. It asks every time, because a name
 * that stayed selected would get the credit for the next child's try.
 * @param {GameTable} table
 * @param {string} way
 * @param {(seat: number) => unknown} then
 */
function askWho(table, way, then) {
  const people = seatsHere(table.view);
  if (people.length === 1) return then(people[0]);
  /** @param {number} seat */
  const choose = (seat) => {
    table.closeSheet();
    then(seat);
  };
  const names = people.map((seat) =>
    button(".choice.hunter", () => choose(seat), { "data-seat": seat }, badge(table.view, seat)),
  );
  const cancel = el("div.row", button(".plain", table.closeSheet, say("cancel")));
  const node = el(
    "div.stack.hunt-who",
    way && el("p.notice.tried-way", way),
    el("div.hunters.row.wrap", names),
    cancel,
  );
  table.open(say("who_found"), { node });
}

/**
 * @param {GameTable} table
 * @param {HTMLElement} [showHow]
 * @returns {Piece<GameView>}
 */
export function huntingScene(table, showHow) {
  const board = lanterns(table.view.play, (number) => pad.choose(number));
  const pad = huntPad(table, (way, then) => askWho(table, way, then), board.aimAt);
  const counts = progress(table, showHow);
  const place = el("div.card.place", { "data-seat": seatsHere(table.view)[0] }, pad.node);
  const beside = el("div.beside.column", place);
  const node = el("div.scene.in-play.hunt.rests", counts.node, board.node, beside);

  chime("roll");
  return sceneOf(node, [board, counts, pad, inertWhilePaused(node)]);
}

/**
 * @param {GameTable} table
 * @returns {Piece<GameView>}
 */
export function watchingScene(table) {
  const { play } = table.view;
  const [board, counts, list] = [lanterns(play), progress(table), el("ul.finds.wrap")];
  const faces = play.dice.map((die) => el("span.hunt-die.centred", die));
  const dice = el(
    "div.four.row.aloud",
    { role: "img", "aria-label": say("the_dice", { dice: play.dice.join(", ") }) },
    faces,
  );
  /** @param {Find} find */
  const row = ({ seat, text, lights }) =>
    el("li.row", el("span.found.inline", text, !lights && icon("star")), badge(table.view, seat));
  const draw = redraws(list, (/** @type {Find[]} */ finds) =>
    finds.length ? finds.map(row) : el("li.nothing", say("first_find")),
  );
  const wanted = el("div.row.last-few", { "aria-hidden": true });
  const drawWanted = redraws(wanted, (/** @type {number[]} */ numbers) =>
    numbers.map((number) => el("span.lantern.wanted", shell(number))),
  );
  let { lit } = tally(play);
  if (!lit) tumble(faces);
  /** @param {GameView} view */
  const update = (view) => {
    draw(view.play.latest);
    drawWanted(lastFew(view.play));
    if (tally(view.play).lit > lit) chime(lastFew(view.play).length ? "close" : "yes");
    ({ lit } = tally(view.play));
  };
  const finds = el("div.card.just-found", el("h2.soft", say("latest")), list);
  const beside = el("div.beside.column", dice, wanted, finds);
  const node = el("div.scene.in-play.hunt.watched.rests", counts.node, board.node, beside);
  return sceneOf(node, [board, counts, { update }]);
}
