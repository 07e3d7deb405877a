// The controls in the bar along the top of a screen: its buttons, full screen and the language
// menu.

import { icon } from "./art.js";
import { button, el, ownPage, setAttributes } from "./dom.js";
import { kit, say } from "./words.js";
import "./screen.css";

/** @import { Control, IconName } from "./types.js" */

/**
 * One of the bar's buttons. `state(view)` may give `hidden` and `pressed`.
 * @template View
 * @param {IconName | null} picture
 * @param {string} word
 * @param {() => unknown} action
 * @param {(view: View) => { hidden?: boolean, pressed?: boolean }} [state]
 * @returns {Control<View>}
 */
export function control(picture, word, action, state = () => ({})) {
  const label = { "aria-label": say(word), title: say(word) };
  const node = button(".quiet", action, label, picture && icon(picture), el("span", say(word)));
  return {
    node,
    update(view) {
      const { hidden = false, pressed } = state(view);
      node.hidden = hidden;
      setAttributes(node, { "aria-pressed": pressed });
    },
  };
}

/** @param {HTMLElement} root */
export function toggleFullScreen(root) {
  if (document.fullscreenElement) return document.exitFullscreen();
  // The kiosk replaces one screen with another, so the whole page goes full screen, not this root.
  return (
    ownPage() && root.matches(".whole") ? document.documentElement : root
  ).requestFullscreen();
}

/** @param {(language: string) => unknown} choose */
export function languageMenu(choose) {
  const options = Object.entries(kit.languages).map(([code, name]) =>
    el("option", { value: code, lang: code }, name),
  );
  const menu = el("select", { "aria-label": say("language"), title: say("language") }, options);
  menu.value = kit.language;
  menu.addEventListener("change", () => choose(menu.value));
  return el("span.language.centred", icon("globe"), menu);
}
