// Who is playing. Everyone starts with an animal's name, so no keyboard is needed.

import { avatar, icon } from "../core/art.js";
import { button, el, fill, setText } from "../core/dom.js";
import { say } from "../core/words.js";

/** @import { Chosen, ReadsNames } from "./types.js" */
/** @import { IconName } from "../core/types.js" */
/** @import { HomeView, Way } from "../generated.js" */

/** After so many, the nicknames begin again. */
const NICKNAMED = 8;

/**
 * Edits `choice.count` and `choice.names`, where an empty name stands for the nickname.
 * @param {HomeView} view
 * @param {Chosen} choice
 * @param {() => Way} way
 * @param {ReadsNames} readNames
 */
export function playerList(view, choice, way, readNames) {
  const list = el("div.players");
  const count = el("b", { role: "status" });
  /** @type {(by: number, word: string, picture: IconName) => HTMLButtonElement} */
  const step = (by, word, picture) =>
    button(
      ".choice.repeats",
      () => resize(choice.count + by),
      { "aria-label": say(word) },
      icon(picture),
    );
  const [fewer, more] = [step(-1, "fewer_players", "minus"), step(1, "more_players", "plus")];

  /** @param {number} seat */
  function player(seat) {
    const input = el("input", {
      "aria-label": say("player_name", { number: seat + 1 }),
      placeholder: way().devices ? say("first_name") : view.nicknames[seat],
      maxlength: view.longest_name,
      autocomplete: "off",
      spellcheck: false,
    });
    input.value = choice.names[seat] ?? "";
    input.readOnly = view.binder;
    input.addEventListener("input", () => {
      choice.names[seat] = input.value;
    });
    input.addEventListener("paste", async (event) => {
      const text = event.clipboardData?.getData("text") ?? "";
      if (view.binder) return;
      event.preventDefault();
      const names = await readNames(text);
      if (names.length < 2) {
        if (!names.length) return;
        input.setRangeText(names[0], input.selectionStart ?? 0, input.selectionEnd ?? 0, "end");
        choice.names[seat] = input.value;
        return;
      }
      for (const [place, name] of names.entries()) choice.names[seat + place] = name;
      // Too many are shown all the same, and refused with the reason: nobody is dropped unseen.
      draw(Math.min(Math.max(choice.count, seat + names.length), view.nicknames.length + 1));
      list.querySelectorAll("input")[seat].focus();
    });
    return el("label.player", avatar(seat, { animal: seat % NICKNAMED }), input);
  }

  /** @param {number} players */
  function draw(players) {
    choice.count = players;
    setText(count, players);
    fewer.disabled = players <= way().fewest;
    more.disabled = players >= way().most;
    list.classList.toggle("crowd", players > 6);
    fill(
      list,
      Array.from({ length: players }, (_, seat) => player(seat)),
    );
  }

  /** @param {number} players */
  const resize = (players) => draw(Math.max(way().fewest, Math.min(way().most, players)));
  return { list, stepper: el("div.row.stepper", fewer, count, more), resize };
}

/**
 * @param {HomeView} view
 * @param {Chosen} choice
 * @param {Way} way
 */
export function chosenNames(view, choice, way) {
  const typed = Array.from({ length: choice.count }, (_, seat) => choice.names[seat]?.trim());
  return way.devices
    ? typed.filter(Boolean)
    : typed.map((name, seat) => name || view.nicknames[seat]);
}
