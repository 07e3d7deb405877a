// Those who have played on a device with no class list: one tap seats them.

import { avatar } from "../core/art.js";
import { button, el, fill, press } from "../core/dom.js";
import { say } from "../core/words.js";
import "./regulars.css";

/** @import { Chosen } from "./types.js" */
/** @import { HomeView, AlbumOwner, Way } from "../generated.js" */

/** @type {(owner: AlbumOwner, onTap: () => unknown) => HTMLButtonElement} */
export const regularTag = (owner, onTap) =>
  button(".choice", onTap, avatar(owner.animal, owner), el("bdi.name", owner.name));

/**
 * Edits `choice`. Call `show` whenever that or the view has changed.
 * @param {HomeView} view
 * @param {Chosen} choice
 * @param {() => Way} way
 * @param {(count: number) => void} resize
 */
export function regularsRow(view, choice, way, resize) {
  const node = el("div.regulars", { role: "group", "aria-label": say("played_here") });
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
    node.hidden = way().devices || !drawn.length;
    press([...node.querySelectorAll("button")], (place) => seatOf(drawn[place]) !== undefined);
  }
  return { node, show };
}
