// A challenge's hand-in. It is in the browser already, so it can be taken when the server has gone.

import { animals, icon } from "../core/art.js";
import { control } from "../core/controls.js";
import { button, el, keepsake, onSite, setText } from "../core/dom.js";
import { copyFrom, saveFile } from "../core/files.js";
import { present } from "../core/present.js";
import { say } from "../core/words.js";
import "../core/forms.css";

/** @import { Game, Shown } from "./types.js" */
/** @import { Control } from "../core/types.js" */
/** @import { ChallengeView } from "../generated.js" */

const MOST_KEPT = 12;

/** @returns {ChallengeView[]} */
export const keptHandIns = () => keepsake.get("hand-ins") ?? [];

/**
 * A nickname whole, and of a personal code just enough for its owner to know it by.
 * @param {string} who
 */
export const shownWho = (who) => (who.includes(" ") ? who : `••••${who.slice(-2)}`);

/**
 * Put a row in a list that the browser keeps. No row changes places, so nobody taps a brother's.
 * @template Row
 * @param {string} list
 * @param {Row} row
 * @param {(kept: Row) => boolean} isSame
 * @param {number} most Beyond that, the one that was used longest ago goes.
 */
export function keepInPlace(list, row, isSame, most) {
  /** @type {(Row & { used?: number })[]} */
  const rows = keepsake.get(list) ?? [];
  const uses = rows.map(({ used }, place) => used ?? -place);
  const place = rows.findIndex(isSame);
  if (place < 0 && rows.length >= most) rows.splice(uses.indexOf(Math.min(...uses)), 1);
  rows[place < 0 ? rows.length : place] = { ...row, used: Math.max(0, ...uses) + 1 };
  keepsake.set(list, rows);
}

/** @param {ChallengeView} challenge */
function keepHandIn(challenge) {
  /** @param {ChallengeView} kept */
  const isSame = ({ code, who }) => code === challenge.code && who === challenge.who;
  keepInPlace("hand-ins", challenge, isSame, MOST_KEPT);
}

/**
 * The animal that somebody last had.
 * @param {Pick<ChallengeView, "who" | "animal">} player
 */
export function animalOf({ who, animal }) {
  /** @type {(ChallengeView & { used?: number })[]} */
  const theirs = keptHandIns().filter((kept) => kept.who === who);
  return theirs.sort((one, other) => (other.used ?? 0) - (one.used ?? 0))[0]?.animal ?? animal;
}

/**
 * It must be made within a tap: on the site it opens the device's share sheet, which needs one.
 * @param {ChallengeView} challenge
 * @param {() => void} close
 */
export function handInSheet({ code, who, hand_in }, close) {
  const box = el("textarea", { readonly: "", rows: 3, "aria-label": say("hand_in_text") });
  box.value = hand_in ?? "";
  const status = el("p", { role: "status" });
  const copy = async () => setText(status, await copyFrom(box));
  const save = () => saveFile(`mathdice ${code} ${who}.txt`, `${hand_in}\n`, "text/plain");
  const shares = "share" in navigator;
  const share = () =>
    navigator.share?.({ text: box.value }).then(
      () => setText(status, say("shared")),
      ({ name }) => setText(status, name === "AbortError" ? "" : say("not_shared")),
    );
  if (shares && onSite()) share();
  return el(
    "div.stack.hand-in",
    el("p", say("hand_in_how", { name: shownWho(who) })),
    box,
    status,
    el(
      "div.row.wrap",
      button(".plain", close, say("close")),
      button(".plain", save, icon("down"), say("save_file")),
      button(
        shares ? ".plain" : ".go",
        copy,
        { "data-first": shares ? null : "" },
        icon("copy"),
        say("copy"),
      ),
      shares && button(".go", share, { "data-first": "" }, icon("send"), say("send")),
    ),
  );
}

/**
 * A game, with what it needs when it is played as a challenge.
 * @template {Shown} View
 * @template Move
 * @param {Game<View, Move>} game
 * @returns {Game<View, Move>}
 */
export const withHandIn = (game) => ({
  ...game,
  scene(view, staged, table) {
    animals.first = view.challenge?.animal ?? 0;
    return game.scene(view, staged, table);
  },
  ownControls(table) {
    table.handIn = () =>
      table.open(say("hand_in"), {
        node: handInSheet(present(table.view.challenge), table.closeSheet),
      });
    /** @type {string | null | undefined} */
    let kept;
    /** @type {Control<View>} */
    const handIn = control("send", onSite() ? "send" : "hand_in", table.handIn, ({ challenge }) => {
      if (challenge?.hand_in && (challenge.hand_in !== kept || challenge.finished))
        keepHandIn(challenge);
      kept = challenge?.hand_in;
      return { hidden: !kept };
    });
    handIn.node.classList.add("worded");
    return [handIn, ...(game.ownControls?.(table) ?? [])];
  },
});
