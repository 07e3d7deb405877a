// The wall's scene when a class plays at several small tables. The game draws each table. This file
// lays them out, a page at a time if there are many, and adds the players' names.

import { sceneOf } from "../board/frame.js";
import { avatar, badge, icon, setMood } from "../core/art.js";
import { button, el, redraws, setAttributes, setText } from "../core/dom.js";
import { say } from "../core/words.js";
import { cheerBanner, newsSince } from "./cheers.js";
import { fitted } from "./fitting.js";
import { goalBar } from "./goal.js";
import { onwardRow } from "./next_step.js";
import "./tables.css";

/** @import { RoomTable, TablesWall } from "./types.js" */
/** @import { Drawn, Piece } from "../core/types.js" */
/** @import { TableCard, WallView } from "../generated.js" */

const PAGE_MS = 8000;

/** For a game that draws nothing. @type {TablesWall} */
const PLAIN = {
  shape: 1.8,
  drawing() {
    const node = el("p.in-words.centred");
    return { node, update: (card) => setText(node, stateOf(card) ? "" : card.progress) };
  },
  cheer: () => null,
};

/** @param {TableCard} card */
function stateOf({ over, deserted, begun }) {
  if (over) return say("finished");
  if (deserted) return say("deserted");
  return begun ? "" : say("table_ready");
}

/**
 * @param {TablesWall} wall
 * @param {number} number
 */
function oneTable(wall, number) {
  const drawing = wall.drawing(number);
  const [state, names] = [el("p.table-state"), el("ul.table-names")];
  const extra = el("span.inline", { role: "img", "aria-label": say("extra_game") }, icon("again"));
  const node = el(
    "li.one-table.column",
    { "aria-label": say("table", { number: number + 1 }) },
    el("div.table-drawing", drawing.node, state),
    names,
    el("b.table-number.inline", number + 1, extra),
  );
  const drawNames = redraws(names, (/** @type {Pick<TableCard, "seats" | "winners">} */ card) =>
    card.seats.map((_, seat) =>
      el("li.inline", badge(card, seat), card.winners.includes(seat) && icon("crown")),
    ),
  );
  return {
    node,
    /** @type {(card: TableCard, before: TableCard | null, all: TableCard[]) => void} */
    update(card, before, all) {
      drawNames({ seats: card.seats, winners: card.winners });
      setText(state, stateOf(card));
      extra.hidden = !card.extra;
      node.classList.toggle("over", card.over);
      node.classList.toggle("deserted", card.deserted);
      setMood(names, card.over ? "cheer" : null);
      drawing.update(card, before, all);
    },
  };
}

/** @param {TableCard} card */
const facesAt = ({ seats }) =>
  el(
    "span.faces",
    seats.map((who, seat) => avatar(seat, who, "cheer")),
  );

/**
 * The list of tables. If they can't all be read at once, each page of them is shown for the same
 * time, in turn. A timer does that, and not an animation, so reduced motion hides nobody.
 * @param {RoomTable} table
 * @param {TablesWall} wall
 */
function pagedTables(table, wall) {
  const [list, range] = [el("ul.tables.rests"), el("span")];
  const turner = button(".quiet", turn, { hidden: "" }, range, icon("next"));
  /** @type {ReturnType<typeof oneTable>[]} */
  const drawn = [];
  let space = { width: 0, height: 0, legible: 0 };
  let [page, timer] = [0, 0];

  function fit() {
    const { tables } = table.view;
    if (!tables.length || !space.height) return;
    const seats = Math.max(...tables.map((card) => card.seats.length));
    const { pages, style } = fitted(space, tables.length, wall.shape, seats);
    page %= pages.length;
    const [from, to] = pages[page];
    setAttributes(list, style);
    for (const [number, { node }] of drawn.entries())
      node.classList.toggle("off-page", number < from || number >= to);
    turner.hidden = pages.length < 2;
    setText(
      range,
      say("tables_shown", { count: to - from, first: from + 1, last: to, all: tables.length }),
    );
  }
  function wait() {
    clearTimeout(timer);
    timer = setTimeout(() => (table.view.paused ? wait() : turn()), PAGE_MS);
  }
  function turn() {
    page += 1;
    fit();
    wait();
  }
  const resizing = new ResizeObserver(
    ([
      {
        contentRect: { width, height },
      },
    ]) => {
      space = {
        width,
        height,
        legible: Number.parseFloat(getComputedStyle(table.screen).fontSize),
      };
      fit();
    },
  );
  resizing.observe(list);
  wait();

  return {
    list,
    turner,
    /** @type {(view: WallView, before: WallView | null) => void} */
    draw({ tables }, before) {
      for (const [number, card] of tables.entries()) {
        drawn[number] ??= oneTable(wall, number);
        if (!drawn[number].node.parentNode) list.append(drawn[number].node);
        drawn[number].update(card, before?.tables[number] ?? null, tables);
      }
      fit();
    },
    stop() {
      resizing.disconnect();
      clearTimeout(timer);
    },
  };
}

/**
 * @param {RoomTable} table
 * @param {TablesWall | null} own
 * @returns {Piece<WallView>}
 */
export function tablesScene(table, own) {
  const wall = own ?? PLAIN;
  const [goal, onward, cheers] = [goalBar(), onwardRow(table, null), cheerBanner(table.screen)];
  const [paged, total, progress] = [pagedTables(table, wall), el("b"), el("p.class-progress")];
  const together = el("h2.class-total", table.view.before_total, " ", total);
  /** @type {WallView | null} */
  let before = null;

  /** @type {Drawn<WallView>} */
  const tables = {
    update(view) {
      paged.draw(view, before);
      together.hidden = !view.ranking;
      setText(total, view.total_words);
      setText(progress, view.today && view.all_have_played ? say("today_done") : view.progress);
      if (before) cheers.offer(newsSince(wall, view, before, facesAt));
      before = view;
    },
    stop: paged.stop,
  };
  const headline = el("div.headline.wrap.inline", together, goal.node, progress, cheers.node);
  const top = el("div.row.wrap", headline, paged.turner);
  const node = el("div.scene.at-tables", top, paged.list, onward.node);
  return sceneOf(node, [tables, goal, onward, cheers]);
}
