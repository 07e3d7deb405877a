// Saved set-ups: their tiles on the home screen, and the page with all of them.

import { icon } from "../../core/art.js";
import { backButton, FIRST } from "../../core/buttons.js";
import { button, el, redraws } from "../../core/dom.js";
import { confirmInSheet, toast } from "../../core/overlays.js";
import { say } from "../../core/words.js";
import { playersIn } from "../unfinished.js";
import { isTheTeacher, renameSetUp } from "./naming.js";
import { receiveSetUp, shareSetUp } from "./sharing.js";
import "./saved.css";

/** @import { Home } from "../types.js" */
/** @import { IconName } from "../../core/types.js" */
/** @import { SetUpView } from "../../generated.js" */

const ON_THE_HOME_SCREEN = 4;

/**
 * @param {Home} home
 * @param {SetUpView} setUp
 */
function tile({ tell, pictureOf }, setUp) {
  const { id, name, about, choices, group, children, whole_class, devices } = setUp;
  const who = whole_class ? group : playersIn(children);
  return button(
    ".saved-tile",
    () => tell({ type: "PlaySetUp", id }),
    el("span.tile-window", pictureOf(choices.game)),
    el(
      "span.names",
      el("b", el("bdi", name)),
      about !== name && el("small.soft", about),
      who && el("small.soft", el("bdi", who)),
    ),
    devices && [icon("tablet"), el("span.spoken", say("today_on_devices"))],
  );
}

/**
 * The tiles of the newest set-ups, and a button to the rest.
 * @param {Home} home
 * @param {() => unknown} showAll
 */
export function savedTiles(home, showAll) {
  const { set_ups } = home.view;
  const shown = set_ups.slice(-ON_THE_HOME_SCREEN);
  const count = set_ups.length - shown.length;
  return (
    shown.length > 0 &&
    el(
      "div.saved-tiles",
      { role: "group", "aria-label": say("set_ups") },
      shown.map((setUp) => tile(home, setUp)),
      count > 0 && button(".quiet", showAll, say("more_set_ups", { count }), icon("next")),
    )
  );
}

/** @param {Home} home */
export function savedPage(home) {
  const { screen, ask } = home;

  /**
   * @param {{ title: string, consequence: string, yes: string }} words
   * @param {{ type: "DeleteSetUp" | "OpenStation", id: string }} request
   */
  function askFirst(words, request) {
    async function action() {
      if (!(await isTheTeacher(home, request.type === "OpenStation"))) return;
      const { refused } = await ask(request);
      if (refused) toast(screen, refused);
    }
    confirmInSheet(screen, { ...words, action });
  }
  /** @param {SetUpView} setUp */
  function remove({ id, name }) {
    const [consequence, yes] = [say("delete_set_up_means"), say("delete_set_up_yes")];
    const title = say("delete_set_up_sure", { name });
    askFirst({ title, consequence, yes }, { type: "DeleteSetUp", id });
  }
  /** @param {SetUpView} setUp */
  function station({ id, name, group }) {
    const asGuests = !group && home.view.classes.length !== 1 && say("station_no_class");
    const consequence = [say("station_means", { name }), asGuests].filter(Boolean).join(" ");
    const words = { title: say("station_sure"), consequence, yes: say("station_yes") };
    askFirst(words, { type: "OpenStation", id });
  }

  /** @param {SetUpView} setUp */
  function row(setUp) {
    /** @type {(picture: IconName, label: string, action: (setUp: SetUpView) => unknown) => Node} */
    const job = (picture, label, action) =>
      button(".quiet", () => action(setUp), icon(picture), label);
    return el(
      "li.row.wrap",
      tile(home, setUp),
      el(
        "div.row.wrap",
        { role: "group", "aria-label": setUp.name },
        job("lock", say("station"), station),
        job("send", say("share"), () => shareSetUp(home, setUp)),
        job("sliders", say("change_set_up"), () => home.showSetUp(setUp.choices.game, setUp)),
        job("pencil", say("rename_set_up"), () => renameSetUp(home, setUp)),
        job("close", say("delete_set_up"), remove),
      ),
    );
  }

  const list = el("ul.saved-list.long-list");
  const draw = redraws(list, (/** @type {SetUpView[]} */ all) =>
    all.length ? all.map(row) : el("li.row.wrap.none-saved", say("no_set_ups")),
  );
  const receive = button(
    ".plain.big",
    () => receiveSetUp(home),
    icon("down"),
    say("from_colleague"),
  );
  const onward = el("div.row.onward", backButton(home.showGames, FIRST), receive);
  return { node: el("div.scene.all-saved", list, onward), update: () => draw(home.view.set_ups) };
}
