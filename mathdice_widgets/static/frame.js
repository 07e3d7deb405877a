// What surrounds every game: the bar, the clock, the pause, and the change from scene to scene.

import { icon } from "./art.js";
import { button, el, fill, keepingFocus, memory, setAttributes, setText } from "./dom.js";
import { openSheet, toast } from "./overlays.js";
import { say } from "./words.js";

const TICK_MS = 300;

/**
 * Make a screen of a game, which has:
 * - `title(view)`: the bar's heading and its smaller remark;
 * - `controls(table)`: the teacher's buttons, from `control`;
 * - `ownControls(table)`, if it has buttons that change only this page;
 * - `menu(table)`: more for the teacher's sheet, as `{node, update(view)}`;
 * - `scene(view, stage)`: `[key, build]`. A new key calls `build(table)` for `{node, update(view)}`.
 *
 * A `stage` is a step that is this page's own, such as from the reveal to the race.
 */
export const framed = (game) => (root, ask) => {
  const screen = el("div.screen");
  const stage = el("div.stage");
  let [sceneKey, scene, sheet, staged, heardAt, ticking] = [];

  const table = {
    view: null,
    screen,
    ask,
    /** Game time, carried forward from the last that Python told. */
    now: () =>
      table.view.now +
      (table.view.running ? Math.min(performance.now() - heardAt, 2000) / 1000 : 0),
    play: (move, seat = null) => ask({ type: "Play", move, seat, turn: table.view.turn }),
    /** Send a request whose refusal has no better place than a passing message. */
    async tell(request) {
      const reply = await ask(request);
      if (reply.refused && !reply.unsent) toast(screen, reply.refused);
      return reply;
    },
    move: (move, seat = null) => table.tell({ type: "Play", move, seat, turn: table.view.turn }),
    goTo(name) {
      staged = { name, at: `${table.view.id} ${table.view.turn}` };
      keepingFocus(root, draw);
    },
    redraw: () => draw(),
    goHome() {
      memory.set("playing", null);
      return table.tell({ type: "GoHome" });
    },
    playAgain: () => table.tell({ type: "Again", game: table.view.id }),
    /** A sheet that follows the game, and closes when the scene changes. */
    open(title, content) {
      sheet = { ...content, close: openSheet(screen, title, content.node, content.stop) };
      sheet.update?.(table.view);
    },
    closeSheet: () => sheet?.close(),
  };

  const bar = topBar(root, table, game);
  const resume = () => table.tell({ type: "Pause", paused: false });
  const pause = el(
    "div.paused",
    el("h2", say("paused")),
    button(".go.big", resume, { "data-first": "" }, icon("play"), say("resume")),
  );
  root.classList.add("board");
  root.append(fill(screen, bar.node, stage, pause));

  function draw() {
    const { view } = table;
    const [key, build] = game.scene(view, staged?.at === `${view.id} ${view.turn}` && staged.name);
    if (`${view.id} ${key}` !== sceneKey) {
      sceneKey = `${view.id} ${key}`;
      table.closeSheet();
      scene?.stop?.();
      scene = build(table);
      fill(stage, scene.node);
    }
    pause.hidden = !view.paused;
    screen.classList.toggle("is-paused", view.paused);
    for (const part of [bar, scene, sheet]) part?.update?.(view);
  }

  const clock = setInterval(async () => {
    if (!table.view?.running || ticking) return;
    ticking = true;
    const { id } = table.view;
    const { now } = await table.tell({ type: "Tick" });
    ticking = false;
    if (now === undefined || id !== table.view.id) return;
    table.view = { ...table.view, now };
    heardAt = performance.now();
  }, TICK_MS);

  return {
    update(view) {
      const isNew = view.id !== table.view?.id;
      table.view = view;
      heardAt = performance.now();
      if (isNew) arrive(root, table);
      draw();
    },
    stop() {
      clearInterval(clock);
      scene?.stop?.();
    },
  };
};

/** Whether this screen has a seat's controls. */
export const playsHere = (view, seat) => !view.seats[seat].computer;

function arrive(root, table) {
  const { id, home, running } = table.view;
  root.classList.toggle("whole", home);
  if (home) memory.set("playing", id);
  // A notebook may draw one game many times, but only a new page means that the class was away.
  globalThis.mathdiceSeen ??= new Set();
  if (running && !home && !globalThis.mathdiceSeen.has(id)) table.tell({ type: "Arrive" });
  globalThis.mathdiceSeen.add(id);
}

/** One of the bar's buttons. `state(view)` may give `hidden` and `pressed`. */
export function control(picture, word, action, state = () => ({})) {
  const label = { "aria-label": say(word), title: say(word) };
  const node = button(".quiet", action, label, picture && icon(picture), el("span", say(word)));
  return {
    node,
    update(view) {
      const { hidden = false, pressed } = state(view);
      node.hidden = hidden;
      setAttributes(node, { "aria-pressed": pressed });
    },
  };
}

function topBar(root, table, game) {
  const [heading, remark] = [el("h1"), el("span.remark")];
  const home = control("home", "home", table.goHome, (view) => ({ hidden: !view.home }));
  const pause = () => table.tell({ type: "Pause", paused: true });
  const full = control(
    "full",
    "full_screen",
    () => toggleFullScreen(root),
    () => ({
      hidden: !document.fullscreenEnabled,
    }),
  );
  const menu = control("menu", "teacher", () => openTeachersMenu(table, game));
  const controls = [
    ...(game.ownControls?.(table) ?? []),
    ...game.controls(table),
    control("pause", "pause", pause, (view) => ({ hidden: !view.running })),
    menu,
    full,
  ];
  for (const { node } of [home, menu, full]) node.classList.add("bare");
  const nodes = controls.map(({ node }) => node);
  return {
    node: el("div.bar", home.node, el("div.title", heading, remark), el("div.controls", nodes)),
    update(view) {
      const [title, more] = game.title(view);
      setText(heading, title);
      setText(remark, more);
      for (const each of [home, ...controls]) each.update(view);
    },
  };
}

export function toggleFullScreen(root) {
  if (document.fullscreenElement) return document.exitFullscreen();
  // The kiosk swaps one screen for another, and must stay full as it does.
  return (
    "voila" in document.body.dataset && root.matches(".whole") ? document.documentElement : root
  ).requestFullscreen();
}

function openTeachersMenu(table, game) {
  const own = game.menu?.(table);
  const label = el("span", say("new_game"));
  let sure = false;
  const startOver = () => {
    if (sure) table.playAgain();
    sure = true;
    setText(label, say("new_game_sure"));
  };
  const buttons = el(
    "div.row",
    button(".plain", startOver, icon("again"), label),
    button(".go", table.closeSheet, { "data-first": "" }, say("close")),
  );
  table.open(say("teacher"), { node: el("div.stack", own?.node, buttons), update: own?.update });
}
