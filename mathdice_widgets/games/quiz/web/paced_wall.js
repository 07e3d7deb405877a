// A quiz at the teacher's pace, as the whole class sees it: the question, how many have answered,
// and then the answers without names. The teacher can lead it all from here.

import { sceneOf } from "../../../web/board/frame.js";
import { widthOf } from "../../../web/core/answer.js";
import { icon } from "../../../web/core/art.js";
import { FIRST } from "../../../web/core/buttons.js";
import { button, el, redraws } from "../../../web/core/dom.js";
import { present } from "../../../web/core/present.js";
import { grouped, say, unbroken } from "../../../web/core/words.js";
import { picture } from "../../../web/pictures/picture.js";
import { questionFace } from "./pad.js";
import { waysOnWall } from "./talk_wall.js";
import { promptText } from "./talk_words.js";
import { soFar } from "./tally.js";
import "./paced.css";

/** @import { GameTable, GameView } from "./types.js" */
/** @import { AnswerBar, Move, OnWall, PacedView, Reveals, Shift, Slide, TalkView } from "./generated.js" */
/** @import { Child, Control, IconName, Piece } from "../../../web/core/types.js" */

/** @typedef {Pick<GameTable, "view" | "move" | "ask">} Led */

/** @param {string} text */
const printed = (text) => unbroken(grouped(text));

/** @param {PacedView} paced */
export function roundTitle({ why, number, count }) {
  const place = say("question_of", { number, count });
  return why === "next"
    ? place
    : `${place} · ${say(why === "again" ? "second_try" : "similar_one")}`;
}

/** @param {Shift} shift */
export const shiftLine = ({ before, before_of, now, now_of }) =>
  el(
    "p.shift.row.wrap",
    el("span", say("right_before", { right: before, count: before_of })),
    icon("next"),
    el("b", say("right_now", { right: now, count: now_of })),
  );

/**
 * A name for the buttons that `leadButtons` would give, which changes whenever they do.
 * @param {GameView} view
 */
export function leadStep({ play: { paced } }) {
  if (!paced?.wall) return null;
  const { slide, reveals } = paced.wall;
  const shown = slide && [slide.answer, slide.step, slide.way];
  return JSON.stringify([paced.round, shown, reveals && [reveals.solved, reveals.ways_on]]);
}

/**
 * What can be taught is on the left, and the ways on are on the right.
 * @param {Led} table
 */
export function leadButtons(table) {
  const { wall, number, count, talk } = present(table.view.play.paced);
  const { slide, reveals, likely, whiteboards } = present(wall);
  const isAlone = likely.length > 0; // The board has no chart to go back to.
  /** @type {(move: Move, picture: IconName, word: string, main?: boolean) => Child} */
  const lead = (move, picture, word, main) =>
    button(main ? ".go.big" : ".plain.leads", () => table.move(move), main ? FIRST : {}, [
      icon(picture),
      say(word),
    ]);
  if (!reveals)
    return [
      lead({ type: "SkipQuestion" }, "next", "skip_question"),
      whiteboards
        ? lead({ type: "Reveal" }, "eye", "boards_up", true)
        : lead({ type: "Reveal" }, "chart", talk ? "stop_and_talk" : "show_answers", true),
    ];
  const { solved, has_steps, ways_on } = reveals;
  const steps = slide && !slide.answer ? slide : null;
  const goesOn = steps && steps.step < steps.count;
  const isLast = number === count;
  return [
    slide && !isAlone && lead({ type: "Teach" }, "chart", "back_to_answers"),
    has_steps && !steps && lead({ type: "Teach", step: 0 }, "bulb", "show_steps"),
    steps &&
      steps.ways > 1 &&
      lead({ type: "Teach", step: 0, way: steps.way + 1 }, "ways", "other_way"),
    goesOn &&
      lead({ type: "Teach", step: steps.step + 1, way: steps.way }, "down", "next_step", true),
    !solved &&
      !steps &&
      !talk &&
      lead({ type: "MarkRight" }, "check", isAlone ? "show_answer" : "mark_right"),
    ways_on.includes("again") && lead({ type: "GoOn", to: "again" }, "again", "have_another_go"),
    ways_on.includes("similar") && lead({ type: "GoOn", to: "similar" }, "die", "try_similar"),
    lead({ type: "GoOn" }, isLast ? "flag" : "next", isLast ? "finish" : "next_question", !goesOn),
  ];
}

