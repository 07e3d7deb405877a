// The teacher's desk, where results and class lists are. This file has the PIN screen, the row of
// tabs, and the filters that the tabs share.

import { iconButton } from "../core/buttons.js";
import { control } from "../core/controls.js";
import {
  button,
  el,
  fill,
  focused,
  keepingFocus,
  onSite,
  press,
  problemLine,
} from "../core/dom.js";
import { dateInput, field, menuOf } from "../core/forms.js";
import { openSheet, toast } from "../core/overlays.js";
import { pinPad } from "../core/pin.js";
import { openPrintable } from "../core/printing.js";
import { reportList } from "../core/report.js";
import { latestOnly } from "../core/requests.js";
import { asWidget } from "../core/widget.js";
import { say } from "../core/words.js";
import { classesTab } from "./classes.js";
import { factsTab } from "./facts.js";
import { copyOffer, filesTab } from "./files.js";
import { homeworkTab } from "./homework.js";
import { nextTab } from "./next.js";
import { levelsTab, rewardsTab } from "./settings.js";
import "./desk.css";

/** @import { Desk, DeskAsk, Outcome } from "./types.js" */
/** @import { Child, Piece, Refusal, ScreenFor } from "../core/types.js" */
/** @import { DeskSession, DeskView, Filters, Look, Notice, Tab } from "../generated.js" */

/** @type {[Look["tab"], string][]} */
const TABS = [
  ["next", "tab_next"],
  ["scores", "tab_scores"],
  ["facts", "tab_facts"],
  ["misconceptions", "tab_misconceptions"],
  ["levels", "levels"],
  ["classes", "tab_classes"],
  ["homework", "tab_homework"],
  ["rewards", "tab_rewards"],
  ["files", "tab_files"],
];
/** A workbook or a backup of several years takes a while. */
const DESK_SECONDS = 180;
const UNFILTERED = ["levels", "classes", "homework", "rewards"];

/**
 * @param {Desk} desk
 * @param {DeskSession["asks"]["Look"]["reply"]} data
 * @param {Outcome} outcome
 * @returns {Piece<never>}
 */
function drawTab(desk, data, outcome) {
  switch (data.kind) {
    case "next":
      return nextTab(desk, data);
    case "facts":
      return factsTab(desk, data);
    case "classes":
      return classesTab(desk, data);
    case "levels":
      return levelsTab(desk, data);
    case "homework":
      return homeworkTab(desk, data, outcome);
    case "rewards":
      return rewardsTab(desk, data);
    case "files":
      return filesTab(desk, outcome);
    case "report": {
      const reports = reportList(desk.ask);
      reports.show(data.sections);
      return reports;
    }
  }
}

/**
 * @param {Omit<Tab, "kind">} tab
 * @param {Filters} filters
 * @param {(changes: Filters) => void} change
 */
function filterRow({ classes, children, games }, filters, change) {
  /** @type {(name: keyof Filters, word: string, choices: [string | null, string][]) => Child} */
  const choose = (name, word, choices) => {
    const menu = menuOf([[null, say("all")], ...choices], filters[name] ?? null, (value) =>
      change({ [name]: value, ...(name === "group" && { child: null }) }),
    );
    return field(say(word), menu);
  };
  /** @param {keyof Filters} name */
  const day = (name) => {
    const input = dateInput();
    input.value = filters[name] ?? "";
    input.addEventListener("change", () => change({ [name]: input.value || null }));
    return field(say(name), input);
  };
  const inClass = children.filter(({ group }) => (filters.group ?? group) === group);
  return [
    choose(
      "group",
      "class",
      classes.map((name) => [name, name]),
    ),
    choose(
      "child",
      "child",
      inClass.map(({ id, label, group }) => [
        id,
        filters.group || classes.length < 2 ? label : `${label} (${group})`,
      ]),
    ),
    choose(
      "game",
      "game",
      games.map(({ value, label }) => [String(value), label]),
    ),
    day("since"),
    day("until"),
  ];
}

