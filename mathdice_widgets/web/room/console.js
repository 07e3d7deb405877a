// A room's console, which only the teacher sees: what each child is typing, who is stuck, and
// controls to rename, move or remove a child.

import { icon, seatColour } from "../core/art.js";
import { buttonRow, doneButton, FIRST, stepButtons } from "../core/buttons.js";
import { button, el, fill, focusIn, redraws, setText, textInput } from "../core/dom.js";
import { note } from "../core/forms.js";
import { present } from "../core/present.js";
import { say } from "../core/words.js";
import { levelEditor, levelsList } from "../levels/levels.js";
import { endingButtons, roomSwitches } from "./choices.js";
import { onwardRow } from "./next_step.js";
import "../board/place.css";

/** @import { RoomTable, Wall } from "./types.js" */
/** @import { Child, Piece } from "../core/types.js" */
/** @import { ChangeDevice, ChangeLevels, ConsoleGuest, ConsoleSeat, ConsoleTry, ConsoleView, HideName, Named, Remove, Rename, SeatGuest, WallView, WrongName } from "../generated.js" */

const WATCH_MS = 600;
const GOAL_STEP = 10;

/** @typedef {Rename | HideName | WrongName | SeatGuest | ChangeLevels | ChangeDevice | Remove} GuestRequest */
/** @typedef {Omit<ConsoleGuest, "draft">} Guest */
/** @typedef {{ title: string, tries: ConsoleTry[] } & Partial<ConsoleSeat>} Card */

/** @type {(one: ConsoleGuest["spot"], other: ConsoleGuest["spot"]) => boolean} */
const sameSpot = (one, other) => String(one) === String(other);
/** @type {(view: WallView, seat: ConsoleSeat) => string} */
const spotName = (view, { spot, name }) =>
  view.play ? name : `${say("table", { number: spot[0] + 1 })}: ${name}`;
/** @param {ConsoleTry} one */
const tried = ({ text, right }) => [
  icon(right ? "check" : right === null ? "minus" : "close"),
  el("bdi", text),
];

/**
 * @param {RoomTable} table
 * @param {Guest} guest
 * @param {ConsoleView} seen
 */
