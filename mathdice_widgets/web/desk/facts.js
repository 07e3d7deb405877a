// The desk's Facts tab: grids that show which facts a class or a child knows, and bars that show
// how that has grown week by week.

import { el } from "../core/dom.js";
import { chips, note, panel, tableHead, tableOf, tableRow } from "../core/forms.js";
import { kit, say } from "../core/words.js";
import { childPagesPanel } from "./files.js";
import { childLink } from "./parts.js";
import "./facts.css";

/** @import { Desk } from "./types.js" */
/** @import { Counts, FactCell, FactGrid, FactReport, GridReport, ProgressTab } from "../generated.js" */

const STATES = {
  fluent: ["★", "state_fluent"],
  known: ["✓", "state_known"],
  learning: ["○", "state_learning"],
  unseen: ["", "state_unseen"],
};
const COUNTED = /** @type {const} */ (["fluent", "known", "learning"]);

/** @param {Counts} counts */
const inAll = ({ fluent, known, learning }) => fluent + known + learning;
/** @param {number} number */
const written = (number) =>
  number.toLocaleString(kit.language, { maximumFractionDigits: number < 10 ? 1 : 0 });

/**
 * @param {FactGrid} grid
 * @param {boolean} ofMany
 */
function squares({ title, sign, columns, rows }, ofMany) {
  /** @type {(cell: FactCell, tag: "td" | "li") => HTMLElement} */
  const square = ({ fact, state, sign: mark, knowing, tried }, tag) => {
    const who = ofMany && tried ? `. ${say("know_it", { knowing, tried })}` : "";
    const label = `${fact}: ${say(STATES[state][1])}${who}`;
    return el(
      `${tag}.is-${state}`,
      { title: label, "aria-label": label },
      tag === "li" && el("span", fact),
      el("i", mark),
      ofMany && tried > 0 && el("small", String(knowing)),
    );
  };
  if (!columns.length) {
    return rows.map(([total, cells]) => {
      const pairs = cells.map((cell) => square(cell, "li"));
      return el("div.fact-pairs", el("b", total), el("ul.wrap", pairs));
    });
  }
  const body = rows.map(([head, cells]) =>
    tableRow(
      head,
      cells.map((cell) => square(cell, "td")),
    ),
  );
  const head = tableHead([sign, ...columns]);
  return el("table.fact-grid", { "aria-label": title }, head, el("tbody", body));
}

/**
 * @param {string[]} mondays
 * @param {Counts[]} weeks
 */
function weekBars(mondays, weeks) {
  const most = Math.max(...weeks.map(inAll));
  const days = new Intl.DateTimeFormat(kit.language, { day: "numeric", month: "short" });
  return el(
    "ul.fact-weeks",
    weeks.map((week, place) => {
      const parts = COUNTED.map((state) => {
        const part = el(`div.centred.is-${state}`, week[state] / most > 0.17 && STATES[state][0]);
        part.style.height = `${(5 * week[state]) / most}rem`;
        return part;
      });
      const label = COUNTED.map((state) => `${say(STATES[state][1])}: ${written(week[state])}`);
      return el(
        "li",
        { title: label.join(", ") },
        el("div.fact-bar", { role: "img", "aria-label": label.join(", ") }, parts),
        el("b", written(week.fluent + week.known)),
        el("small.soft", days.format(new Date(`${mondays[place]}T12:00`))),
      );
    }),
  );
}

/**
 * @param {GridReport} report
 * @param {string[]} mondays
 * @param {boolean} ofMany
 */
function gridPanel({ grid, weeks, learning, slow }, mondays, ofMany) {
  /** @type {(word: string, facts: [string, number][]) => HTMLElement[]} */
  const list = (word, facts) => {
    const items = facts.map(([fact, count]) => [fact, ofMany && el("small", ` (${count})`)]);
    return facts.length ? [el("h3.soft", say(word)), chips(items)] : [];
  };
  const growing = weeks.some(inAll) && [
    el("h3.soft", ofMany ? say("average_by_week") : say("facts_by_week")),
    weekBars(mondays, weeks),
  ];
  const node = panel(
    ".facts-panel",
    grid.title,
    squares(grid, ofMany),
    growing,
    list("still_learning", learning),
    list("right_but_slow", slow),
  );
  node.dataset.report = grid.name;
  return node;
}

/**
 * @param {Desk} desk
 * @param {FactReport} report
 */
function membersPanel(desk, { grids, members }) {
  /** @param {Counts} counts */
  const tally = (counts) =>
    el(
      "div.fact-tally",
      COUNTED.map((state) =>
        el(
          `span.is-${state}`,
          { title: say(STATES[state][1]) },
          `${STATES[state][0]} ${counts[state]}`,
        ),
      ),
    );
  const places = [...grids.keys()].filter((place) => grids[place].weeks.some(inAll));
  const rows = members.map(({ id, name, counts }) => [
    childLink(desk, id, name),
    ...places.map((place) => tally(counts[place])),
  ]);
  const head = [say("child"), ...places.map((place) => grids[place].grid.title)];
  const title = say("each_childs_facts");
  return panel(".wide.facts-panel", title, tableOf(title, head, rows));
}

/**
 * @param {Desk} desk
 * @param {ProgressTab} tab
 */
export function factsTab(desk, { group, report, empty }) {
  const ofMany = report.members.length > 1;
  if (empty) return { node: el("div.panels", panel(".wide", say("tab_facts"), note(empty))) };
  const key = Object.entries(STATES).map(([state, [mark, word]]) =>
    el("li.inline", el(`i.centred.is-${state}`, mark), say(word)),
  );
  const top = panel(
    ".wide.facts-panel",
    say("tab_facts"),
    el("ul.fact-key.wrap", key),
    note(ofMany ? `${say("states_note")} ${say("class_states_note")}` : say("states_note")),
  );
  // What the class is working on comes first.
  const tried = (/** @type {GridReport} */ one) => Number(one.weeks.some(inAll));
  const grids = [...report.grids].sort((a, b) => tried(b) - tried(a));
  return {
    node: el(
      "div.panels.facts-tab",
      top,
      grids.map((one) => gridPanel(one, report.weeks, ofMany)),
      childPagesPanel(desk, { ...desk.filters, group }),
      ofMany && membersPanel(desk, report),
    ),
  };
}
