// Saved set-ups: their tiles on the home screen, and the page with all of them.

import { icon } from "../../core/art.js";
import { button, el, redraws } from "../../core/dom.js";
import { openSheet, questionBody, toast } from "../../core/overlays.js";
import { say } from "../../core/words.js";
import { playersIn } from "../unfinished.js";
import { isTheTeacher } from "./guard.js";
import { renameSetUp } from "./naming.js";
import { shareSetUp } from "./sharing.js";
import "./saved.css";

/** @import { SavedActions } from "../types.js" */
/** @import { IconName } from "../../core/types.js" */
/** @import { HomeView, SetUpView } from "../../generated.js" */

const ON_THE_HOME_SCREEN = 4;

/**
 * @param {SetUpView} setUp
 * @param {Pick<SavedActions, "play" | "pictureOf">} actions
 */
function tile(
  { id, name, about, choices, group, children, whole_class, devices },
  { play, pictureOf },
) {
  const who = whole_class ? group : playersIn(children);
  return button(
    ".saved-tile",
    () => play(id),
    el("span.tile-window", pictureOf(choices.game)),
    el(
      "span.names",
      el("b", el("bdi", name)),
      about !== name && el("small", about),
      who && el("small", el("bdi", who)),
    ),
    devices && [icon("tablet"), el("span.spoken", say("today_on_devices"))],
  );
}

/**
 * The newest, where there are too many to show.
 * @param {HomeView} view
 * @param {SavedActions} actions
 * @param {() => unknown} showAll
 */
export function savedTiles({ set_ups }, actions, showAll) {
  const shown = set_ups.slice(-ON_THE_HOME_SCREEN);
  const count = set_ups.length - shown.length;
  return (
    shown.length > 0 &&
    el(
      "div.saved-tiles",
      { role: "group", "aria-label": say("set_ups") },
      shown.map((setUp) => tile(setUp, actions)),
      count > 0 && button(".quiet", showAll, say("more_set_ups", { count }), icon("next")),
    )
  );
}

/**
 * @param {HTMLElement} screen
 * @param {SavedActions} actions
 * @param {() => unknown} back
 */
export function savedPage(screen, actions, back) {
  const { ask, change, receive } = actions;
  /** @type {HomeView} */
  let view;

  /**
   * @param {{ title: string, consequence: string, yes: string }} words
   * @param {{ type: "DeleteSetUp" | "OpenStation", id: string }} request
   */
  function askFirst(words, request) {
    async function action() {
      if (!(await isTheTeacher(screen, ask, request.type === "OpenStation"))) return;
      const { refused } = await ask(request);
      if (refused) toast(screen, refused);
    }
    const close = openSheet(
      screen,
      words.title,
      questionBody({ ...words, action }, () => close()),
    );
  }
  /** @param {SetUpView} setUp */
  function remove({ id, name }) {
    const [consequence, yes] = [say("delete_set_up_means"), say("delete_set_up_yes")];
    const title = say("delete_set_up_sure", { name });
    askFirst({ title, consequence, yes }, { type: "DeleteSetUp", id });
  }
  /** @param {SetUpView} setUp */
  function station({ id, name, group }) {
    const asGuests = !group && view.classes.length !== 1 && say("station_no_class");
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
      "li",
      tile(setUp, actions),
      el(
        "div.row.wrap",
        { role: "group", "aria-label": setUp.name },
        job("lock", say("station"), station),
        job("send", say("share"), () => shareSetUp(screen, ask, setUp)),
        job("sliders", say("change_set_up"), change),
        job("pencil", say("rename_set_up"), () => renameSetUp(screen, ask, view, setUp)),
        job("close", say("delete_set_up"), remove),
      ),
    );
  }

  const list = el("ul.saved-list");
  const draw = redraws(list, (/** @type {SetUpView[]} */ all) =>
    all.length ? all.map(row) : el("li.none-saved", say("no_set_ups")),
  );
  return {
    node: el(
      "div.scene.all-saved",
      list,
      el(
        "div.row.onward",
        button(".plain.big", back, { "data-first": "" }, icon("back"), say("back")),
        button(".plain.big", () => receive(), icon("down"), say("from_colleague")),
      ),
    ),
    /** @param {HomeView} next */
    update(next) {
      view = next;
      draw(view.set_ups);
    },
  };
}
