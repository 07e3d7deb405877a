// The frame round every game. It draws the top bar and the pause notice, keeps the clock ticking,
// sends moves to Python, and replaces the scene when the game moves on.

import { icon } from "../core/art.js";
import { stayingAwake } from "../core/awake.js";
import { button, CONSOLE_WINDOW, el, fill, keepingFocus, memory } from "../core/dom.js";
import { openSheet, questionBody, toast } from "../core/overlays.js";
import { asPart } from "../core/parts.js";
import { present } from "../core/present.js";
import { listeningControls, readAloudFor } from "../core/sound_controls.js";
import { chime } from "../core/voice.js";
import { say } from "../core/words.js";
import { topBar } from "./bar.js";
import { fetchPanel, stepsOverPlaces } from "./steps.js";
import { whenUnattended } from "./unattended.js";
import "../core/screen.css";
import "./frame.css";

/** @import { Game, Shown, Table, TableAsks } from "./types.js" */
/** @import { Child, Drawn, GamePart, Piece, Refusal } from "../core/types.js" */
/** @import { StepsPanel } from "../steps/types.js" */

const TICK_MS = 300;

/**
 * Make a screen of a game. A pupil's page is `onDevice`: it has no teacher's controls, and
 * doesn't run the clock. `extras` are more nodes for its bar, and `loadSteps` fetches the panel.
 * @template {Shown} View
 * @template {{ type: string }} Move
 * @param {Game<View, Move>} game
 * @param {{ onDevice?: boolean, extras?: HTMLElement[], loadSteps?: () => Promise<StepsPanel> }} [options]
 * @returns {(root: HTMLElement, ask: Table["ask"]) => Required<Drawn<View>>}
 */
export const framed =
  (game, { onDevice = false, extras = [], loadSteps } = {}) =>
  (root, ask) => {
    const screen = el("div.screen");
    const stage = el("div.stage");
    /** @type {View | undefined} */
    let latest;
    /** @type {Piece<View> | undefined} */
    let scene;
    /** @type {(Piece<View> & { close: () => void }) | undefined} */
    let sheet;

    /** @type {boolean | undefined | null} */
    let aloud = null;
    /** @type {(() => void) | undefined} */
    let stopWatching;
    let staged = { name: "", at: "" };
    let [sceneKey, heardAt, clock, stopped] = ["", 0, 0, false];

    const turnSeen = turnUnderTheFinger(screen, () => table.view.turn);

    /** @type {Table<View, Move>} */
    const table = {
      get view() {
        return present(latest);
      },
      shows: {},
      screen,
      ask,
      now() {
        const carried = Math.min(performance.now() - heardAt, onDevice ? Infinity : 2000) / 1000;
        return table.view.now + (table.view.running ? carried : 0);
      },
      async play(move, seat = null) {
        // A device resends an answer until it is judged. Moves named Ask… are only requests for
        // help.
        const kind = onDevice ? { isAnswer: !move.type.startsWith("Ask") } : {};
        const reply = await ask({ type: "Play", move, seat, turn: turnSeen(), ...kind });
        if (!game.steps?.calm) chime(reply.tone);
        return reply;
      },
      async tell(request) {
        const reply = await /** @type {TableAsks} */ (ask)(request);
        const { refused, unsent } = /** @type {Partial<Refusal>} */ (reply);
        if (refused && !unsent) toast(screen, refused);
        return reply;
      },
      move: (move, seat = null) => table.tell({ type: "Play", move, seat, turn: turnSeen() }),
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
      open(title, content) {
        table.closeSheet();
        sheet = { ...content, close: openSheet(screen, title, content.node, content.stop) };
        sheet.update?.(table.view);
      },
      askFirst(question) {
        const { turn } = table.view;
        table.open(question.title, {
          node: questionBody(question, table.closeSheet),
          update: (view) => view.turn === turn || table.closeSheet(),
        });
      },
      closeSheet: () => sheet?.close(),
    };

    const awake = stayingAwake(root, () => onDevice || ask({ type: "Ping" }));
    const listening = listeningControls(screen);
    const bar = topBar(root, table, game, onDevice, [...listening.nodes, ...extras]);
    const steps = stepsOverPlaces(table, stage, loadSteps ?? (() => fetchPanel(ask)), game.steps);
    const resume = () => table.tell({ type: "Pause", paused: false });
    const why = el("p");
    const pause = el(
      "div.paused",
      el("h2", say("paused")),
      why,
      !onDevice && mainButton(resume, icon("play"), say("resume")),
    );
    root.classList.add("board");
    root.append(fill(screen, bar.node, stage, pause));

    function draw() {
      const { view } = table;
      const [key, build] = game.scene(
        view,
        staged.at === `${view.id} ${view.turn}` ? staged.name : null,
        table,
      );
      if (`${view.id} ${key}` !== sceneKey) {
        sceneKey = `${view.id} ${key}`;
        table.closeSheet();
        scene?.stop?.();
        scene = build(table);
        fill(stage, scene.node);
      }
      pause.hidden = !view.paused;
      why.hidden = !view.paused_by;
      why.textContent = onDevice
        ? say("paused_by_the_board")
        : view.paused_by === "arrival"
          ? say("paused_by_arrival")
          : say("paused_by_silence");
      screen.classList.toggle("is-paused", view.paused);
      for (const part of [bar, scene, steps, sheet]) part?.update?.(view);
    }

    // Each tick waits for the reply to the last one. That also stops the browser from throttling
    // the timer in a hidden tab.
    async function tick() {
      const { id, running, live } = table.view;
      const now = running || live ? (await table.tell({ type: "Tick" })).now : undefined;
      if (now !== undefined && id === table.view.id) {
        latest = { ...table.view, now };
        heardAt = performance.now();
      }
      if (!stopped) clock = setTimeout(tick, TICK_MS);
    }

    return {
      update(view) {
        const isNew = view.id !== latest?.id;
        latest = view;
        heardAt = performance.now();
        if (!onDevice) clock ||= setTimeout(tick, TICK_MS);
        if (isNew && !onDevice) arrive(root, table);
        if (view.station) stopWatching ??= whenUnattended(root, table);
        awake.update(
          view.stage ? view.stage !== "closed" : !view.winners,
          `${view.id} ${view.turn}`,
        );
        draw();
        if (!onDevice && view.aloud !== aloud) {
          aloud = view.aloud;
          readAloudFor(aloud ? view.id : null);
        }
      },
      stop() {
        awake.stop();
        stopWatching?.();
        stopped = true;
        listening.stop();
        steps.stop();
        clearTimeout(clock);
        table.closeSheet();
        scene?.stop?.();
      },
    };
  };

