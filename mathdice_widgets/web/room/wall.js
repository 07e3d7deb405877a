// Scenes of a room's projected screen: the lobby, the teams, and answers to discuss. None of them
// names a child who is wrong or behind.

import { sceneOf } from "../board/frame.js";
import { lineUp } from "../board/race.js";
import { avatar, icon } from "../core/art.js";
import { buttonRow, FIRST } from "../core/buttons.js";
import { button, el, fill, redraws, setText } from "../core/dom.js";
import { present } from "../core/present.js";
import { say } from "../core/words.js";
import { newClassButton, roomSwitches } from "./choices.js";
import { joinCard, openConnectionTest } from "./joining.js";
import { onwardRow } from "./next_step.js";
import "../board/equations.css";

/** @import { RoomTable, Wall } from "./types.js" */
/** @import { Child, Drawn, Piece } from "../core/types.js" */
/** @import { Arrival, SeatView, WallView } from "../generated.js" */

const LONELY_MS = 40_000;

/**
 * @param {RoomTable} table
 * @param {Wall | null} wall
 * @returns {Piece<WallView>}
 */
export function lobbyScene(table, wall) {
  const [door, switches, onward] = [joinCard(table), roomSwitches(table), onwardRow(table, wall)];
  const [count, names] = [el("h2", { role: "status" }), el("ul.arrivals.wrap")];
  const help = button(".plain", () => openConnectionTest(table), icon("bulb"), say("nobody_in"));
  const hint = el("p", say("tap_to_hide"));
  const newClass = newClassButton(table);
  const lonely = setTimeout(
    () => table.view.guests.length || help.classList.add("go", "big"),
    LONELY_MS,
  );
  /** @type {(guest: Arrival) => Child} */
  const nameTag = ({ id, name, animals, typed }) => {
    const hide = () => table.tell({ type: "HideName", guest: id });
    const label = { "aria-label": say("hide_this_name", { name }), title: say("hide_name") };
    const who = [animals.map((animal) => avatar(animal, { animal })), el("bdi", name)];
    return typed ? button(".hides", hide, label, who) : who;
  };
  /** @type {Map<string, { node: HTMLElement, draw: (guest: Arrival) => void }>} */
  const tags = new Map();
  /** @type {Drawn<WallView>} */
  const arrivals = {
    update({ guests }) {
      setText(
        count,
        guests.length ? say("here", { count: guests.length }) : say("waiting_for_class"),
      );
      for (const guest of guests) {
        if (!tags.has(guest.id)) {
          const node = names.appendChild(el("li.name-tag.inline"));
          tags.set(guest.id, { node, draw: redraws(node, nameTag) });
        }
        present(tags.get(guest.id)).draw(guest);
      }
      for (const [id, { node }] of tags) node.hidden = !guests.some((guest) => guest.id === id);
      names.style.setProperty("--count", String(guests.length));
      help.hidden = guests.length > 0;
      newClass.hidden = !guests.length;
      hint.hidden = !guests.some((guest) => guest.typed);
    },
    stop: () => clearTimeout(lonely),
  };
  const right = el(
    "div.gathering.column",
    count,
    names,
    hint,
    help,
    buttonRow(switches.nodes, newClass),
    onward.node,
  );
  return sceneOf(el("div.scene.lobby", door.node, right), [door, switches, onward, arrivals]);
}

/**
 * @param {RoomTable} table
 * @param {Wall | null} wall
 * @returns {Piece<WallView>}
 */
export function teamsScene(table, wall) {
  const onward = onwardRow(table, wall);
  const teams = el("div");
  const draw = redraws(teams, (/** @type {SeatView[]} */ _) => lineUp(table.view));
  const node = el("div.scene.ready", el("h2.notice", say("find_your_team")), teams, onward.node);
  return sceneOf(node, [onward, { update: (view) => draw(view.seats) }]);
}

/**
 * @param {RoomTable} table
 * @param {Wall | null} wall
 * @returns {Piece<WallView>}
 */
export function spotlightScene(table, wall) {
  const list = el("ul.spotlight");
  const beside = table.view.play ? wall?.besideSpotlight?.(table.view) : null;
  const finish = () => table.view.spotlight.map((text) => table.tell({ type: "Spotlight", text }));
  return {
    node: el(
      "div.scene.ready",
      el("div.row.summary", el("h2.notice", say("true_or_not")), beside),
      list,
      el("div.row.onward", button(".go.big", finish, FIRST, say("close"))),
    ),
    update: ({ spotlight }) =>
      fill(
        list,
        spotlight.map((text) => el("li.equation", text)),
      ),
  };
}

export const closedScene = () => ({
  node: el("div.scene.ready", el("h2.notice", say("room_is_closed"))),
});
