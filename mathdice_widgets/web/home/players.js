// The list of players on the set-up page, and the row of children who have played on this device
// before. An empty box stands for an animal's name, so a game can start with no typing.

import { avatar } from "../core/art.js";
import { iconButton } from "../core/buttons.js";
import { button, el, fill, press, setText, textInput } from "../core/dom.js";
import { say } from "../core/words.js";
import "./set_up.css";

/** @import { Chosen, ReadsNames } from "./types.js" */
/** @import { AlbumOwner, HomeView, WayToPlay } from "../generated.js" */

/** The number of default animals. Later seats reuse them. */
const NICKNAMED = 8;
/** The most children who can share one screen, each with their own keys. */
export const A_FEW = 6;

/** @type {(view: HomeView, way: WayToPlay) => boolean} */
export const takesAClass = (view, way) => way.most === view.nicknames.length;

/**
 * The same lists, without the seats that have no name.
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
 * The name for each seat, or "" for a seat that stays empty. In a whole-class game with any typed
 * name, animals fill only as many seats as the game needs.
 * @param {HomeView} view
 * @param {Chosen} choice
 * @param {WayToPlay} way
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
 * @param {() => WayToPlay} way
 * @param {ReadsNames} readNames
 */
export function playerList(view, choice, way, readNames) {
  const list = el("div.players.wrap");
  /** @type {{ node: HTMLElement, show: (name: string) => void }[]} */
  let rows = [];
  const count = el("b", { role: "status" });
  const fewer = iconButton(
    ".choice.repeats",
    () => resize(choice.count - 1),
    "minus",
    say("fewer_players"),
  );
  const more = iconButton(
    ".choice.repeats",
    () => resize(choice.count + 1),
    "plus",
    say("more_players"),
  );

  /** @param {number} seat */
  function player(seat) {
    const label = say("player_name", { number: seat + 1 });
    const input = textInput(choice.names[seat] ?? "", {
      "aria-label": label,
      maxlength: view.longest_name,
    });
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
      // Names pasted into a filled box replace the rest of the list. In an empty box they are
      // inserted.
      const after = input.value.trim() ? [] : choice.names.slice(seat + 1, choice.count);
      const before = named({ names: choice.names.slice(0, seat), known: choice.known });
      choice.names = [...before.names, ...names, ...after.filter(Boolean)];
      choice.known = before.known;
      // If there are too many, show them anyway, so that Python refuses and nobody is silently
      // dropped.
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
    return { node: el("label.player.inline", picture, input), show };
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
 * @param {WayToPlay} way
 */
export function chosenPlayers(view, choice, way) {
  const names = seated(view, choice, way);
  const who = named({
    names,
    known: choice.known.map((id, seat) => (choice.names[seat] ? id : null)),
  });
  return { players: who.names, known: who.known };
}

/** @type {(owner: AlbumOwner, onTap: () => unknown) => HTMLButtonElement} */
export const regularTag = (owner, onTap) =>
  button(".choice", onTap, avatar(owner.animal, owner), el("bdi.name", owner.name));

/**
 * A button for each child who has played here, which seats or unseats them in `choice`. Call `show`
 * whenever that or the view has changed.
 * @param {HomeView} view
 * @param {Chosen} choice
 * @param {() => WayToPlay} way
 * @param {(count: number) => void} resize
 */
function regularsRow(view, choice, way, resize) {
  const node = el("div.regulars.wrap", { role: "group", "aria-label": say("played_here") });
  const seats = () => Array.from({ length: choice.count }, (_, seat) => seat);
  /** @param {AlbumOwner} owner */
  const seatOf = ({ id }) => seats().find((seat) => choice.known[seat] === id);
  /** @type {AlbumOwner[]} */
  let drawn = [];

  /** @param {AlbumOwner} owner */
  function toggle(owner) {
    const [names, known] = [choice.names, choice.known];
    names.length = known.length = choice.count;
    const sitting = seatOf(owner);
    if (sitting !== undefined) {
      for (const list of [names, known]) list.splice(sitting, 1);
      return resize(choice.count - 1);
    }
    const free = seats().find((seat) => !names[seat]?.trim());
    const seat = free ?? Math.min(choice.count, way().most - 1);
    [names[seat], known[seat]] = [owner.name, owner.id];
    resize(Math.max(choice.count, seat + 1));
  }

  function show() {
    if (drawn !== view.regulars) {
      drawn = view.regulars;
      fill(
        node,
        drawn.map((owner) => regularTag(owner, () => toggle(owner))),
      );
    }
    node.hidden = way().devices || !way().most || !drawn.length;
    press([...node.querySelectorAll("button")], (place) => seatOf(drawn[place]) !== undefined);
  }
  return { node, show };
}
