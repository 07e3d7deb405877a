// One player's place in Klashe: their dice or hint picture, their score, and the button, keypad or
// result for this moment of the turn. A rival, who plays elsewhere, has a small one.

import { playsHere, seatsHere } from "../../../web/board/seats.js";
import { squaredPaper } from "../../../web/board/squared.js";
import { widthOf } from "../../../web/core/answer.js";
import { avatar, badge, icon, seatColour, setMood } from "../../../web/core/art.js";
import { button, el, redraws, replay, setAttributes, setText } from "../../../web/core/dom.js";
import { flourish, tumble } from "../../../web/core/motion.js";
import { present } from "../../../web/core/present.js";
import { grouped, say, unbroken } from "../../../web/core/words.js";
import { picture } from "../../../web/pictures/picture.js";
import { answerPad, truthPad } from "./pad.js";
import { diceFor, starDie } from "./pieces.js";
import { isTrueOrFalse, puzzleCard, TRUTH_WORDS } from "./puzzle.js";
import "../../../web/board/place.css";

/** @import { GameTable, GameView } from "./types.js" */
/** @import { Help, KlasheView, ThrowerView } from "./generated.js" */
/** @import { Child, Control } from "../../../web/core/types.js" */

/** Maths that shrinks to fit the card. @type {(spec: string, maths: string) => HTMLElement} */
const fitted = (spec, maths) => el(spec, { "--letters": widthOf(grouped(maths)) }, grouped(maths));

/** @param {Pick<ThrowerView, "question" | "solution">} place */
function solved({ question, solution }) {
  if (!question || !solution) return null;
  if (solution === "true" || solution === "false") {
    return [fitted("b.sum-line", question), fitted("b.mixed", say(TRUTH_WORDS[solution]))];
  }
  if (question === "□") return fitted("b.mixed", solution);
  const line = question.includes("□") ? question.replace("□", solution) : `${question} =`;
  if ("<=>".includes(solution)) return fitted("b.sum-line.compared", line);
  return [fitted("b.sum-line", line), fitted("b.mixed", solution)];
}

/** @param {{ earned: number | null, won: number | null, stars: number }} reveal */
function winnings({ earned, won, stars }) {
  if (earned === null && won === null) return null;
  if (!stars) return el("p.earned", icon("star"), `+${won}`);
  return el(
    "p.earned",
    earned !== null && el("span.base", icon("star"), `+${earned}`),
    won !== null && el("span.bonus", starDie(stars), `+${won}`),
  );
}

/** @param {() => unknown} roll */
export const rollButton = (roll) =>
  button(".go.roll", roll, { "data-first": "" }, icon("die"), say("roll_mine"));

/**
 * `diceOf(seat)` gives another player's dice, so that a Switch card can animate them from there.
 * @param {GameTable} table
 * @param {number} seat
 * @param {(seat: number) => HTMLElement} diceOf
 * @returns {Control<GameView> & { dice: HTMLElement, isRival: boolean, rollNext: () => void }}
 */
