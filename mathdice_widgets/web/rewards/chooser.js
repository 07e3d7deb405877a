// The page on which a child chooses their animal, and what it wears.

import { avatar, icon } from "../core/art.js";
import { buttonRow, FIRST } from "../core/buttons.js";
import { button, el, fill, press, problemLine, setText } from "../core/dom.js";
import { say, sayOneOf } from "../core/words.js";

/** @import { AnimalChoices } from "../generated.js" */

/**
 * `choose` resolves with why not, if it is refused.
 * @param {AnimalChoices} choices
 * @param {number} first
 * @param {(animal: number) => Promise<string | undefined>} choose
 * @param {() => unknown} back
 */
export function animalChooser({ kinds, looks, taken }, first, choose, back) {
  let animal = first;
  const problem = problemLine();
  /** @param {number} kind */
  const everyLook = (kind) =>
    Array.from({ length: looks }, (_, look) => kind + look * kinds.length);
  /** @param {number} kind */
  const free = (kind) => everyLook(kind).filter((one) => !taken.includes(one));
  /** @type {(label: string, action: () => void) => HTMLButtonElement} */
  const option = (label, action) =>
    button(".choice", action, { "aria-label": label, title: label });
  const kindButtons = kinds.map((name, kind) =>
    fill(
      option(name, () => show(free(kind)[0])),
      avatar(kind, { animal: kind }),
    ),
  );
  const lookButtons = everyLook(0).map((_, look) =>
    option(sayOneOf("looks", look), () => show(everyLook(animal % kinds.length)[look])),
  );

  /** @param {number} next */
  function show(next) {
    animal = next;
    const kind = animal % kinds.length;
    for (const [each, node] of kindButtons.entries()) node.disabled = !free(each).length;
    for (const [look, one] of everyLook(kind).entries())
      fill(lookButtons[look], avatar(kind, { animal: one })).disabled = taken.includes(one);
    press(kindButtons, (place) => place === kind);
    press(lookButtons, (look) => everyLook(kind)[look] === animal);
  }
  const done = async () => setText(problem, await choose(animal));
  show(first);
  /** @type {(word: string, spec: string, buttons: HTMLElement[]) => HTMLElement[]} */
  const group = (word, spec, buttons) => [
    el("h3.aloud", say(word)),
    el(`div.${spec}`, { role: "group", "aria-label": say(word) }, buttons),
  ];
  return el(
    "div.animal-chooser",
    group("pick_animal", "kinds", kindButtons),
    group("pick_look", "looks", lookButtons),
    problem,
    buttonRow(
      button(".plain", back, icon("back"), say("back")),
      button(".go", done, FIRST, icon("check"), say("this_one")),
    ),
  );
}
