// The home screen: the games, and any that were left unfinished.

import { avatar, icon } from "../core/art.js";
import { control, toggleFullScreen } from "../core/controls.js";
import {
  button,
  CONSOLE_WINDOW,
  el,
  fill,
  inVoila,
  keepingFocus,
  memory,
  onSite,
  ownPage,
  setText,
} from "../core/dom.js";
import { hasLink, hasSetUpLink } from "../core/homework_link.js";
import { languageMenu } from "../core/language_menu.js";
import { toast } from "../core/overlays.js";
import { present } from "../core/present.js";
import { asWidget } from "../core/widget.js";
import { kit, say } from "../core/words.js";
import { weekGoal } from "../rewards/goal.js";
import { loadAlbums } from "../rewards/loading.js";
import { lockedTo, unlockTab } from "../station/lock.js";
import { withClass } from "./class_offer.js";
import { homeworkPage } from "./homework.js";
import { linkPage } from "./link.js";
import { withRegulars } from "./namesakes.js";
import { recordsPage } from "./records.js";
import { forgetDeleted } from "./remembered.js";
import { saveSetUp } from "./saved/naming.js";
import { receiveSetUp } from "./saved/sharing.js";
import { savedPage, savedTiles } from "./saved/tiles.js";
import { setUpPage } from "./set_up.js";
import { lessonsPage, printablesPage } from "./shelves.js";
import { tilePictures } from "./tiles.js";
import { todaysCard } from "./today.js";
import { allUnfinished, newestUnfinished, unfinishedPage } from "./unfinished.js";
import "./home.css";

/** @import { Ask, Child, ScreenFor } from "../core/types.js" */
/** @import { People, SavedActions, SetUpActions, ToSave } from "./types.js" */
/** @import { Begin, BeginChallenge, BeginToday, CarryOn, ChooseLanguage, ChooseToday, GameMenu, HomeSession, HomeView, OnlyGame, OpenDesk, PlaySetUp, PutAway, PutNoticeAway, Rescue } from "../generated.js" */

/** The first game waits for Python to import SymPy. */
const OPENING_SECONDS = 45;
const RESCUE_SECONDS = 600;