export function klashePlace(table, seat, diceOf) {
  const here = playsHere(table.view, seat);
  const [dice, hint, total, under] = [el("div.pair"), el("div.hint"), el("b"), el("div.under")];
  const paper = el("div.working-room");
  const count = el("span.count", icon("star"), total);
  const isRival = !here && seatsHere(table.view).length > 0;
  const head = el("div.head", badge(table.view, seat), count);
  const spot = el("div.dice-spot", dice, paper, hint);
  const node = el(
    `div.${isRival ? "rival" : "player-column"}${here ? "" : ".watched"}`,
    { "--seat": seatColour(seat) },
    !isRival && spot,
    el("div.card.place", { "data-seat": seat }, head, isRival && spot, under),
  );
  // What Python last told this player alone, such as the answer after two misses.
  let told = "";
  /** @type {number | null} */
  let drawnAt = null;
  // The last throw whose dice were drawn, and the card whose dice need no tap of their own.
  let [thrown, rollsAt] = ["", 0];
  let isRolling = false;

  /** @type {ReturnType<typeof answerPad> | null} */
  let keys = null;
  /** @type {Help | null} */
  let help = null;

  const drawDice = redraws(dice, (/** @type {ReturnType<typeof whichDice>} */ held) => [
    held.numbers.map((number) => diceFor(String(number), held.sides)),
    held.faceDown
      ? el("span.star-die.face-down", { "aria-hidden": true }, "?")
      : held.stars !== null && starDie(held.stars),
  ]);
  const drawHint = redraws(hint, (/** @type {Help["pictures"]} */ all) =>
    all.map((one) => picture(one)),
  );
  const drawPaper = redraws(
    paper,
    (
      /** @type {Pick<ThrowerView, "question" | "working" | "puzzle">} */ {
        question,
        working,
        puzzle,
      },
    ) => [puzzleCard(table, puzzle), question && working && squaredPaper(question, working)],
  );
  /** @type {(text: string, ...more: Child[]) => Child} */
  const notice = (text, ...more) => el("div.turn-note", more, el("h2", text));
  const drawUnder = redraws(under, (/** @type {ReturnType<typeof whatNow>} */ state) => {
    switch (state.now) {
      case "out":
        return notice(say(state.skipped ? "sitting_out" : "watching"));
      case "roll":
        return here ? rollButton(roll) : notice(say("rolling"));
      case "rolled":
        return !isRival && notice(say(state.waits));
      case "answer":
        return here
          ? pad(present(state.question), state.extras, state.either)
          : notice(
              say("thinking"),
              state.question && state.question !== "□" && fitted("b.sum-line", state.question),
            );
      case "answered":
        return told
          ? el("div.turn-note.stays", el("h2", told))
          : notice(say("locked_in"), icon("check"));
      case "reveal":
        return el(
          `div.turn-note.answer${state.top ? ".top" : ""}`,
          state.won !== null && !isRival && avatar(seat, table.view.seats[seat], "cheer"),
          solved(state) ??
            (state.ofStars && !state.won
              ? el("div.pair", starDie(state.stars))
              : icon(state.won ? "crown" : "check")),
          state.forfeit && el("p", say("forfeit")),
          winnings(state),
        );
    }
  });

  function roll() {
    flourish(dice, "shaken");
    return table.move({ type: "Roll" }, seat);
  }

  /** Roll as soon as the next card is dealt. If that fails, the button is offered after all. */
  async function rollUnasked() {
    [isRolling, rollsAt] = [true, 0];
    if (!(await roll()).refused) return;
    isRolling = false;
    update(table.view);
  }

  /** @type {(question: string, extras: string, either: boolean) => Child} */
  function pad(question, extras, either) {
    keys = (either ? truthPad : answerPad)({
      label: say("answer_of", {
        name: table.view.seats[seat].name,
        question: question.replaceAll("⁄", "/"),
      }),
      question,
      keys: extras,
      help,
      send: (text) => table.play({ type: "Answer", text }, seat),
      steps: () => table.play({ type: "AskSteps" }, seat),
      onReply(reply) {
        const { phase, earning } = table.view.play;
        if (phase !== "answering") return;
        if (reply.tone === "help" && !earning) told = unbroken(reply.message);
        update(table.view);
      },
    });
    return keys.node;
  }

  /** @param {KlasheView} play */
  function whichDice({ places, sides, earning, klashes }) {
    const { dice: sum, faces, stars, rolled, covered } = places[seat];
    /** @type {(number | string)[]} */
    const numbers = covered || (earning && klashes) ? [] : faces.length ? faces : (sum ?? ["", ""]);
    return { numbers, sides, stars: earning ? stars : null, faceDown: covered && rolled && !stars };
  }

  /** @param {KlasheView} play */
  function whatNow({ phase, places, result, earning, klashes }) {
    const { playing, skipped, question, keys: extras, answered, forfeit } = places[seat];
    const { rolled, stars, earned, solution, puzzle } = places[seat];
    if (!playing) return /** @type {const} */ ({ now: "out", skipped });
    if (phase === "rolling") {
      const waits = earning && klashes ? "wait_for_stars" : "wait_for_card";
      return rolled || isRolling
        ? /** @type {const} */ ({ now: "rolled", waits })
        : /** @type {const} */ ({ now: "roll" });
    }
    if (phase === "answering") {
      return answered
        ? /** @type {const} */ ({ now: "answered", told })
        : /** @type {const} */ ({ now: "answer", question, extras, either: isTrueOrFalse(puzzle) });
    }
    const { highest, points } = present(result);
    const top = highest.includes(seat);
    const won = top && highest.length === 1 ? points : null;
    const now = /** @type {const} */ ("reveal");
    const ofStars = klashes > 0 || (top && won === null);
    return { now, question, solution, forfeit, top, won, earned, stars, ofStars };
  }

  /** The class goes afterwards, or the dice would tumble again whenever they were uncovered. */
  async function throwDice() {
    const all = [...dice.querySelectorAll(".poly, .number-tile, .star-die")];
    await tumble(all.filter((die) => die instanceof HTMLElement));
    for (const die of all) die.classList.remove("tumbling");
  }

  /** @param {number} giver */
  async function slideFrom(giver) {
    const [from, to] = [diceOf(giver), dice].map((pair) => pair.getBoundingClientRect());
    if (!from.width) return;
    const x = from.x + from.width / 2 - to.x - to.width / 2;
    const y = from.y + from.height / 2 - to.y - to.height / 2;
    const sliding = dice.querySelector(".star-die") ?? dice;
    const size = Math.min(from.height / to.height, 1);
    setAttributes(dice, { "--x": `${x}px`, "--y": `${y}px`, "--from-size": size });
    await flourish(sliding, "sliding");
    sliding.classList.remove("sliding");
  }

  /**
   * A child's animal is sorry only on a screen that is theirs alone.
   * @param {GameView} view
   */
  function mood({ you, seats, play: { phase, places, result } }) {
    if (result?.highest.includes(seat)) return "cheer";
    if (!places[seat].playing) return null;
    if (result) return seats[seat].computer ? "sorry" : null;
    if (phase !== "answering" || places[seat].answered) return null;
    return you === seat && help?.words ? "sorry" : "think";
  }

  /** @param {GameView} view */
  function update(view) {
    const { play } = view;
    const place = play.places[seat];
    const isDrawn = drawnAt !== null;
    const fresh = isDrawn && drawnAt !== view.turn;
    drawnAt = view.turn;
    help = here ? place.help : null;
    drawHint(help?.pictures ?? []);
    const working = here && play.phase === "answering" && !place.answered ? place.working : null;
    const puzzle = here ? place.puzzle : null;
    drawPaper({ question: place.question, working, puzzle });
    // The room is kept until everyone has answered, so that no neighbour's keys move.
    const needsRoom = Boolean(working || puzzle);
    if (needsRoom || play.phase !== "answering") node.classList.toggle("on-paper", needsRoom);
    const { rolled } = place;
    if (play.phase === "rolling" || view.steps[seat]) told = "";
    if (rolled || play.phase !== "rolling") isRolling = false;
    else if (play.number === rollsAt) rollUnasked();
    dice.classList.toggle("unrolled", !rolled);
    drawDice(whichDice(play));
    const latest = rolled ? `${play.number} ${play.klashes}` : "";
    if (latest && latest !== thrown && isDrawn) throwDice();
    thrown = latest;
    if (rolled) dice.classList.remove("shaken");
    const giver = play.phase === "answering" ? place.passed_by : null;
    if (fresh && giver !== null) queueMicrotask(() => slideFrom(giver));
    setMood(head, mood(view));
    drawUnder(whatNow(play));
    keys?.update(help);
    const points = String(view.standings.shown.find((one) => one.seat === seat)?.total ?? "");
    count.hidden = !points;
    if (total.textContent && total.textContent !== points) replay(count, "fresh");
    setText(total, points);
  }

  function rollNext() {
    rollsAt = table.view.play.number + 1;
  }

  return { node, dice, isRival, update, rollNext };
}
