// A quiz's question: with the keys that answer it, or only to look at.

import { messageLine } from "../../../web/board/pad.js";
import { squaredPaper } from "../../../web/board/squared.js";
import { askedLine, digitKeys, extraKeys, widthOf } from "../../../web/core/answer.js";
import { el } from "../../../web/core/dom.js";
import { entry, typingGoesTo } from "../../../web/core/entry.js";
import { grouped, say } from "../../../web/core/words.js";
import "./quiz.css";

/** @import { GameView } from "./types.js" */
/** @import { QuizQuestion } from "./generated.js" */
/** @import { Child } from "../../../web/core/types.js" */

/** @param {QuizQuestion} question */
export const spokenQuestion = ({ words, text }) => `${words} ${grouped(text)}`.trim();

/** @type {(table: { view: GameView }, question: QuizQuestion, solved?: string | null) => Child} */
export function questionFace(_, { words, text }, solved) {
  const maths = grouped(solved ?? text);
  const sizes = { "--letters": widthOf(maths), "--words": words.length };
  return el("div.question-face", sizes, words && el("bdi", words), maths && el("b", maths));
}

/**
 * @param {{ view: GameView }} _
 * @param {QuizQuestion} question
 * @param {(typed: string) => unknown} answer It is given "" for "I don't know yet".
 */
export function questionPad(_, { text, keys, working, words }, answer) {
  const line = entry({
    label: say("quiz_answer"),
    print: (sign) => sign,
    onChange: () => {},
    onEnter: () => line.text().trim() && answer(line.text()),
  });
  const [asked, message] = [askedLine(line), messageLine()];
  asked.show(text || "□");
  const hint = el("div.quiz-hint");
  const compares = keys.includes("<");
  const [rub, send] = line.actions();
  const unsure = [el("b.unsure", { "aria-hidden": true }, "?"), el("span", say("not_yet"))];
  const node = el(
    "div.pad.quiz-pad",
    { "data-working": working && "" },
    el("div.quiz-question", words && el("bdi.aloud", words), asked.node, hint, message.node),
    working && squaredPaper(text, working),
    el(
      "div.quiz-keys",
      !compares && digitKeys(line),
      keys && el("div.keys", extraKeys(line, keys)),
      el(
        "div.keys",
        line.key(".not-yet.sends", () => answer(""), unsure),
        !compares && rub,
        send,
      ),
    ),
  );
  typingGoesTo(line, node);
  return { node, line, message, hint };
}
