// Checks on the Progress tab: before and after, giving one again, and choosing a sheet to mark.

import { icon } from "../core/art.js";
import { buttonRow } from "../core/buttons.js";
import { loadPlotly } from "../core/chart.js";
import { button, el, fill, press, textInput } from "../core/dom.js";
import { dateInput, field, menuOf, note, panel } from "../core/forms.js";
import { openSheet } from "../core/overlays.js";
import { openPrintable } from "../core/printing.js";
import { hasRooms } from "../core/relay.js";
import { reportSection } from "../core/report.js";
import { topicPicker } from "../core/topic_picker.js";
import { say } from "../core/words.js";
import "./checks.css";

/** @import { Desk } from "./types.js" */
/** @import { CheckSheet, CheckSort, Comparison, ProgressTab } from "../generated.js" */

/** @typedef {(sheet: CheckSheet, day: string) => Promise<unknown>} Mark */

const PAPER_WIDTH = 700;
const PAPER_FONT = { size: 13, family: "system-ui, sans-serif" };

/**
 * Draw the charts of pages to print, which can run no script themselves.
 * @param {Desk} desk
 * @param {string} html
 */
async function withCharts(desk, html) {
  const pages = new DOMParser().parseFromString(html, "text/html");
  const plotly = await loadPlotly(desk.ask);
  for (const picture of pages.querySelectorAll("img")) {
    const { data, layout } = JSON.parse(picture.dataset.figure ?? "");
    delete picture.dataset.figure;
    const figure = { data, layout: { ...layout, font: { ...layout.font, ...PAPER_FONT } } };
    const size = { width: PAPER_WIDTH, height: layout.meta.lines * PAPER_FONT.size };
    if (plotly) picture.src = await plotly.toImage(figure, { format: "svg", ...size });
    else picture.replaceWith(el("p", picture.alt));
  }
  return `<!doctype html>${pages.documentElement.outerHTML}`;
}

/**
 * A choice of the tables check or a topic. `read` gives null until there is one.
 * @param {Desk} desk
 * @param {() => unknown} onChange
 */
function sortChooser(desk, onChange) {
  let [ofTables, topic] = [false, ""];
  const picker = topicPicker(desk.ask, {
    sameForAll: true,
    none: say("check_no_topic"),
    learners: { group: desk.filters.group },
    onChange(next) {
      topic = next;
      onChange();
    },
  });
  const kinds = ["check_of_topic", "check_of_tables"].map((word, place) =>
    button(".choice", () => choose(place), say(word)),
  );
  const topics = el("div", picker.node);
  /** @param {number} chosen */
  function choose(chosen) {
    topics.hidden = ofTables = chosen === 1;
    press(kinds, (place) => place === chosen);
    onChange();
  }
  press(kinds, (place) => place === 0);
  /** @type {() => CheckSort | null} */
  const read = () => (ofTables ? { kind: "mtc" } : topic ? { kind: "check", topic } : null);
  return { node: el("div.stack", buttonRow(kinds), topics), read };
}

/**
 * The buttons that start a quiz on the children's devices, where there can be any, or here.
 * @param {(devices: boolean) => unknown} start
 */
const waysToStart = (start) => [
  ...(hasRooms() ? [button(".plain", () => start(true), icon("tablet"), say("play_devices"))] : []),
  button(".plain", () => start(false), icon("play"), say("play_here")),
];

/** @type {(title: string, ways: HTMLElement[], about: string) => HTMLElement} */
const againRow = (title, ways, about) =>
  el(
    "div.row.wrap.doors",
    { role: "group", "aria-label": title },
    el("b", title),
    ways,
    note(about),
  );

/**
 * @param {Desk} desk
 * @param {ProgressTab} tab
 */
function findOutAgain(desk, { group, children: all, found_out }) {
  const { child } = desk.filters;
  const children = child ? [child] : all.filter((one) => one.group === group).map(({ id }) => id);
  const ways = waysToStart((devices) => desk.tell({ type: "FindOut", group, children, devices }));
  return found_out && againRow(say("find_out_again"), ways, found_out);
}

/**
 * The buttons that give a check, on screens or on paper.
 * @param {Desk} desk
 * @param {() => CheckSort | null} read
 * @param {Comparison} [last] The check that it repeats.
 * @param {() => unknown} [close]
 */
function waysToGive(desk, read, last, close) {
  /** @param {boolean} devices */
  const start = async (devices) => {
    const [sort, { filters }] = [read(), desk];
    close?.();
    if (sort)
      await desk.tell({ type: "StartCheck", sort, filters, supports: last?.supports, devices });
  };
  const print = async () => {
    const [sort, { group }] = [read(), desk.filters];
    const { html } = sort && group ? await desk.tell({ type: "PrintCheck", sort, group }) : {};
    if (!html) return;
    close?.();
    await desk.look();
    openPrintable(desk.screen, say(last ? "check_again" : "check_new"), html);
  };
  // A tables check is compared only with one that was taken in the same way.
  const onPaper = last?.sort.kind !== "mtc" || last.untimed;
  return [
    ...(last?.untimed ? [] : waysToStart(start)),
    ...(onPaper ? [button(".plain", print, icon("print"), say("print"))] : []),
  ];
}

/** @param {Desk} desk */
function newCheck(desk) {
  const chooser = sortChooser(desk, () => enable());
  const ways = waysToGive(desk, chooser.read, undefined, () => close());
  ways[0].classList.replace("plain", "go");
  function enable() {
    for (const way of ways) way.disabled = !chooser.read();
  }
  /** @type {() => void} */
  const close = openSheet(desk.screen, say("check_new"), [
    el("div.check-choice.stack.fitted", chooser.node),
    buttonRow(
      button(".plain", () => close(), say("cancel")),
      ways,
    ),
  ]);
  enable();
}