function openGuestSheet(table, guest, { seats, nicknames_only, timed, several_games }) {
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
 * @param {RoomTable} table
 * @param {Wall | null} wall
 * @returns {Piece<WallView>}
 */
export function consoleScene(table, wall) {
  const [cards, talk, summary, goal] = [
    el("div.watching"),
    el("div.to-discuss"),
    el("h2"),
    el("b"),
  ];
  const [switches, onward] = [roomSwitches(table), onwardRow(table, wall)];
  const panel = wall?.panel?.(table);
  const aside = el(
    "div.card.own",
    el("h2", say("to_discuss")),
    el("small", say("to_discuss_how")),
    talk,
  );
  const body = el("div.console-body", cards, aside);
  /** @type {Map<string, { node: HTMLElement, draw: (card: Parameters<typeof cardParts>[0]) => void }>} */
  const drawnCards = new Map();
  /** @type {ConsoleView} */
  let seen;
  let stopped = false;

  /** @param {Guest} guest */
  const guestRow = ({ id, name, hidden_name, to_check, unnamed, online, removed, freed }) => {
    const connected = online ? (unnamed ? "choosing_name" : "online") : "offline";
    const state = removed ? "removed" : freed ? "changing_device" : connected;
    const open = () =>
      openGuestSheet(table, present(seen.guests.find((guest) => guest.id === id)), seen);
    const parts = [el("bdi.name", name), el("small", say(state)), el("bdi.draft")];
    /** @type {(hidden: boolean) => () => unknown} */
    const setHidden = (hidden) => () => table.tell({ type: "HideName", guest: id, hidden });
    return [
      button(".plain.guest", open, { "data-state": state, "data-guest": id }, parts),
      hidden_name &&
        !removed && [
          button(
            `${to_check ? ".go" : ".plain"}.to-check`,
            setHidden(false),
            icon("eye"),
            el("bdi", say("show_name", { name: hidden_name })),
          ),
          to_check && button(".plain.to-check", setHidden(true), say("keep_hidden")),
        ],
    ];
  };
  /** @param {Omit<Card, "tries"> & { guests: Guest[] }} card */
  const cardParts = ({ title, total, stuck, progress, skipped, spot, guests }) => [
    el(
      "div.head",
      el("bdi.name", title),
      stuck && el("span.stuck", say("stuck")),
      progress && el("small", progress),
      spot && el("span.count", total),
    ),
    guests.map(guestRow),
    el("ul.tries"),
    spot &&
      button(
        ".help",
        () => table.tell({ type: "SkipSeat", spot, skipped: !skipped }),
        say(skipped ? "bring_back" : "skip"),
      ),
  ];
  // Drafts and tries change all the time, so they are drawn apart from the buttons round them.
  /**
   * @param {string} key
   * @param {Card} card
   * @param {ConsoleGuest[]} guests
   */
  function drawCard(key, { tries, ...card }, guests) {
    if (!drawnCards.has(key)) {
      const node = el("div.card.watch", {
        "--seat": card.spot ? seatColour(card.spot[1]) : "#edeafb",
      });
      drawnCards.set(key, { node, draw: redraws(node, cardParts) });
      cards.append(node);
    }
    const { node, draw } = present(drawnCards.get(key));
    draw({ ...card, guests: guests.map(({ draft: _, ...guest }) => guest) });
    for (const [place, draft] of node.querySelectorAll(".draft").entries())
      setText(draft, guests[place].draft);
    fill(
      present(node.querySelector(".tries")),
      tries.slice(-3).map((one) => el("li", tried(one))),
    );
    return key;
  }
  const drawTalk = redraws(
    talk,
    (/** @type {{ choices: ConsoleTry[], lit: string[] }} */ { choices, lit }) =>
      choices.map((one) =>
        button(
          ".choice",
          () => table.tell({ type: "Spotlight", text: one.text }),
          { "aria-pressed": lit.includes(one.text) },
          tried(one),
        ),
      ),
  );

  function draw() {
    const { guests, seats, to_discuss } = seen;
    const loose = guests.filter((guest) => guest.removed || !guest.spot);
    const keys = seats.map((seat) => {
      const sitting = guests.filter((guest) => !guest.removed && sameSpot(guest.spot, seat.spot));
      return drawCard(String(seat.spot), { ...seat, title: spotName(table.view, seat) }, sitting);
    });
    for (const guest of loose)
      keys.push(drawCard(guest.id, { title: say("no_seat"), tries: [] }, [guest]));
    for (const [key, { node }] of drawnCards) node.hidden = !keys.includes(key);
    const counts = {
      online: guests.filter((guest) => guest.online).length,
      stuck: seats.filter((seat) => seat.stuck).length,
    };
    setText(
      summary,
      say("console_summary", { ...counts, all: guests.filter((guest) => !guest.removed).length }),
    );
    drawTalk({ choices: to_discuss, lit: table.view.spotlight });
    const own = seen.panel && table.view.play ? panel : undefined;
    if (body.classList.contains("with-panel") !== Boolean(own))
      fill(body, own ? [own.node, cards] : [cards, aside]);
    body.classList.toggle("with-panel", Boolean(own));
    own?.draw(/** @type {never} */ (seen.panel));
  }

  async function watch() {
    const reply = await table.ask({ type: "Watch" });
    if (stopped) return;
    setTimeout(watch, WATCH_MS);
    if (reply.refused) return;
    seen = reply;
    draw();
  }
  watch();

  /** @param {number} by */
  const stepGoal = (by) =>
    table.tell({ type: "Choose", goal: Math.max(1, table.view.goal + by * GOAL_STEP) });
  const levels = button(".go", () => openLevels(table), icon("sliders"), say("levels"));
  const [endGame, ...leaving] = endingButtons(table);
  const goalRow = el("div.row", stepButtons(".choice", say("class_goal"), goal, stepGoal));
  return {
    node: el(
      "div.scene.console",
      buttonRow(summary, levels, switches.nodes, goalRow, endGame, leaving),
      body,
      onward.node,
    ),
    update(view) {
      switches.update(view);
      onward.update(view);
      goalRow.hidden = view.ranking || view.stage === "lobby";
      endGame.hidden = Boolean(wall?.endsItself && view.play && !view.over);
      setText(goal, view.goal);
    },
    stop() {
      stopped = true;
    },
  };
}

/**
 * The sheet of all the children's levels. They are asked for here, since no view carries them.
 * @param {RoomTable} table
 */
async function openLevels(table) {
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
