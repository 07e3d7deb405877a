// The first screen of a station, which is a device locked to one set-up. Children tap their animals
// to say who they are, and start the game.

import { avatar, icon, setMood } from "../core/art.js";
import { cancelButton, FIRST } from "../core/buttons.js";
import { control, toggleFullScreen } from "../core/controls.js";
import { button, el, fill, memory, press, redraws, setText } from "../core/dom.js";
import { openSheet, toast } from "../core/overlays.js";
import { pinPad } from "../core/pin.js";
import { SLOW_SECONDS } from "../core/requests.js";
import { asWidget } from "../core/widget.js";
import { say } from "../core/words.js";
import { lockTab } from "./lock.js";
import "./station.css";

/** @import { ScreenFor } from "../core/types.js" */
/** @import { StationSession, StationView } from "../generated.js" */

/** A child who tapped and went away mustn't be in the next pair's game. */
const FORGET_MS = 45_000;
const CROWD = 12;

/** @type {ScreenFor<StationSession>} */
const station = (root, ask) => {
  const [screen, stage, title] = [el("div.screen"), el("div.stage"), el("h1.name")];
  /** @type {StationView} */
  let view;
  let forgetting = 0;

  function leave() {
    /** @param {string} pin */
    const unlock = (pin) => ask({ type: "Unlock", pin });
    if (!view.has_pin) return unlock("");
    const content = [pinPad(unlock, true), cancelButton(() => close())];
    const close = openSheet(screen, say("leave_station"), content);
  }

  /** @param {StationView} shown */
  function choosing({ game, players, most }) {
    if (!game) return el("div.scene.ready", el("h2.notice", say("station_closed")));
    /** @type {number[]} */
    let chosen = [];
    /** @param {number} place */
    const face = (place) => avatar(place, players[place]);
    const pair = el("div.chosen-pair.faces", { "aria-hidden": true });
    /** @param {number[]} next */
    function choose(next) {
      chosen = next.slice(-most);
      press(animals, (place) => chosen.includes(place));
      const seats = Array.from({ length: most }, (_, seat) =>
        seat < chosen.length ? avatar(seat, players[chosen[seat]]) : el("span.free-seat.disc", "?"),
      );
      fill(pair, seats);
      for (const [place, node] of animals.entries())
        setMood(node, chosen.includes(place) ? "cheer" : null);
      go.disabled = !chosen.length;
      clearTimeout(forgetting);
      if (chosen.length) forgetting = setTimeout(() => choose([]), FORGET_MS);
    }
    /** @param {number} place */
    const toggle = (place) => () =>
      choose(chosen.includes(place) ? chosen.filter((each) => each !== place) : [...chosen, place]);
    const animals = players.map(({ name }, place) =>
      button(
        ".choice.portrait",
        toggle(place),
        FIRST,
        face(place),
        el("bdi.name", name),
        icon("check"),
      ),
    );
    async function begin() {
      const ids = chosen.map((place) => players[place].id);
      go.disabled = true;
      const { refused } = await ask({ type: "BeginPair", players: ids }, SLOW_SECONDS);
      choose([]);
      if (refused) toast(screen, refused);
    }
    const go = button(".go.big", begin, icon("play"), say("start"));
    choose([]);
    const label = { role: "group", "aria-label": say("tap_your_animals") };
    return el(
      "div.scene.station",
      el("h2.notice", say("tap_your_animals")),
      el(`div.our-animals.wrap${players.length > CROWD ? ".many" : ""}`, label, animals),
      el("div.row.onward", pair, go),
    );
  }

  const draw = redraws(stage, choosing);
  const controls = [
    control("lock", "leave_station", leave).node,
    document.fullscreenEnabled && control("full", "full_screen", () => toggleFullScreen(root)).node,
  ].filter((node) => node !== false);
  for (const node of controls) node.classList.add("bare");
  const bar = el("div.bar.station-bar", el("div.title", title), el("div.controls", controls));
  root.classList.add("board", "whole");
  root.append(fill(screen, bar, stage));
  return {
    update(next) {
      view = next;
      lockTab(view.id);
      memory.set("playing", null);
      setText(title, view.name);
      draw(view);
    },
    stop: () => clearTimeout(forgetting),
  };
};

export default asWidget(station);