/** @param {OnWall} wall */
const answeredSoFar = ({ answered, expected }) => soFar("have_answered", answered, expected);

/** @type {(table: Led, reveals: Reveals, answered: number) => Child} */
function chart(table, { bars, all_differ, solved, shift, teaches }, answered) {
  const most = Math.max(1, ...bars.flatMap(({ count, before }) => [count, before ?? 0]));
  /** @param {AnswerBar} bar */
  const column = ({ answer, shown, count, before, right }) => {
    const label = [right && icon("check"), printed(shown)];
    const letters = { "--letters": widthOf(shown) };
    const teach = () => table.move({ type: "Teach", answer });
    return el(
      `li${right ? ".right" : ""}${answer ? "" : ".rest"}`,
      el(
        "div.heights",
        before && el("i.before", { "--share": before / most }, el("span", before)),
        el("i", { "--share": count / most }, el("span", count)),
      ),
      answer && teaches
        ? button(".answer", teach, letters, label)
        : el("b.answer.row", letters, label),
    );
  };
  const whyNone = all_differ ? "all_differ" : answered ? "too_few" : "no_answers";
  if (!bars.length) return el("p.paced-note", solved ? printed(solved) : say(whyNone));
  return [
    el("ul.paced-chart", { "data-marked": solved && "" }, bars.map(column)),
    shift
      ? shiftLine(shift)
      : bars.some((bar) => bar.before) && el("p.shift.row.wrap", el("i.before"), say("last_try")),
  ];
}

/** @type {(slide: Slide, before: Slide | null) => Child} */
const slideCard = ({ answer, title, say: sentence, picture: drawn, done, asked }, before) =>
  el(
    "div.card.paced-slide",
    { "data-against": answer ? "" : null },
    drawn && el("div.figure", picture(drawn, before?.picture)),
    el(
      "div.words",
      title && el("small.soft", title),
      done.length > 0 &&
        el(
          "ul.row.wrap",
          done.map((line) => el("li", icon("check"), printed(line))),
        ),
      sentence && el("p.aloud", printed(sentence)),
      asked && el("b.aloud", printed(asked.includes("□") ? asked : `${asked} = □`)),
    ),
  );

/**
 * @template {GameView} View
 * @param {Led} table
 * @param {Control<View>} onward The teacher's buttons.
 * @param {(wall: OnWall) => Child} [instead] What to show in place of the count and the chart.
 * @returns {Piece<View>}
 */
export function pacedScene(table, onward, instead) {
  const paced = present(table.view.play.paced);
  const [face, body] = [el("div.card.paced-question.rests"), el("div.paced-body.column.rests")];
  const drawFace = redraws(face, (/** @type {string | null} */ solved) =>
    questionFace(table, paced.question, paced.talk ? promptText(paced.talk) : solved),
  );
  /** @type {Slide | null} */
  let last = null;
  const drawBody = redraws(body, (/** @type {[OnWall, TalkView | null]} */ [wall, talk]) => {
    if (talk?.wall) {
      const isCounting = !(instead || wall.reveals || talk.wall.cards.length);
      return [waysOnWall(table, talk), isCounting && answeredSoFar(wall), instead?.(wall)];
    }
    const { slide, reveals, answered } = wall;
    // During a second try, a step's own question would compete with the one that is being asked.
    const aside = reveals || slide?.answer ? {} : { say: null, asked: null };
    const card = slide && slideCard({ ...slide, ...aside }, last);
    last = slide;
    if (instead) return reveals ? card || instead(wall) : [card, instead(wall)];
    return reveals ? card || chart(table, reveals, answered) : [card, answeredSoFar(wall)];
  });
  const node = el("div.scene.quiz.paced", face, body, onward.node);
  /** @param {View} view */
  function update(view) {
    const wall = present(view.play.paced?.wall);
    const talk = view.play.paced?.talk ?? null;
    node.toggleAttribute("data-asking", !(wall.reveals || wall.slide || talk?.wall?.cards.length));
    drawFace(wall.reveals?.solved ?? null);
    drawBody([wall, talk]);
  }
  return sceneOf(node, [{ update }, onward]);
}

/**
 * @template {GameView} View
 * @param {Control<View>} onward
 */
export const endScene = (onward) =>
  sceneOf(el("div.scene.quiz.ready", el("h2.notice", say("quiz_over")), onward.node), [onward]);
