// The buttons with which a teacher says what is on the class's whiteboards.

import { icon } from "../core/art.js";
import { button, el, press, redraws } from "../core/dom.js";
import { grouped, say } from "../core/words.js";
import "./whiteboards.css";

/**
 * @typedef {{ answer: string, shown: string, seen: boolean }} Likely
 */

/**
 * A second tap on a button undoes the first.
 * @param {(answer: string, seen: boolean) => unknown} see
 */
export function likelyAnswers(see) {
  const node = el("div.likely.wrap", { role: "group", "aria-label": say("what_do_you_see") });
  /** @type {Likely[]} */
  let latest = [];
  const draw = redraws(node, (/** @type {Omit<Likely, "seen">[]} */ all) =>
    all.map(({ answer, shown }, place) => {
      const toggle = () => see(answer, !latest[place].seen);
      if (shown) return button(".choice.answer-seen", toggle, grouped(shown));
      return answer === "right"
        ? button(".choice.all-right", toggle, icon("check"), say("all_right"))
        : button(".choice.another", toggle, say(place ? "another_answer" : "some_wrong"));
    }),
  );
  return {
    node,
    /** @param {Likely[]} likely */
    update(likely) {
      latest = likely;
      node.hidden = !likely.length;
      draw(likely.map(({ answer, shown }) => ({ answer, shown })));
      press([...node.querySelectorAll("button")], (place) => likely[place].seen);
    },
  };
}
