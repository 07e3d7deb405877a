// Who is playing. Everyone starts with an animal's name, so no keyboard is needed.

import { avatar, icon } from "../core/art.js";
import { button, el, fill, setText } from "../core/dom.js";
import { say } from "../core/words.js";
import { regularsRow } from "./regulars.js";

/** @import { Chosen, ReadsNames } from "./types.js" */
/** @import { IconName } from "../core/types.js" */
/** @import { HomeView, Way } from "../generated.js" */

/** After so many, the nicknames begin again. */
const NICKNAMED = 8;
/** As many as share one screen, each with their own keys. */
export const A_FEW = 6;

/** @type {(view: HomeView, way: Way) => boolean} */
export const takesAClass = (view, way) => way.most === view.nicknames.length;

/**
 * Without the seats that have no name.
 * @param {Pick<Chosen, "names" | "known">} who
 */
export function named({ names, known }) {
  const seats = [...names.keys()].filter((seat) => names[seat]?.trim());
  return {
    names: seats.map((seat) => names[seat]),
    known: seats.map((seat) => known[seat] ?? null),
  };
}

/**
 * Each seat's name, or nothing if it stays empty. Once anybody in a class has a name, animals take
 * only the places that the game needs filled.
 * @param {HomeView} view
 * @param {Chosen} choice
 * @param {Way} way
 */
function seated(view, choice, way) {
  const typed = Array.from({ length: choice.count }, (_, seat) => choice.names[seat]?.trim());
  const children = typed.filter(Boolean).length;
  const onlyNamed = way.devices || (children > 0 && takesAClass(view, way));
  let animals = onlyNamed ? way.fewest - children : choice.count;
  return typed.map((name, seat) => name || (animals-- > 0 ? view.nicknames[seat] : ""));
}

/**
 * Edits `choice.count` and `choice.names`, where an empty name stands for the nickname.
 * @param {HomeView} view
 * @param {Chosen} choice
 * @param {() => Way} way
 * @param {ReadsNames} readNames
 */
export function playerList(view, choice, way, readNames) {
  const list = el("div.players");
  /** @type {{ node: HTMLElement, show: (name: string) => void }[]} */
  let rows = [];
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
      maxlength: view.longest_name,
      autocomplete: "off",
      spellcheck: false,
    });
    input.value = choice.names[seat] ?? "";
    input.readOnly = view.binder;
    const typed = () => {
      [choice.names[seat], choice.known[seat]] = [input.value, null];
      refresh();
    };
    input.addEventListener("input", typed);
    input.addEventListener("paste", async (event) => {
      const text = event.clipboardData?.getData("text") ?? "";
      if (view.binder) return;
      event.preventDefault();
      const names = await readNames(text);
      if (names.length < 2) {
        if (!names.length) return;
        input.setRangeText(names[0], input.selectionStart ?? 0, input.selectionEnd ?? 0, "end");
        return typed();
      }
      // A list takes the place of the one that it is pasted over.
      const after = input.value.trim() ? [] : choice.names.slice(seat + 1, choice.count);
      const before = named({ names: choice.names.slice(0, seat), known: choice.known });
      choice.names = [...before.names, ...names, ...after.filter(Boolean)];
      choice.known = before.known;
      // Too many are shown all the same, and refused with the reason: nobody is dropped unseen.
      draw(Math.min(Math.max(way().fewest, choice.names.length), view.nicknames.length + 1));
      list.querySelectorAll("input")[before.names.length].focus();
    });
    const animal = () =>
      view.regulars.find(({ id }) => id === choice.known[seat])?.animal ?? seat % NICKNAMED;
    let drawn = animal();
    let picture = avatar(seat, { animal: drawn });
    /** @param {string} name */
    function show(name) {
      if (drawn !== animal()) {
        drawn = animal();
        const next = avatar(seat, { animal: drawn });
        picture.replaceWith(next);
        picture = next;
      }
      input.placeholder = name || say("first_name");
      picture.style.opacity = name || way().devices ? "" : "0";
    }
    return { node: el("label.player", picture, input), show };
  }

  function refresh() {
    const names = seated(view, choice, way());
    for (const [seat, row] of rows.entries()) row.show(names[seat]);
    setText(count, way().devices ? choice.count : names.filter(Boolean).length);
    regulars.show();
  }

  function closeUp() {
    if (way().devices || seated(view, choice, way()).every(Boolean)) return;
    Object.assign(choice, named({ ...choice, names: choice.names.slice(0, choice.count) }));
    resize(choice.names.length);
  }

  /** @param {number} players */
  function draw(players) {
    choice.count = players;
    fewer.disabled = players <= way().fewest;
    more.disabled = players >= way().most;
    list.classList.toggle("crowd", players > A_FEW);
    rows = Array.from({ length: players }, (_, seat) => player(seat));
    fill(
      list,
      rows.map(({ node }) => node),
    );
    refresh();
  }

  /** @param {number} players */
  const resize = (players) => draw(Math.max(way().fewest, Math.min(way().most, players)));
  const regulars = regularsRow(view, choice, way, resize);
  const stepper = el("div.row.stepper", fewer, count, more);
  return { list, stepper, regulars: regulars.node, resize, refresh, closeUp };
}

/**
 * @param {HomeView} view
 * @param {Chosen} choice
 * @param {Way} way
 */
export function chosenPlayers(view, choice, way) {
  const names = seated(view, choice, way);
  const who = named({
    names,
    known: choice.known.map((id, seat) => (choice.names[seat] ? id : null)),
  });
  return { players: who.names, known: who.known };
}