/**
 * Returns a function that gives the turn a tap belongs to. A button acts when the finger lifts, but
 * the turn may have changed by then, so this remembers the turn when the finger came down.
 * @param {HTMLElement} screen
 * @param {() => number} turnNow
 * @returns {() => number}
 */
function turnUnderTheFinger(screen, turnNow) {
  /** @type {Map<number, number>} */
  const down = new Map();
  /** @type {number | undefined} */
  let lifting;
  screen.addEventListener("pointerdown", ({ pointerId }) => down.set(pointerId, turnNow()), true);
  /** @param {PointerEvent} event */
  const lift = ({ pointerId, eventPhase }) => {
    lifting = eventPhase === Event.CAPTURING_PHASE ? down.get(pointerId) : undefined;
    down.delete(pointerId);
  };
  for (const onTheWayIn of [true, false]) screen.addEventListener("pointerup", lift, onTheWayIn);
  return () => lifting ?? turnNow();
}

/**
 * A scene that passes each new view, and the call to stop, on to all of its `parts`.
 * @template View
 * @param {Child} node
 * @param {Partial<Piece<View>>[]} parts
 * @returns {Piece<View>}
 */
export const sceneOf = (node, parts) => ({
  node,
  update: (view) => parts.map((part) => part.update?.(view)),
  stop: () => parts.map((part) => part.stop?.()),
});

/**
 * A part for `sceneOf`, which keeps taps and keys from `node` while the game is paused.
 * @type {(node: HTMLElement) => Drawn<Shown>}
 */
export const inertWhilePaused = (node) => ({
  update: ({ paused }) => node.toggleAttribute("inert", paused),
});

/**
 * @param {HTMLElement} root
 * @param {Table} table
 */
function arrive(root, table) {
  const { id, home, whole, running } = table.view;
  const fillsWindow = whole || window.name === CONSOLE_WINDOW;
  root.classList.toggle("whole", fillsWindow);
  if (fillsWindow) memory.set("playing", id);
  else if (home) {
    memory.set(`last ${table.view.game} ${location.pathname}${location.search}`, id);
    requestAnimationFrame(() => root.scrollIntoView({ block: "nearest" }));
  }
  // Tell Python once per page load, so that it pauses a game whose clock ran while the page was
  // closed. A notebook may draw the same game many times on one page.
  globalThis.mathdiceSeen ??= new Set();
  if (running && !home && !table.view.console && !globalThis.mathdiceSeen.has(id))
    table.tell({ type: "Arrive" });
  globalThis.mathdiceSeen.add(id);
}

/**
 * Make the default export of a game's device.main.js, which shows it on a pupil's own device.
 * @template {Shown} View
 * @template {{ type: string }} Move
 * @param {Game<View, Move>} game
 * @returns {GamePart<(root: HTMLElement, ask: Table["ask"], extras: HTMLElement[], loadSteps: () => Promise<StepsPanel>) => Drawn<View>>}
 */
export const onADevice = (game) =>
  asPart((root, ask, extras, loadSteps) =>
    framed(game, { onDevice: true, extras, loadSteps })(root, ask),
  );

/**
 * The big button that leads on from a scene. It gets the keyboard focus.
 * @type {(action: () => unknown, ...content: Child[]) => HTMLButtonElement}
 */
export const mainButton = (action, ...content) =>
  button(".go.big", action, { "data-first": "" }, content);
