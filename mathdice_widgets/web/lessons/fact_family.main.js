// A lesson's widget for a fact family: three numbers shown as counters, and the equations that they
// make, each hidden until its card is tapped.

import { buttonRow, stepButtons } from "../core/buttons.js";
import { button, el, redraws, setAttributes, setText } from "../core/dom.js";
import { asWidget } from "../core/widget.js";
import { say } from "../core/words.js";
import "./counters.css";

/** @import { Child, ScreenFor } from "../core/types.js" */
/** @import { ChangeNumber, FamilySession, FamilyView } from "../generated.js" */

/** @type {(spec: string, length: number) => Child} */
const counters = (spec, length) => Array.from({ length }, () => el(spec));

/** @type {ScreenFor<FamilySession>} */
const factFamily = (root, ask) => {
  const [whole, drawn] = [el("b.whole-number"), el("div.family-picture", { "aria-hidden": true })];
  const numbers = [el("b"), el("b")];
  /** @type {(word: string, place: ChangeNumber["place"]) => Child} */
  const stepper = (word, place) => {
    /** @param {ChangeNumber["by"]} by */
    const step = (by) => ask({ type: "Choose", place, by });
    return el("div.row", stepButtons(".plain.repeats", say(word), numbers[place], step));
  };
  const cards = [0, 1, 2, 3].map((which) => button(".big", () => ask({ type: "Reveal", which })));
  const draw = redraws(
    drawn,
    (/** @type {Pick<FamilyView, "sign" | "numbers">} */ { sign, numbers: [a, b] }) =>
      sign === "+"
        ? el(
            "div.counters",
            { "--across": Math.min(a + b, 10) },
            counters("i.first", a),
            counters("i.second", b),
          )
        : el("div.counters", { "--across": b, "--down": a }, counters("i.first", a * b)),
  );
  root.append(
    el(
      "div.part.warm-up",
      el("h2", say("family_prompt")),
      el(
        "div.family.wrap",
        el(
          "div.card.family-numbers",
          { role: "status" },
          whole,
          drawn,
          buttonRow(stepper("first_number", 0), stepper("second_number", 1)),
        ),
        el("div.family-facts", { "aria-live": "polite" }, cards),
      ),
    ),
  );
  return {
    update(view) {
      setText(whole, view.whole);
      for (const [place, node] of numbers.entries()) setText(node, view.numbers[place]);
      draw({ sign: view.sign, numbers: view.numbers });
      for (const [place, card] of cards.entries()) {
        const fact = view.facts[place];
        card.hidden = fact === undefined;
        card.classList.toggle("go", !fact);
        setText(card, fact ?? "?");
        setAttributes(card, {
          "aria-label": fact ? null : say("family_fact", { number: place + 1 }),
        });
      }
    },
  };
};

export default asWidget(factFamily);
