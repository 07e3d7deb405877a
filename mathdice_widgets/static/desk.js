// The teacher's desk: its lock, its tabs, and the filters that they share.

import { icon } from "./art.js";
import { control } from "./bar.js";
import { classesTab } from "./desk_classes.js";
import { filesTab } from "./desk_files.js";
import { homeworkTab } from "./desk_homework.js";
import { nextTab } from "./desk_next.js";
import { pinPad } from "./desk_pin.js";
import { button, el, fill, keepingFocus } from "./dom.js";
import { field, menuOf } from "./forms.js";
import { press } from "./home_options.js";
import { asWidget } from "./host.js";
import { openSheet, toast } from "./overlays.js";
import { reportList } from "./report.js";
import { say } from "./words.js";

function reportTab(desk, { sections }) {
  const reports = reportList(desk.ask);
  reports.show(sections);
  return reports;
}

const DESK_TABS = {
  next: nextTab,
  scores: reportTab,
  facts: reportTab,
  mistakes: reportTab,
  classes: classesTab,
  homework: homeworkTab,
  files: filesTab,
};
/** A workbook or a backup of several years takes a while. */
const DESK_SECONDS = 180;
const UNFILTERED = ["classes", "homework"];

function filterRow({ classes, children, games }, filters, change) {
  const choose = (name, word, choices, more) =>
    field(
      say(word),
      menuOf([[null, say("all")], ...choices], filters[name] ?? null, (value) =>
        change({ [name]: value, ...more }),
      ),
    );
  const day = (name) => {
    const input = el("input", { type: "date", max: "2999-12-31" });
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
      { child: null },
    ),
    choose(
      "child",
      "child",
      inClass.map(({ id, label }) => [id, label]),
    ),
    choose(
      "game",
      "game",
      games.map(({ value, label }) => [value, label]),
    ),
    day("since"),
    day("until"),
  ];
}

export default asWidget((root, asking) => {
  const screen = el("div.screen.teachers-desk");
  const [filtering, body] = [el("div.filters"), el("div.desk-body")];
  const names = Object.keys(DESK_TABS);
  const tabs = names.map((name) => button(".quiet", () => desk.look(name), say(`tab_${name}`)));
  let [view, open, tab, shown, looks, drawnFilters, idle] = [null, null, "next", null, 0];

  const desk = {
    screen,
    filters: {},
    view: () => view,
    ask(request) {
      // The screen locks when Python would, so that names aren't left on show.
      clearTimeout(idle);
      if (view.guarded && open) idle = setTimeout(lock, view.locks_after * 1000);
      return asking(request, DESK_SECONDS);
    },
    /** A request whose answer or refusal is a passing message. */
    async tell(request) {
      const reply = await desk.ask(request);
      if (reply.refused ?? reply.message) toast(screen, reply.refused ?? reply.message);
      return reply;
    },
    /** Fetch a tab afresh, and draw it. `extra` is for the tab to show this once. */
    async look(name = tab, extra = {}) {
      if (name !== tab || !shown) fill(body, el("p.notice", { role: "status" }, say("loading")));
      tab = name;
      looks += 1;
      const mine = looks;
      press(tabs, (place) => names[place] === tab);
      filtering.hidden = UNFILTERED.includes(tab);
      body.ariaBusy = true;
      const data = await desk.ask({ type: "Look", tab, filters: desk.filters });
      if (mine !== looks || !open) return;
      body.ariaBusy = false;
      shown?.stop?.();
      if (data.refused) return fill(body, el("p.problem", { role: "alert" }, data.refused));
      if (dropStaleFilters(data)) return desk.look(name, extra);
      drawFilters(data);
      shown = DESK_TABS[tab](desk, { ...data, ...extra });
      keepingFocus(root, () => fill(body, shown.node));
    },
  };

  function dropStaleFilters({ classes, children }) {
    const { group, child } = desk.filters;
    const gone =
      (group && !classes.includes(group)) || (child && !children.some(({ id }) => id === child));
    if (gone) Object.assign(desk.filters, { group: null, child: null });
    return gone;
  }

  function drawFilters(data) {
    const now = JSON.stringify([data.children, desk.filters.group]);
    if (now === drawnFilters) return;
    drawnFilters = now;
    const had = filtering.contains(document.activeElement);
    const change = (changes) => {
      Object.assign(desk.filters, changes);
      desk.look();
    };
    fill(filtering, filterRow(data, desk.filters, change));
    if (had) filtering.querySelector("select").focus();
  }

  const lock = () => {
    show(false);
    asking({ type: "Lock" });
  };

  function changePin() {
    const close = openSheet(
      screen,
      say("change_pin"),
      pinPad(desk.ask, false, () => close()),
    );
  }

  function show(unlocked) {
    open = unlocked;
    shown?.stop?.();
    [shown, drawnFilters] = [];
    fill(body);
    fill(filtering);
    const controls =
      open && view.guarded
        ? [control("pencil", "change_pin", changePin), control("lock", "lock", lock)]
        : [];
    const home =
      view.home &&
      button(
        ".quiet.bare",
        () => desk.tell({ type: "GoHome" }),
        { "aria-label": say("home") },
        icon("home"),
      );
    const warning =
      (view.demo || view.binder) && el("p.problem", say(view.demo ? "is_demo" : "is_binder"));
    fill(
      screen,
      el(
        "div.bar",
        home,
        el("div.title", el("h1", say("desk"))),
        el(
          "div.controls",
          controls.map(({ node }) => node),
        ),
      ),
      open
        ? el("div.stage", el("div.desk-page", warning, el("div.tabs", tabs), filtering, body))
        : el(
            "div.stage",
            el("div.scene.ready", el("div.card.panel.gate", pinPad(desk.ask, view.has_pin))),
          ),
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
});