/** @type {ScreenFor<DeskSession>} */
const teachersDesk = (root, asking) => {
  const screen = el("div.screen.teachers-desk");
  const [filtering, body] = [el("div.filters.wrap"), el("div.desk-body")];
  const tabs = TABS.map(([name, word]) => button(".quiet", () => desk.look(name), say(word)));
  /** @type {DeskView} */
  let view;
  /** @type {boolean | undefined} */
  let open;
  /** @type {Look["tab"]} */
  let tab = "next";
  /** @type {Piece<never> | undefined} */
  let shown;

  let [drawnFilters, idle] = ["", 0];
  const latest = latestOnly();

  /** @type {DeskAsk} */
  const ask = (request) => {
    // Lock the screen after the same idle time as Python does, so that names aren't left on show.
    clearTimeout(idle);
    if (view.guarded && open) idle = setTimeout(lock, view.locks_after * 1000);
    return /** @type {DeskAsk} */ (asking)(request, DESK_SECONDS);
  };

  /** @type {Desk} */
  const desk = {
    screen,
    filters: {},
    view: () => view,
    ask: /** @type {Desk["ask"]} */ (ask),
    async tell(request) {
      const reply = await ask(request);
      const { refused, message } = /** @type {Partial<Refusal & Notice>} */ (reply);
      const said = refused ?? message;
      if (said) toast(screen, said);
      return reply;
    },
    async print(title, pages) {
      const { html } = await desk.tell({ type: "Print", ...pages });
      if (html) openPrintable(screen, title, html);
    },
    filter(changes) {
      Object.assign(desk.filters, changes);
      drawnFilters = "";
      desk.look().then(() => filtering.scrollIntoView({ block: "nearest" }));
    },
    async look(name = tab, outcome = {}) {
      if (name !== tab || !shown) fill(body, el("p.notice", { role: "status" }, say("loading")));
      tab = name;
      press(tabs, (place) => TABS[place][0] === tab);
      filtering.hidden = UNFILTERED.includes(tab);
      body.ariaBusy = "true";
      const site = onSite() ? location.origin + location.pathname : "";
      const data = await latest(desk.ask({ type: "Look", tab, filters: desk.filters, site }));
      if (!data || !open) return;
      body.ariaBusy = "false";
      shown?.stop?.();
      if (data.refused) return fill(body, problemLine(data.refused));
      if (dropStaleFilters(data)) return desk.look(name, outcome);
      drawFilters(data);
      shown = drawTab(desk, data, outcome);
      const isEmpty = !data.children.length && tab === "next";
      keepingFocus(root, () => fill(body, isEmpty && offer(), shown?.node));
    },
  };

  /** @param {Omit<Tab, "kind">} data */
  function dropStaleFilters({ classes, children }) {
    const { group, child } = desk.filters;
    const gone =
      (group && !classes.includes(group)) || (child && !children.some(({ id }) => id === child));
    if (gone) desk.filters = { ...desk.filters, group: null, child: null };
    return gone;
  }

  /** @param {Omit<Tab, "kind">} data */
  function drawFilters(data) {
    const now = JSON.stringify([data.children, desk.filters.group]);
    if (now === drawnFilters) return;
    drawnFilters = now;
    const had = filtering.contains(focused());
    /** @param {Filters} changes */
    const change = (changes) => {
      Object.assign(desk.filters, changes);
      desk.look();
    };
    fill(filtering, filterRow(data, desk.filters, change));
    if (had) filtering.querySelector("select")?.focus();
  }

  const offer = () =>
    onSite() &&
    copyOffer(desk, (said) => {
      if (shown) desk.look();
      toast(screen, said);
    });

  const lock = () => {
    show(false);
    asking({ type: "Lock" });
  };

  /** @type {(type: "SetPin" | "Unlock") => Parameters<typeof pinPad>[0]} */
  const sendPin = (type) => (pin) => desk.ask({ type, pin });

  function changePin() {
    const pad = pinPad(sendPin("SetPin"), false, () => close());
    const close = openSheet(screen, say("change_pin"), pad);
  }

  function openPage() {
    const warning =
      (view.demo || view.binder) && el("p.problem", say(view.demo ? "is_demo" : "is_binder"));
    const version = el("p.note.version", `MathDice ${view.version}`);
    return el("div.desk-page", warning, el("div.tabs.wrap", tabs), filtering, body, version);
  }

  function lockedPage({ has_pin } = view) {
    const pad = pinPad(sendPin(has_pin ? "Unlock" : "SetPin"), has_pin);
    return el("div.scene.ready.at-the-gate", !has_pin && offer(), el("div.card.panel.gate", pad));
  }

  /** @param {boolean} unlocked */
  function show(unlocked) {
    open = unlocked;
    shown?.stop?.();
    [shown, drawnFilters] = [undefined, ""];
    fill(body);
    fill(filtering);
    const controls = open &&
      view.guarded && [
        control("pencil", "change_pin", changePin).node,
        control("lock", "lock", lock).node,
      ];
    const goHome = () => desk.tell({ type: "GoHome" });
    const home = view.home && iconButton(".quiet.bare", goHome, "home", say("home"));
    fill(
      screen,
      el("div.bar", home, el("div.title", el("h1", say("desk"))), el("div.controls", controls)),
      el("div.stage", open ? openPage() : lockedPage()),
    );
    if (open) desk.look();
    else clearTimeout(idle);
  }

  root.classList.add("board");
  root.append(screen);
  return {
    update(next) {
      view = next;
      root.classList.toggle("whole", view.home);
      if (open !== !view.locked) show(!view.locked);
    },
    stop() {
      clearTimeout(idle);
      shown?.stop?.();
    },
  };
};

export default asWidget(teachersDesk);
