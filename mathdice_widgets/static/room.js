// The teacher's screens for a class on devices: which to show, and the bar above them.

import { icon } from "./art.js";
import { control } from "./bar.js";
import { button, CONSOLE_WINDOW, el, memory, setText } from "./dom.js";
import { EQUATION_DICE } from "./equation_dice_game.js";
import { framed } from "./frame.js";
import { asWidget } from "./host.js";
import { scoresControl } from "./race.js";
import { endingButtons, roomSwitches } from "./room_choices.js";
import { consoleScene } from "./room_console.js";
import { openConnectionTest, openDoorSheet } from "./room_door.js";
import {
  closedScene,
  lobbyScene,
  spotlightScene,
  tablesScene,
  teamsScene,
  wallRaceScene,
  wallRevealScene,
  wallRoundScene,
} from "./room_wall.js";
import { say } from "./words.js";

const latecomers = ({ stage, guests }) =>
  stage === "playing" ? guests.filter((guest) => !guest.seated) : [];

function latecomerControl(table) {
  const label = el("span");
  const seat = () => table.tell({ type: "SeatGuest", guest: latecomers(table.view)[0].id });
  const node = button(".go.latecomer", seat, label);
  return {
    node,
    update(view) {
      const [first] = latecomers(view);
      node.hidden = !first || view.over;
      if (first) setText(label, say("seat_late", { name: first.name }));
    },
  };
}

const showConsole = (table, shown) => () => {
  table.showsConsole = shown;
  table.redraw();
};

const onlyWhen = (isWanted) => (each) => ({
  node: each.node,
  update(view) {
    if (isWanted(view)) each.update(view);
    else each.node.hidden = true;
  },
});

const ROOM = {
  title(view) {
    const code = view.stage === "playing" ? say("code_is", { code: view.code }) : "";
    return [view.play?.round ? EQUATION_DICE.title(view)[0] : view.title, code];
  },

  controls: (table) => [
    latecomerControl(table),
    control("back", "hide_console", showConsole(table, false), () => ({
      hidden: !table.showsConsole,
    })),
    ...EQUATION_DICE.controls(table).map(onlyWhen((view) => view.play)),
    onlyWhen((view) => view.tables.length && !view.play)(scoresControl(table)),
  ],

  openMenu(table) {
    const switches = roomSwitches(table);
    const homePage = table.view.whole ? location.href : document.querySelector("#way-home")?.href;
    const ownWindow = () => {
      table.closeSheet();
      // The new window starts with a copy of this one's memory, and so finds the room.
      const playing = memory.get("playing");
      memory.set("playing", table.view.id);
      window.open(homePage, CONSOLE_WINDOW, "popup,width=1100,height=750");
      memory.set("playing", playing);
    };
    const node = el(
      "div.stack",
      !table.view.console && [
        el("p", say(table.view.home ? "console_is_private" : "console_in_a_cell")),
        el(
          "div.row.wrap",
          homePage && button(".go", ownWindow, icon("eye"), say("console_window")),
          button(".plain", showConsole(table, true), say("console_here")),
        ),
      ],
      el(
        "div.row.wrap",
        button(".plain", () => openDoorSheet(table), say("show_code")),
        button(".plain", () => openConnectionTest(table), say("connection_test")),
        switches.nodes,
      ),
      el(
        "div.row.wrap",
        endingButtons(table),
        button(".go", table.closeSheet, { "data-first": "" }, say("close")),
      ),
    );
    table.open(say("teacher"), { node, update: switches.update });
  },

  scene(view, stage, table) {
    const { play, turn, deals, ranking, winners } = view;
    if (view.stage === "closed") return ["closed", closedScene];
    if (view.console || table.showsConsole) return ["console", consoleScene];
    if (view.stage === "lobby") return ["lobby", lobbyScene];
    if (play?.phase === "writing") return [`${deals} ${turn}`, wallRoundScene];
    if (view.spotlight.length) return ["spotlight", spotlightScene];
    if (!play) return ["tables", tablesScene];
    if (play.phase !== "reveal") return ["teams", teamsScene];
    const key = JSON.stringify([deals, turn, stage, ranking, winners, view.seats]);
    return [key, stage === "race" ? wallRaceScene : wallRevealScene];
  },
};

export default asWidget(framed(ROOM));