/** @type {ScreenFor<HomeSession>} */
const home = (root, ask) => {
  const screen = el("div.screen");
  const full = control("full", "full_screen", () => toggleFullScreen(root));
  const pictureOf = tilePictures(ask);
  const goal = weekGoal();
  const today = todaysCard(screen, tell, showGames);
  /** @type {HomeView} */
  let view;
  let listing = false;
  let rescueLater = false;
  /** Whether a page is open that a new view mustn't take away, as when the site's Python arrives. */
  let busy = false;
  /** @type {((people: People) => void) | null} The open page's, if it shows them. */
  let hearPeople = null;
  full.node.classList.add("bare", "home-full");
  full.node.hidden = !document.fullscreenEnabled;
  root.classList.add("board");
  root.append(screen);

  /**
   * @param {string} title
   * @param {Child} page
   * @param {Child} [doors]
   */
  function show(title, page, doors) {
    busy = !doors;
    keepingFocus(root, () =>
      fill(
        screen,
        el(
          "div.bar",
          el("div.title", title && el("h1", title)),
          el("div.controls", doors, full.node),
        ),
        el("div.stage", page),
      ),
    );
  }

  /** @param {ChooseLanguage | CarryOn | PutAway | OpenDesk | BeginToday | ChooseToday | PlaySetUp | Rescue | PutNoticeAway} request */
  async function tell(request) {
    const seconds = request.type === "Rescue" ? RESCUE_SECONDS : OPENING_SECONDS;
    const { refused } = await ask(request, seconds);
    if (!refused) return;
    rescueLater = false;
    showGames();
    toast(screen, refused);
  }

  /** @param {Begin} request */
  async function seat(request) {
    const chosen = await (view.classes.length
      ? withClass(screen, ask, view, request)
      : withRegulars(screen, view, request));
    if (!chosen) return { refused: undefined };
    return ask(chosen, OPENING_SECONDS);
  }

  /** @param {Begin | BeginChallenge} request */
  async function begin(request) {
    const reply = await (request.type === "Begin" ? seat(request) : ask(request, OPENING_SECONDS));
    if (reply.refused && !busy) toast(screen, reply.refused);
    return reply;
  }
  /** @param {string} text */
  async function readNames(text) {
    const { names, refused } = await ask({ type: "ReadNames", text });
    if (refused) toast(screen, refused);
    return names ?? [];
  }
  /** @param {string} language */
  const chooseLanguage = (language) => tell({ type: "ChooseLanguage", language });

  /**
   * In a lesson there is one game, and its page of choices is all that there is.
   * @param {OnlyGame} only
   * @returns {unknown}
   */
  function showOnly({ game }) {
    const menu = present(view.games.find((each) => each.game === game));
    /** @type {string} */
    const last = memory.get(`last ${game} ${location.pathname}${location.search}`) ?? "";
    const resume = () => tell({ type: "CarryOn", game_id: last });
    const [opening] = /** @type {PerformanceNavigationTiming[]} */ (
      performance.getEntriesByType("navigation")
    );
    const reloaded = inVoila() && opening?.type === "reload" && !globalThis.mathdiceLanded;
    globalThis.mathdiceLanded = true;
    if (last && reloaded) return resume();
    const carryOn = allUnfinished(view).some(({ id }) => id === last) && resume;
    show(menu.title, setUpPage(screen, view, menu, { ask, begin, readNames, pictureOf, carryOn }));
  }

  /** @param {GameMenu} menu */
  function onGame({ game, title }) {
    setText(present(screen.querySelector("h1")), title);
    ask({ type: "WarmUp", game }, OPENING_SECONDS);
  }

  /**
   * @param {string} game
   * @param {SetUpActions["from"]} [from]
   */
  function showSetUp(game, from) {
    const menu = present(view.games.find((each) => each.game === game));
    const actions = { ask, begin, readNames, pictureOf, onGame, from, back: showGames };
    /** @param {typeof hearPeople} hear */
    const followPeople = (hear) => {
      hearPeople = hear;
    };
    /** @param {ToSave} wanted */
    const save = (wanted) => saveSetUp(screen, ask, view, wanted, showGames);
    show(menu.title, setUpPage(screen, { ...view }, menu, { ...actions, followPeople, save }));
    onGame(menu);
  }

  /** @type {SavedActions} */
  const saved = {
    ask,
    pictureOf,
    play: (id) => tell({ type: "PlaySetUp", id }),
    change: (setUp) => showSetUp(setUp.choices.game, setUp),
    receive(linked) {
      /** @type {Parameters<typeof receiveSetUp>[2]} */
      const onRead = (choices) => {
        showSetUp(choices.game, { choices });
        toast(screen, say("received"));
      };
      receiveSetUp(screen, ask, onRead, linked);
    },
  };
  const allSaved = savedPage(screen, saved, showGames);
  const showSaved = () => show(say("set_ups"), allSaved.node);

  function followSetUpLink() {
    const linked = location.href;
    history.replaceState(null, "", location.pathname + location.search);
    showSaved();
    saved.receive(linked);
  }

  /**
   * Nothing else is shown meanwhile, even if Python never answers.
   * @param {string} id
   */
  async function backToStation(id) {
    show("", el("div.scene.ready", el("h2.notice", say("finding_game"))));
    const request = { id, game_id: memory.get("playing") };
    const { refused } = await ask({ type: "BackToStation", ...request }, OPENING_SECONDS);
    if (refused) toast(screen, refused);
  }

  /** @param {GameMenu} menu */
  function tile(menu) {
    return button(
      ".tile",
      () => showSetUp(menu.game),
      { "data-first": "" },
      el("span.tile-window", pictureOf(menu.game)),
      el("b", menu.title),
      el("span.blurb", menu.blurb),
    );
  }

  async function showAlbums() {
    const albums = await loadAlbums(ask);
    if (!albums || busy || screen.querySelector(".sheet")) return;
    const groups = view.classes.map(([name]) => name);
    if (groups.length) albums.openClasses(screen, ask, groups, view.goal?.group ?? groups[0]);
    else albums.open(screen, ask, view.regulars);
  }

  function showUnfinished() {
    listing = true;
    show(say("unfinished_games"), unfinishedPage(screen, view, tell, showGames));
  }

  /** @param {string} code */
  function showHomework(code) {
    show(say("homework"), homeworkPage(screen, code, { back: showGames, begin }));
  }

  function showLink() {
    const leave = () => {
      history.replaceState(null, "", location.pathname + location.search);
      showGames();
    };
    const page = linkPage(screen, view, {
      ask: /** @type {Ask<HomeSession>} */ (ask),
      pictureOf,
      leave,
    });
    show(say("homework"), page);
  }

  /** @returns {unknown} */
  function showGames() {
    listing = false;
    hearPeople = null;
    if (view.only) return showOnly(view.only);
    if (onSite() && hasLink()) return screen.querySelector(".linked") ?? showLink();
    if (view.notice && !(rescueLater && view.notice.can_rescue)) {
      const later = () => {
        rescueLater = true;
        showGames();
      };
      return show(say("your_records"), recordsPage(view.notice, tell, later), []);
    }
    /** @param {number[]} seats */
    const friends = (seats) =>
      el(
        "span.faces",
        seats.map((seat) => avatar(seat)),
      );
    show(
      "",
      el(
        "div.scene.games",
        el(
          "div.lead",
          el(
            "div.masthead",
            friends([0, 1, 2, 3, 4, 6]),
            el("h1", say("product")),
            el("p", say("tagline")),
          ),
          today.draw(),
        ),
        el("div.tiles", view.games.map(tile)),
        savedTiles(view, saved, showSaved),
        (view.goal || view.albums) &&
          el(
            "div.ours",
            goal.node,
            view.albums && button(".quiet", showAlbums, icon("book"), say("our_albums")),
          ),
        newestUnfinished(screen, view, tell, showUnfinished),
        view.binder && el("p.blurb", say("binder")),
      ),
      [
        ownPage() &&
          view.lessons.length > 0 &&
          control("book", "lessons", () => show(say("lessons"), lessonsPage(view, showGames))).node,
        control("star", "set_ups", showSaved).node,
        control("print", "printables", () =>
          show(say("printables"), printablesPage(screen, view, ask, showGames)),
        ).node,
        control("send", "homework", () => showHomework("")).node,
        control("lock", "desk", () => tell({ type: "OpenDesk" })).node,
        languageMenu(chooseLanguage),
      ],
    );
  }

  return {
    update(next) {
      const first = !view;
      /** @param {People} [of] */
      const people = (of) => JSON.stringify([of?.classes, of?.regulars]);
      if (people(next) !== people(view)) hearPeople?.(next);
      view = next;
      if (forgetDeleted(view) && screen.querySelector(".set-up")) busy = false;
      goal.update(view.goal);
      today.update(view);
      if (view.only) return showOnly(view.only);
      root.classList.add("whole");
      allSaved.update(view);
      if (view.left_station && first) unlockTab();
      const station = lockedTo();
      if (station) return first && backToStation(station);
      const query = new URLSearchParams(location.search);
      const wanted = !globalThis.mathdiceLanguageAsked && query.get("language");
      globalThis.mathdiceLanguageAsked = true;
      if (wanted && wanted in kit.languages && wanted !== kit.language)
        return chooseLanguage(wanted);
      /** @type {string | null} */
      const playing = first ? memory.get("playing") : null;
      memory.set("playing", null);
      // Coming home from a game draws this screen anew, and a link's errand is done by then.
      const landing = !globalThis.mathdiceLanded;
      globalThis.mathdiceLanded = true;
      if (hasSetUpLink()) return followSetUpLink();
      const code = query.get("challenge");
      if (!playing && landing && code) return showHomework(code);
      if (!playing && landing && view.demo) return tell({ type: "OpenDesk" });
      if (listing && allUnfinished(view).length) return showUnfinished();
      if ((busy && !listing) || screen.querySelector(".albums, .today-choices")) return;
      if (!playing) return showGames();
      show("", el("div.scene.ready", el("h2.notice", say("finding_game"))));
      tell({ type: "CarryOn", game_id: playing, console: window.name === CONSOLE_WINDOW });
    },
  };
};

export default asWidget(home);
