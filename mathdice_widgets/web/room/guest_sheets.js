// The console's sheets: to rename, move or remove a child, and to set children's levels.

import { icon } from "../core/art.js";
import { buttonRow, doneButton, FIRST } from "../core/buttons.js";
import { button, el, fill, focusIn, textInput } from "../core/dom.js";
import { note } from "../core/forms.js";
import { say } from "../core/words.js";
import { levelEditor, levelsList } from "../levels/levels.js";
import { allowButton } from "./concerns.js";

/** @import { RoomTable } from "./types.js" */
/** @import { Child } from "../core/types.js" */
/** @import { ChangeDevice, ChangeLevels, ConsoleGuest, ConsoleSeat, ConsoleView, HideName, Named, Remove, Rename, SeatGuest, WallView, WrongName } from "../generated.js" */

/** @typedef {Rename | HideName | WrongName | SeatGuest | ChangeLevels | ChangeDevice | Remove} GuestRequest */

/** @type {(one: ConsoleGuest["spot"], other: ConsoleGuest["spot"]) => boolean} */
export const sameSpot = (one, other) => String(one) === String(other);
/** @type {(view: WallView, seat: ConsoleSeat) => string} */
export const spotName = (view, { spot, name }) =>
  view.play ? name : `${say("table", { number: spot[0] + 1 })}: ${name}`;

/**
 * @param {RoomTable} table
 * @param {ConsoleGuest} guest
 * @param {ConsoleView} seen
 */
export function openGuestSheet(table, guest, { seats, nicknames_only, timed, several_games }) {
  /** @param {GuestRequest} request */
  const act = (request) => async () => {
    const { refused } = await table.tell(request);
    if (!refused) table.closeSheet();
  };
  /** @type {(request: GuestRequest, label: string) => Child} */
  const actButton = (request, label) => button(".plain", act(request), label);
  /** @param {Named} person */
  const renaming = ({ id, name }) => {
    const rename = () =>
      act({ type: "Rename", person: id, name: nicknames_only ? null : input.value })();
    const input = textInput(name, { class: "typed", "aria-label": say("first_name") }, rename);
    input.readOnly = nicknames_only;
    const label = say(nicknames_only ? "new_nickname" : "rename");
    return el("div.row", input, button(".plain", rename, label));
  };
  function askWhoPlayed() {
    /** @type {(played: WrongName["played"], word: string) => Child} */
    const choice = (played, word) =>
      actButton({ type: "WrongName", guest: guest.id, played }, say(word));
    const node = el(
      "div.stack",
      choice("nothing", "their_nothing"),
      several_games && choice("last_game", "their_last_game"),
      choice("everything", "their_everything"),
      button(".go", table.closeSheet, FIRST, say("cancel")),
    );
    table.open(say("whose_work", { name: guest.name }), { node });
  }
  const people = guest.people.map(({ id }) => id);
  const elsewhere = guest.removed ? [] : seats.filter(({ spot }) => !sameSpot(spot, guest.spot));
  const { id, spot, removed, unnamed, more_time } = guest;
  const moves = elsewhere.map((seat) =>
    actButton({ type: "SeatGuest", guest: id, spot: seat.spot }, spotName(table.view, seat)),
  );
  const toggleTime = act({ type: "ChangeLevels", people, more_time: !more_time });
  const node = el(
    "div.stack",
    guest.hidden_name && !removed && buttonRow(allowButton(table, guest, ".plain")),
    guest.people.map(renaming),
    !nicknames_only && el("small", say("rename_note")),
    moves.length > 0 && [el("h3", say("move_to")), buttonRow(moves)],
    buttonRow(
      !spot &&
        !removed &&
        seats.length > 0 &&
        button(".go", act({ type: "SeatGuest", guest: id }), say("find_seat")),
      timed && button(".choice", toggleTime, { "aria-pressed": more_time }, say("more_time")),
      !removed &&
        !unnamed &&
        button(".plain", () => openLevelOf(table, people), icon("sliders"), say("own_level")),
      table.view.guests.some((one) => one.typed && one.id === id) &&
        actButton({ type: "HideName", guest: id }, say("hide_name")),
      !removed && !unnamed && button(".plain", askWhoPlayed, say("wrong_name")),
      !removed && actButton({ type: "ChangeDevice", guest: id }, say("change_device")),
      actButton(
        { type: "Remove", guest: id, removed: !removed },
        say(removed ? "readmit" : "remove"),
      ),
      doneButton(table.closeSheet),
    ),
  );
  table.open(guest.name, { node });
}

/**
 * The sheet of all the children's levels. They are asked for here, since no view carries them.
 * @param {RoomTable} table
 */
export async function openLevels(table) {
  const node = el("div.stack.level-sheet");
  async function look() {
    const { children } = await table.tell({ type: "LookAtLevels" });
    if (!children) return;
    children.sort((one, other) => one.name.localeCompare(other.name));
    fill(
      node,
      children.length ? levelsList(table.ask, children, look) : note(say("levels_need_children")),
      note(say("levels_in_a_room")),
      el("div.row.level-done", button(".go", table.closeSheet, say("close"))),
    );
    focusIn(node);
  }
  await look();
  if (node.firstChild) table.open(say("levels"), { node });
}

/**
 * @param {RoomTable} table
 * @param {string[]} people
 */
async function openLevelOf(table, people) {
  const { children } = await table.tell({ type: "LookAtLevels" });
  const own = children?.filter(({ id }) => people.includes(id));
  if (!own?.length) return;
  const editor = levelEditor(table.ask, own, table.closeSheet, table.closeSheet);
  table.open(say("own_level"), { node: el("div.stack.level-sheet", editor) });
}
