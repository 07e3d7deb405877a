// A room's console, which only the teacher sees. It leads with who needs them now. Beside that is
// one of three panes: the class, their answers, or what to discuss.

import { icon, seatColour } from "../core/art.js";
import { button, el, fill, keepingFocus, press, redraws, setText } from "../core/dom.js";
import { present } from "../core/present.js";
import { say } from "../core/words.js";
import { concernList, facesOf } from "./concerns.js";
import { openGuestSheet, openLevels, sameSpot, spotName } from "./guest_sheets.js";
import { onwardRow } from "./next_step.js";
import "../board/place.css";
import "./console.css";

/** @import { RoomTable, Wall } from "./types.js" */
/** @import { Piece } from "../core/types.js" */
/** @import { ConsoleGuest, ConsoleSeat, ConsoleTry, ConsoleView, WallView } from "../generated.js" */

/** @typedef {{ node: HTMLElement, draw: (seen: ConsoleView) => void }} Pane */

const WATCH_MS = 600;

/** @param {ConsoleTry} one */
const tried = ({ text, right }) => [
  icon(right ? "check" : right === null ? "minus" : "close"),
  el("bdi", text),
];

/**
 * What is unusual about a child's device or seat, if anything is.
 * @type {(guest: ConsoleGuest, seat?: ConsoleSeat) => string | undefined}
 */
function stateOf({ removed, freed, online, unnamed }, seat) {
  if (removed) return "removed";
  if (freed) return "changing_device";
  if (!online) return "offline";
  if (unnamed) return "choosing_name";
  return seat?.skipped ? "seat_skipped" : undefined;
}

/**
 * Everybody, in the order of their names.
 * @type {(table: RoomTable, openGuest: (id: string) => unknown) => Pane}
 */
function classPane(table, openGuest) {
  const [count, names] = [el("p"), el("div.roll-call")];
  /** @type {Map<string, { node: HTMLElement, draw: (lines: string[]) => void }>} */
  const tags = new Map();
  let order = "";
  /** A button is kept, so that news of one child never takes a tap or the focus from another. @param {string} id */
  function tagFor(id) {
    const node = button(".guest", () => openGuest(id));
    const draw = redraws(node, (/** @type {string[]} */ [name, ...notes]) => [
      facesOf(table, id),
      el(
        "span.names",
        el("bdi", name),
        notes.map((text) => text && el("small.soft", text)),
      ),
    ]);
    return present(tags.set(id, { node, draw }).get(id));
  }
  return {
    node: el("div.stack", count, names),
    draw({ guests, seats }) {
      const sorted = [...guests].sort((one, other) => one.name.localeCompare(other.name));
      const nodes = sorted.map((guest) => {
        const { node, draw } = tags.get(guest.id) ?? tagFor(guest.id);
        const seat = seats.find(({ spot }) => sameSpot(spot, guest.spot));
        const state = stateOf(guest, seat);
        draw([guest.name, guest.hidden_name, state ? say(state) : (seat?.progress ?? "")]);
        node.classList.toggle("aside", Boolean(state));
        return node;
      });
      const now = String(sorted.map(({ id }) => id));
      if (now !== order) fill(names, nodes);
      order = now;
      const here = guests.filter(({ removed }) => !removed);
      const online = here.filter((guest) => guest.online).length;
      setText(count, say("console_summary", { online, all: here.length }));
    },
  };
}

/**
 * Each seat's points and latest tries, and what is being typed there.
 * @type {(table: RoomTable) => Pane}
 */
