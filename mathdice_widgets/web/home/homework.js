// Where a child begins a challenge, goes on with one, or takes its hand-in again.

import { animalOf, handInSheet, keptHandIns, shownWho } from "../board/hand_in.js";
import { avatar, icon } from "../core/art.js";
import { button, el, setText } from "../core/dom.js";
import { field, note, panel, problemLine, textInput } from "../core/forms.js";
import { openSheet } from "../core/overlays.js";
import { say } from "../core/words.js";
import "./homework.css";

/** @import { Beginning } from "./types.js" */
/** @import { Attributes } from "../core/types.js" */
/** @import { BeginChallenge, ChallengeView } from "../generated.js" */

/** @param {string} code */
export const bareCode = (code) => code.replace(/[^a-z0-9]/gi, "").toUpperCase();

/**
 * @param {HTMLElement} screen
 * @param {string} given
 * @param {{ back: () => unknown, begin: Beginning<BeginChallenge> }} actions
 */
export function homeworkPage(screen, given, { back, begin }) {
  const problem = problemLine();
  /** @param {BeginChallenge} request */
  const start = async (request) => setText(problem, (await begin(request)).refused ?? "");
  /** @param {ChallengeView} kept */
  const goOn = ({ code, who, hand_in }) =>
    start({ type: "BeginChallenge", code, who, kept: hand_in ?? "" });
  function submit() {
    // Beginning again would put an empty hand-in in the place of the one that is kept.
    /** @param {ChallengeView} kept */
    const same = (kept) =>
      bareCode(kept.code) === bareCode(code.value) && kept.who === bareCode(own.value);
    const kept = keptHandIns().find(same);
    return kept
      ? goOn(kept)
      : start({ type: "BeginChallenge", code: code.value, who: own.value.trim() || null });
  }
  /** @type {(value: string, more: Attributes) => HTMLInputElement} */
  const box = (value, more) => textInput(value, { autocapitalize: "characters", ...more }, submit);
  const code = box(given, { maxlength: 60, "data-first": given ? null : "" });
  const own = box("", { maxlength: 12, "data-first": "" });

  /** @param {ChallengeView} kept */
  function keptRow(kept) {
    const open = () => {
      const close = openSheet(
        screen,
        say("hand_in"),
        handInSheet(kept, () => close()),
      );
    };
    const own = { animal: animalOf(kept) };
    return el(
      "li.row.wrap",
      el(
        "span.badge",
        avatar(own.animal, own),
        el("span.names", el("b", shownWho(kept.who)), el("small", kept.code)),
      ),
      button(".plain", () => goOn(kept), icon("play"), say("go_on")),
      button(".plain", open, icon("send"), say("hand_in")),
    );
  }

  const kept = keptHandIns().map(keptRow).reverse();
  return el(
    "div.scene.homework",
    kept.length > 0 && panel("", say("kept_here"), el("ul.stack", kept)),
    panel(
      ".codes",
      say("new_homework"),
      field(say("challenge_code"), code),
      field(say("own_code"), own),
      note(say("own_code_note")),
    ),
    problem,
    el(
      "div.row.onward",
      button(".plain.big", back, icon("back"), say("back")),
      button(".go.big", submit, icon("play"), say("start")),
    ),
  );
}
