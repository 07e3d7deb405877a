// The sheet that the set-up page's More button opens, with a game's presets and options.

import { icon } from "../core/art.js";
import { buttonRow, doneButton } from "../core/buttons.js";
import { button, el, fill, press, setText } from "../core/dom.js";
import { optionRow } from "../core/options.js";
import { openSheet } from "../core/overlays.js";
import { say } from "../core/words.js";

/** @import { gameSettings } from "../core/game_settings.js" */
/** @import { KeptSettings } from "./types.js" */

/** @type {(title: string, ages: string, choose: () => unknown) => HTMLElement} */
export const gradeButton = (title, ages, choose) =>
  button(
    ".choice.grade-choice",
    choose,
    { "aria-label": title, title: ages || null },
    title,
    ages && el("small", ages),
  );

/**
 * @param {HTMLElement} screen
 * @param {KeptSettings} kept
 * @param {ReturnType<typeof gameSettings>} settings
 * @param {() => string} about The maths that would be played.
 * @param {() => unknown} onChange
 */
export function openMore(screen, kept, settings, about, onChange) {
  const presets = settings.presets();
  const [list, blurb, asUsual] = [el("div.options"), el("p.blurb", { role: "status" }), el("span")];
  /** @param {Partial<KeptSettings>} change */
  const choose = (change) => {
    Object.assign(kept, change);
    draw();
    onChange();
  };
  const grades = presets.map(({ id, title, ages }) =>
    gradeButton(title, ages, () => choose({ preset: id })),
  );

  /** @type {typeof settings.set} */
  function set(name, value) {
    settings.set(name, value);
    onChange();
  }

  function draw() {
    const preset = settings.preset();
    press(grades, (place) => presets[place] === preset);
    setText(blurb, about());
    setText(
      asUsual,
      presets.length ? say("as_in_preset", { preset: preset.title }) : say("as_usual"),
    );
    fill(
      list,
      settings.options().map((option) => optionRow(option, settings.get, set)),
    );
  }

  draw();
  const close = openSheet(screen, say("options"), [
    grades.length > 0 &&
      el("div.row.wrap.presets", { role: "group", "aria-label": say("which_maths") }, grades),
    blurb,
    list,
    buttonRow(
      button(".plain", () => choose({ options: {} }), icon("again"), asUsual),
      doneButton(() => close()),
    ),
  ]);
}