function answersPane(table) {
  const node = el("div.watching");
  /** @param {Pick<ConsoleSeat, "spot" | "name" | "skipped">} seat */
  const card = ({ spot, name, skipped }) =>
    el(
      "div.card.watch",
      { "--seat": seatColour(spot[1]) },
      el("div.head", el("bdi.name", name), el("span.count")),
      el("ul.tries"),
      button(
        ".plain",
        () => table.tell({ type: "SkipSeat", spot, skipped: !skipped }),
        say(skipped ? "bring_back" : "skip"),
      ),
    );
  const drawCards = redraws(node, (/** @type {Parameters<typeof card>[0][]} */ seats) =>
    seats.length ? seats.map(card) : el("p", say("no_answers_yet")),
  );
  return {
    node,
    // Points and tries change all the time, so they are drawn apart from the buttons round them.
    draw({ seats, guests }) {
      drawCards(
        seats.map((seat) => ({
          spot: seat.spot,
          skipped: seat.skipped,
          name: spotName(table.view, seat),
        })),
      );
      for (const [place, { spot, total, tries }] of seats.entries()) {
        const sitting = guests.filter((guest) => !guest.removed && sameSpot(guest.spot, spot));
        setText(present(node.children[place].querySelector(".count")), total);
        fill(
          present(node.children[place].querySelector(".tries")),
          tries.map((one) => el("li", tried(one))),
          sitting.map(
            ({ name, draft }) =>
              draft &&
              el(
                "li.draft.soft",
                icon("pencil"),
                sitting.length > 1 && el("bdi", `${name}:`),
                el("bdi", draft),
              ),
          ),
        );
      }
    },
  };
}

/**
 * The game's own panel if it has one, and otherwise the equations that can go on the wall.
 * @type {(table: RoomTable, wall: Wall | null) => Pane}
 */
function talkPane(table, wall) {
  const [panel, list] = [wall?.panel?.(table), el("div.to-discuss.wrap")];
  const equations = el("div.stack", el("p", say("to_discuss_how")), list);
  const node = el("div.column");
  const draw = redraws(
    list,
    (/** @type {{ choices: ConsoleTry[], lit: string[] }} */ { choices, lit }) =>
      choices.length
        ? choices.map((one) =>
            button(
              ".choice",
              () => table.tell({ type: "Spotlight", text: one.text }),
              { "aria-pressed": lit.includes(one.text) },
              tried(one),
            ),
          )
        : el("p", say("no_answers_yet")),
  );
  return {
    node,
    draw(seen) {
      const own = seen.panel && table.view.play ? panel : undefined;
      const shown = own?.node ?? equations;
      if (shown.parentNode !== node) fill(node, shown);
      if (own) own.draw(/** @type {never} */ (seen.panel));
      else draw({ choices: seen.to_discuss, lit: table.view.spotlight });
    },
  };
}

/**
 * @param {RoomTable} table
 * @param {Wall | null} wall
 * @returns {Piece<WallView>}
 */
export function consoleScene(table, wall) {
  /** @type {ConsoleView | undefined} */
  let seen;
  /** @type {number | undefined} */
  let chosen;
  let stopped = false;
  /** @param {string} id */
  const openGuest = (id) => {
    const guest = seen?.guests.find((one) => one.id === id);
    if (seen && guest) openGuestSheet(table, guest, seen);
  };
  const [concerns, onward] = [concernList(table, openGuest), onwardRow(table, wall)];
  const panes = [classPane(table, openGuest), answersPane(table), talkPane(table, wall)];
  const tabs = ["pane_class", "pane_answers", "to_discuss"].map((word, place) =>
    button(
      ".quiet",
      () => {
        chosen = place;
        draw();
      },
      say(word),
    ),
  );
  const holder = el("div.console-pane");

  function draw() {
    if (!seen) return;
    // A teacher who leads from a game's panel needs it before anything else.
    const shown = chosen ?? (seen.panel ? panes.length - 1 : 0);
    press(tabs, (place) => place === shown);
    if (!panes[shown].node.parentNode) fill(holder, panes[shown].node);
    panes[shown].draw(seen);
    concerns.draw(seen);
    concerns.node.hidden = Boolean(seen.panel) && !seen.concerns.length;
  }
  async function watch() {
    const reply = await table.ask({ type: "Watch" });
    if (stopped) return;
    setTimeout(watch, WATCH_MS);
    if (reply.refused) return;
    seen = reply;
    keepingFocus(present(table.screen.parentElement), draw);
  }
  watch();

  const levels = button(".quiet", () => openLevels(table), icon("sliders"), say("levels"));
  const rest = el("section.console-rest.column", el("div.wrap", tabs, levels), holder);
  table.screen.classList.add("with-console");
  return {
    node: el("div.scene.console", el("div.console-body", concerns.node, rest), onward.node),
    update: onward.update,
    stop() {
      stopped = true;
      table.screen.classList.remove("with-console");
    },
  };
}
