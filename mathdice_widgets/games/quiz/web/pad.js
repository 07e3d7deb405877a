// A quiz's question: with the keys that answer it, or only to look at.

import { ownPicture, ownQuestion } from "../../../web/board/own_question.js";
import { messageLine } from "../../../web/board/pad.js";
import { squaredPaper } from "../../../web/board/squared.js";
import { askedLine, digitKeys, extraKeys, widthOf } from "../../../web/core/answer.js";
import { icon } from "../../../web/core/art.js";
import { button, el } from "../../../web/core/dom.js";
import { entry, typingGoesTo } from "../../../web/core/entry.js";
import { grouped, say } from "../../../web/core/words.js";
import "./quiz.css";

/** @import { TableAsks } from "../../../web/board/types.js" */
/** @import { QuizQuestion } from "./generated.js" */
/** @import { Child } from "../../../web/core/types.js" */

/** @param {QuizQuestion} question */
export const spokenQuestion = ({ words, maths }) => `${words} ${grouped(maths)}`.trim();

/** @type {(table: { ask: TableAsks }, question: QuizQuestion, solved?: string | null) => Child} */
export function questionFace(table, question, solved) {
  const isStatement = question.ask === "true_or_false" && question.maths;
  const verdict = isStatement && (solved ?? say("true_or_false"));
  const words = [question.words, verdict].filter(Boolean).join(" ");
  const maths = grouped(isStatement || (solved ?? question.maths));
  const sizes = { "--letters": widthOf(maths), "--words": words.length };
  return el(
    "div.question-face",
    sizes,
    ownPicture(table, question),
    words && el("bdi", words),
    maths && el("b", maths),
  );
}

/** @param {string} maths */
const statement = (maths) =>
  maths && el("div.asked", { "--letters": widthOf(maths) * 0.7 }, el("b.aloud", grouped(maths)));

/** @param {(typed: string) => unknown} answer */
const truthKeys = (answer) =>
  el(
    "div.truths",
    button(".big", () => answer("true"), icon("check"), say("it_is_true")),
    button(".big", () => answer("false"), icon("close"), say("it_is_false")),
  );

/**
 * @param {{ ask: TableAsks }} table
 * @param {QuizQuestion} question
 * @param {(typed: string) => unknown} answer It is given "" for "I don't know yet".
 */
export function questionPad(table, question, answer) {
  const { maths, keys, working } = question;
  const line = entry({
    label: say("quiz_answer"),
    print: (sign) => sign,
    onChange: () => {},
    onEnter: () => line.text().trim() && answer(line.text()),
  });
  const [asked, message] = [askedLine(line), messageLine()];
  asked.show(question.asked);
  const chooses = question.ask === "true_or_false";
  const hint = el("div.quiz-hint");
  const compares = keys.includes("<");
  const [rub, send] = line.actions();
  const unsure = [el("b.unsure.disc", { "aria-hidden": true }, "?"), el("span", say("not_yet"))];
  const node = el(
    "div.pad.quiz-pad",
    { "data-working": working && "" },
    el(
      "div.quiz-question.rows",
      ownQuestion(table, question),
      chooses ? statement(maths) : asked.node,
      hint,
      message.node,
    ),
    working && squaredPaper(maths, working),
    el(
      "div.quiz-keys.stack",
      chooses ? truthKeys(answer) : !compares && digitKeys(line),
      keys && el("div.keys", extraKeys(line, keys)),
      el(
        "div.keys",
        line.key(".not-yet.sends", () => answer(""), unsure),
        !chooses && [!compares && rub, send],
      ),
    ),
  );
  if (!chooses) typingGoesTo(line, node);
  return { node, line, message, hint };
}