/**
 * Ask which sheet to mark: one that was printed here, or any other by its topic and number.
 * @param {Desk} desk
 * @param {ProgressTab} tab
 * @param {Mark} mark
 */
function chooseSheet(desk, { printed, today, checks }, mark) {
  const day = Object.assign(dateInput(), { max: today });
  const seed = textInput("", { inputmode: "numeric", maxlength: 100 });
  const chooser = sortChooser(desk, () => enable());
  const length = textInput("", { inputmode: "numeric", maxlength: 2 });
  const boxes = el(
    "div.filters.wrap",
    field(say("marks_number"), seed),
    field(say("marks_length"), length),
  );
  const other = el("div.stack", boxes, chooser.node);
  /** @type {[CheckSheet | null, string][]} */
  const sheets = printed.map(([sheet, title]) => [
    sheet,
    say("marks_sheet", { title, seed: sheet.seed }),
  ]);
  let known = sheets[0]?.[0] ?? null;
  const menu = menuOf([...sheets, [null, say("marks_other")]], known, (sheet) => {
    known = sheet;
    suggestDay();
    enable();
  });
  // A sheet that has marks already opens on them, and doesn't become a second check.
  function suggestDay() {
    const marked = checks.flatMap(({ sheets }) => sheets).reverse();
    day.value =
      marked.find((one) => JSON.stringify(one.sheet) === JSON.stringify(known))?.day ?? today;
  }
  suggestDay();
  const read = () => {
    const [sort, number] = [chooser.read(), seed.value.trim()];
    const questions = length.value.trim() ? Number(length.value) : null;
    const isWhole = sort && number && (questions === null || Number.isInteger(questions));
    return known ?? (isWhole ? { sort: { ...sort, questions }, seed: number } : null);
  };
  const open = async () => {
    const sheet = read();
    if (sheet && (await mark(sheet, day.value))) close();
  };
  const go = button(".go", open, say("marks_enter"));
  function enable() {
    other.hidden = Boolean(known);
    go.disabled = !read() || !day.value;
  }
  for (const input of [seed, length, day]) input.addEventListener("input", enable);
  const close = openSheet(desk.screen, say("marks_which"), [
    el(
      "div.check-choice.stack.fitted",
      sheets.length > 0 && field(say("marks_which"), menu),
      field(say("marks_day"), day),
      other,
    ),
    buttonRow(
      button(".plain", () => close(), say("cancel")),
      go,
    ),
  ]);
  enable();
}

/**
 * @param {Desk} desk
 * @param {Comparison} check
 * @param {Mark} mark
 */
function comparison(desk, check, mark) {
  const { sort, untimed, verdict, facts, left_out, section, sheets } = check;
  /** @param {boolean} for_parents */
  const print = async (for_parents) => {
    const { filters } = desk;
    const { html } = await desk.tell({ type: "PrintChange", sort, untimed, filters, for_parents });
    if (html) openPrintable(desk.screen, say("checks_title"), await withCharts(desk, html));
  };
  const { node, stop } = reportSection(desk.ask, { ...section, note: "" });
  node.classList.add("wide", "check");
  const finding = el(
    "div.finding.stack",
    verdict && el("p.verdict", verdict),
    facts.map((line) => el("p", line)),
  );
  const actions = el(
    "div.row.wrap.doors",
    !desk.filters.child &&
      button(".plain", () => print(false), icon("print"), say("check_print_class")),
    button(".plain", () => print(true), icon("print"), say("check_print_parents")),
  );
  const foot = el(
    "div.stack",
    left_out.length > 0 && note(`${say("check_left_out")} · ${left_out.join(" · ")}`),
    note(section.note),
    el(
      "div.row.wrap.doors",
      sheets.map(({ sheet, day, label }) =>
        button(".plain.child-link", () => mark(sheet, day), say("marks_correct", { day: label })),
      ),
    ),
  );
  const ways = waysToGive(desk, () => sort, check);
  node.firstElementChild?.after(finding, actions);
  node.append(foot, againRow(say("check_again"), ways, say("check_again_note")));
  return { node, stop };
}

/**
 * The latest sort of check is shown, and a menu has the others.
 * @param {Desk} desk
 * @param {ProgressTab} tab
 * @param {Mark} mark
 */
export function checksPanels(desk, tab, mark) {
  const place = el("div.panels");
  /** @type {ReturnType<typeof comparison> | undefined} */
  let shown;
  /** @param {Comparison} check */
  const show = (check) => {
    shown?.stop?.();
    shown = comparison(desk, check, mark);
    fill(place, shown.node);
  };
  /** @type {[Comparison, string][]} */
  const titles = tab.checks.map((check) => [
    check,
    `${check.section.title} · ${say("check_out_of", { questions: check.sort.questions ?? 0 })}`,
  ]);
  const top = panel(
    ".wide",
    say("checks_title"),
    !titles.length && note(say("checks_note")),
    el(
      "div.filters.wrap",
      titles.length > 1 && field(say("check_which"), menuOf(titles, null, show)),
      button(".plain", () => newCheck(desk), say("check_new")),
      button(".plain", () => chooseSheet(desk, tab, mark), say("marks_enter")),
    ),
    findOutAgain(desk, tab),
  );
  if (titles.length) show(tab.checks[0]);
  return {
    nodes: [el("div.panels", top), titles.length > 0 && place],
    stop: () => shown?.stop?.(),
  };
}
