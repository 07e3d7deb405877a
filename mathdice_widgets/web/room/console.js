// The teacher's private console.

import { icon, seatColour } from "../core/art.js";
import { button, el, fill, redraws, setText } from "../core/dom.js";
import { present } from "../core/present.js";
import { say } from "../core/words.js";
import { endingButtons, roomSwitches } from "./choices.js";
import { openLevelOf, openLevels } from "./levels.js";
import { onwardRow } from "./next_step.js";
import "../board/place.css";

/** @import { RoomTable, Wall } from "./types.js" */
/** @import { Child, IconName, Piece } from "../core/types.js" */
/** @import { ChangeDevice, ConsoleGuest, ConsoleSeat, ConsoleView, HideName, WrongName, Named, Remove, Rename, SeatGuest, ChangeLevels, ConsoleTry, WallView } from "../generated.js" */

const WATCH_MS = 600;
const GOAL_STEP = 10;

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
  /** @param {Rename | HideName | WrongName | SeatGuest | ChangeLevels | ChangeDevice | Remove} request */
  const act = (request) => async () => {
    const { refused } = await table.tell(request);
    if (!refused) table.closeSheet();
  };
  /** @param {Named} person */
  const renaming = ({ id, name }) => {
    const input = el("input.typed", { "aria-label": say("first_name") });
    input.value = name;
    input.readOnly = nicknames_only;
    const rename = () =>
      act({
        type: "Rename",
        person: id,
        name: nicknames_only ? null : input.value,
      })();
    input.addEventListener("keydown", (event) => event.key === "Enter" && rename());
    return el(
      "div.row",
      input,
      button(".plain", rename, say(nicknames_only ? "new_nickname" : "rename")),
    );
  };
  function askWhoPlayed() {
    /** @type {(played: WrongName["played"], word: string) => Child} */
    const choice = (played, word) =>
      button(".plain", act({ type: "WrongName", guest: guest.id, played }), say(word));
    const node = el(
      "div.stack",
      choice("nothing", "their_nothing"),
      several_games && choice("last_game", "their_last_game"),
      choice("everything", "their_everything"),
      button(".go", table.closeSheet, { "data-first": "" }, say("cancel")),
    );
    table.open(say("whose_work", { name: guest.name }), { node });
  }
  const people = guest.people.map(({ id }) => id);
  const elsewhere = guest.removed ? [] : seats.filter(({ spot }) => !sameSpot(spot, guest.spot));
  const node = el(
    "div.stack",
    guest.people.map(renaming),
    !nicknames_only && el("small", say("rename_note")),
    elsewhere.length > 0 && [
      el("h3", say("move_to")),
      el(
        "div.row.wrap",
        elsewhere.map((seat) =>
          button(
            ".plain",
            act({ type: "SeatGuest", guest: guest.id, spot: seat.spot }),
            spotName(table.view, seat),
          ),
        ),
      ),
    ],
    el(
      "div.row.wrap",
      !guest.spot &&
        !guest.removed &&
        seats.length > 0 &&
        button(".go", act({ type: "SeatGuest", guest: guest.id }), say("find_seat")),
      timed &&
        button(
          ".choice",
          act({
            type: "ChangeLevels",
            people,
            more_time: !guest.more_time,
          }),
          { "aria-pressed": guest.more_time },
          say("more_time"),
        ),
      !guest.removed &&
        !guest.unnamed &&
        button(".plain", () => openLevelOf(table, people), icon("sliders"), say("own_level")),
      table.view.guests.some(({ id, typed }) => typed && id === guest.id) &&
        button(".plain", act({ type: "HideName", guest: guest.id }), say("hide_name")),
      !guest.removed && !guest.unnamed && button(".plain", askWhoPlayed, say("wrong_name")),
      !guest.removed &&
        button(".plain", act({ type: "ChangeDevice", guest: guest.id }), say("change_device")),
      button(
        ".plain",
        act({ type: "Remove", guest: guest.id, removed: !guest.removed }),
        say(guest.removed ? "readmit" : "remove"),
      ),
      button(".go", table.closeSheet, { "data-first": "" }, say("close")),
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
  const cardParts = ({ title, total, stuck, skipped, spot, guests }) => [
    el(
      "div.head",
      el("bdi.name", title),
      stuck && el("span.stuck", say("stuck")),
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

  /** @type {(by: number, word: string, picture: IconName) => Child} */
  const stepGoal = (by, word, picture) => {
    const change = () => table.tell({ type: "Choose", goal: Math.max(1, table.view.goal + by) });
    return button(
      ".choice",
      change,
      { "aria-label": say(word, { name: say("class_goal") }) },
      icon(picture),
    );
  };
  const levels = button(".go", () => openLevels(table), icon("sliders"), say("levels"));
  const goalRow = el(
    "div.row",
    stepGoal(-GOAL_STEP, "step_down", "minus"),
    goal,
    stepGoal(GOAL_STEP, "step_up", "plus"),
  );
  return {
    node: el(
      "div.scene.console",
      el("div.row.wrap", summary, levels, switches.nodes, goalRow, endingButtons(table)),
      el(
        "div.console-body",
        cards,
        el("div.card.own", el("h2", say("to_discuss")), el("small", say("to_discuss_how")), talk),
      ),
      onward.node,
    ),
    update(view) {
      switches.update(view);
      onward.update(view);
      goalRow.hidden = view.ranking || view.stage === "lobby";
      setText(goal, view.goal);
    },
    stop() {
      stopped = true;
    },
  };
}
