// What a class or a child knows: the next step in each strand, and grids of number facts.

import { button, el, fill, press } from "../core/dom.js";
import { chips, note, panel, tableHead, tableOf, tableRow } from "../core/forms.js";
import { say } from "../core/words.js";
import { childLink, childLinks } from "./parts.js";
import "./facts.css";

/** @import { Desk } from "./types.js" */
/** @import { FactCell, FactGrid, GridReport, ProgressTab, StrandCell } from "../generated.js" */

const STATES = {
  fluent: ["★", "state_fluent"],
  known: ["✓", "state_known"],
  learning: ["○", "state_learning"],
  unseen: ["", "state_unseen"],
};

/** @type {(node: HTMLElement, share: number) => HTMLElement} */
function filledTo(node, share) {
  node.style.setProperty("--share", `${100 * share}%`);
  return node;
}

/**
 * A child's square has a state. A class's has only how many know the fact.
 * @param {FactGrid} grid
 * @param {number} children
 */
function squares({ name, title, sign, columns, rows }, children) {
  /** @type {(cell: FactCell, tag: "td" | "li") => HTMLElement} */
  const square = ({ fact, state, sign: mark, knowing, tried }, tag) => {
    const counts = children > 1 && tried > 0;
    const said = counts ? say("know_it", { knowing, tried, children }) : say(STATES[state][1]);
    const node = el(
      counts ? `${tag}.of-many` : `${tag}.is-${state}`,
      { title: `${fact}: ${said}`, "aria-label": `${fact}: ${said}` },
      tag === "li" && el("span", fact),
      counts ? el("b", String(knowing)) : el("i", mark),
    );
    return filledTo(node, knowing / children);
  };
  if (!columns.length) {
    return rows.map(([total, cells]) => {
      const pairs = cells.map((cell) => square(cell, "li"));
      return el("div.fact-pairs", el("b", total), el("ul.wrap", pairs));
    });
  }
  const undoes = name === "division" || name === "subtraction";
  const body = rows.map(([head, cells]) =>
    tableRow(
      undoes ? `${sign}${head}` : head,
      cells.map((cell) => square(cell, "td")),
    ),
  );
  const head = tableHead([sign, ...columns.map((one) => (undoes ? `=${one}` : one))]);
  return el("table.fact-grid", { "aria-label": title }, head, el("tbody", body));
}

/**
 * @param {GridReport} report
 * @param {number} children
 */
function gridWithLists({ grid, learning, slow }, children) {
  const ofMany = children > 1;
  /** @type {(word: string, facts: [string, number][]) => HTMLElement[]} */
  const list = (word, facts) => {
    const items = facts.map(([fact, count]) => [fact, ofMany && el("small", ` (${count})`)]);
    return facts.length ? [el("h3.soft", say(word)), chips(items)] : [];
  };
  const key = Object.entries(STATES).map(([state, [mark, word]]) =>
    el("li.abreast", el(`i.centred.is-${state}`, mark), say(word)),
  );
  return el(
    "div.beside.panels.narrow.filling",
    { "data-report": grid.name },
    el("div.stack", squares(grid, children)),
    el(
      "div.stack",
      !ofMany && el("ul.fact-key.wrap", key),
      note(ofMany ? say("class_grid_note", { children }) : say("states_note")),
      list("still_learning", learning),
      list("right_but_slow", slow),
    ),
  );
}

/**
 * One grid at a time, beginning with the one that has been tried most.
 * @param {ProgressTab} tab
 */
export function factsPanel({ grids, empty, size }) {
  if (empty) return panel(".wide", say("tab_facts"), note(empty));
  const place = el("div");
  const switches = grids.map(({ grid }, at) => button(".choice", () => show(at), grid.title));
  /** @param {number} chosen */
  function show(chosen) {
    press(switches, (at) => at === chosen);
    fill(place, gridWithLists(grids[chosen], size));
  }
  show(0);
  const choice = grids.length > 1 && el("div.row.wrap.doors", switches);
  return panel(".wide.facts-panel", choice ? say("tab_facts") : grids[0].grid.title, choice, place);
}

/**
 * @param {Desk} desk
 * @param {ProgressTab} tab
 */
export function strandsPanel(desk, { strands: { strands, rows } }) {
  /** @param {StrandCell | null} cell */
  const step = (cell) =>
    cell ? el("div.strand-step.stack", cell.title, filledTo(el("i"), cell.done / cell.steps)) : "–";
  const title = say("strands_title");
  const table = desk.filters.child
    ? tableOf(
        title,
        [],
        strands.map((strand, at) => [strand, step(rows[0].cells[at])]),
      )
    : tableOf(
        title,
        [say("child"), ...strands],
        rows.map(({ id, name, cells }) => [childLink(desk, id, name), ...cells.map(step)]),
      );
  const unplaced = [note(say("strands_empty")), !desk.filters.child && childLinks(desk, rows)];
  const placed = strands.length ? [note(say("strands_note")), table] : unplaced;
  return rows.length > 0 && panel(".wide.strands", title, placed);
}
