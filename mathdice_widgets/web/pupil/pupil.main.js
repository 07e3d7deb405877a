// A pupil's page: the same boards, over a websocket.

import * as art from "../core/art.js";
import { el, fill, focusIn, keepingFocus, keepsake, screenRoot } from "../core/dom.js";
import { languageMenu } from "../core/language_menu.js";
import { listeningControls, readAloudFor } from "../core/sound_controls.js";
import { kit, say } from "../core/words.js";
import { ownAlbum } from "./album.js";
import { gameScreens } from "./games.js";
import { codePage, loadingPage, namePage, notePage, testPage, waysOut } from "./joining.js";
import { pupilsSocket } from "./socket.js";
import { waitingNotes } from "./waiting.js";
import "../core/screen.css";
import "./pupil.css";

/** @import { Door, Page, PupilView } from "./types.js" */
/** @import { Kit, Play, TableAgain } from "../generated.js" */

const DRAFT_MS = 400;

function deviceSecret() {
  const random = crypto.getRandomValues(new Uint32Array(4));
  /** @type {string} */
  const secret =
    keepsake.get("secret") ??
    [...random].map((part) => part.toString(16).padStart(8, "0")).join("");
  keepsake.set("secret", secret);
  return secret;
}

/** @param {Kit} given */
function startPupilsPage(given) {
  Object.assign(kit, given);
  const root = screenRoot("main.board.on-device");
  const holder = el("div");
  const notes = waitingNotes(root);
  document.body.append(fill(root, holder, notes.nodes));

  const query = new URLSearchParams(location.search);
  /**
   * The page comes with one language's words, so another language is another page.
   * @param {string | null} language
   */
  const speaks = (language) => {
    if (!language || language === kit.language || !(language in kit.languages)) return true;
    query.set("language", language);
    location.replace(`?${query}`);
    return false;
  };
  if (!speaks(keepsake.get("language"))) return;
  const ownLanguage = () =>
    languageMenu((language) => {
      keepsake.set("language", language);
      speaks(language);
    });
  const [secret, test] = [deviceSecret(), query.has("test")];
  /** @type {Door | null} */
  let door = query.has("code")
    ? { code: query.get("code") ?? "", ticket: query.get("ticket") ?? "" }
    : null;
  /** @type {Page} */
  let shown = {};
  /** @type {PupilView} */
  let view;
  /** @type {string | undefined} */
  let draft;
  let showing = "";

  /**
   * @param {string} key
   * @param {() => Page} build
   */
  function show(key, build) {
    if (key === showing) return;
    showing = key;
    shown.stop?.();
    fill(holder);
    shown = build();
    if (!shown.node) return;
    const listening = listeningControls(shown.node);
    shown.stop = listening.stop;
    shown.node.prepend(
      el("div.bar", el("div.title"), el("div.controls", listening.nodes, ownLanguage())),
    );
    holder.append(shown.node);
  }
  function askForCode() {
    door = null;
    notes.dismiss();
    for (const name of ["code", "ticket"]) query.delete(name);
    history.replaceState(null, "", `?${query}`);
    show("code", () =>
      codePage((chosen) => {
        door = chosen;
        socket.greet();
      }, keepsake.get("door")),
    );
    focusIn(root);
  }
  /**
   * With the code in the address, a reload leads back in, and the bare address asks for a code.
   * @param {Door} found
   */
  function stayIn(found) {
    keepsake.set("door", found);
    for (const [name, value] of Object.entries(found)) query.set(name, value);
    history.replaceState(null, "", `?${query}`);
  }
  const leave = () => {
    askForCode();
    socket.restart();
  };
  const name = () => ("name" in view ? view.name : "");
  const notMe = () => socket.ask({ type: "NotMe", name: name() });
  const screenOf = gameScreens(() => door && draw());

  /** @returns {Page} */
  function pageFor() {
    if (view.stage === "name")
      return namePage(view, (who) => socket.ask({ type: "Join", who }), leave);
    if (view.stage !== "playing") return notePage(view, leave, notMe, album.open);
    return (
      screenOf(view.game)?.(holder, play, [ownLanguage(), waysOut(name, leave, notMe)]) ??
      loadingPage()
    );
  }

  /** @param {(Play & { isAnswer?: boolean }) | TableAgain} request */
  async function play(request) {
    if (request.type === "Again") return socket.ask(request);
    const { type, move, turn } = request;
    const on = view.stage === "playing" ? { game: view.id, seat: view.you } : { game: "" };
    if (!request.isAnswer) return socket.ask({ type, move, turn, ...on });
    const reply = await socket.answer({ type, move, turn, ...on });
    if (reply.entry === undefined) return reply;
    return reply.scores ? (reply.response ?? {}) : { refused: say("saved_late") };
  }

  function draw() {
    // Asking for a game's screen sends for it, so it is usually here before the game begins.
    const ready = "game" in view && Boolean(screenOf(view.game));
    const key = view.stage === "playing" ? `${view.game} ${view.you} ${ready}` : view.stage;
    keepingFocus(root, () => {
      show(key, pageFor);
      shown.update?.(view);
    });
    album.showEnding(view.stage === "playing" && ready ? view.keepers : []);
  }

  const socket = pupilsSocket({
    hello: () =>
      door && {
        type: "Hello",
        code: door.code.slice(0, 64),
        ticket: door.ticket?.slice(0, 64),
        secret,
        test,
        language: kit.language,
      },
    onHello({ refused }) {
      if (test) return shown.show?.(true, refused);
      if (door && !refused) return stayIn(door);
      if (door?.code === keepsake.get("door")?.code) keepsake.set("door", null);
      askForCode();
      shown.refuse?.(refused ?? "");
    },
    onState(connected) {
      if (test) shown.show?.(connected);
      else notes.connected(connected);
    },
    onWaiting: notes.waiting,
    onJudged: notes.judged,
    onView(next) {
      if (test || !door) return;
      const own = "supports" in next ? next.supports : null;
      // A child's own language replaces what was last chosen on this device, but only once.
      const given = own?.language ? `${own.who} ${own.language}` : null;
      if (given && given !== keepsake.get("given")) keepsake.set("language", null);
      if (own) keepsake.set("given", given);
      if (!speaks(keepsake.get("language") ?? next.language)) return;
      view = next;
      art.animals.seats = "seats" in view ? view.seats : [];
      draw();
      readAloudFor(own?.aloud ? own.who : null);
    },
  });

  const album = ownAlbum(holder, socket.ask);

  root.addEventListener("draft", (event) => {
    if (draft === undefined) {
      setTimeout(() => {
        socket.tell({ type: "Draft", text: draft ?? "" });
        draft = undefined;
      }, DRAFT_MS);
    }
    draft = /** @type {CustomEvent<string>} */ (event).detail;
  });
  if (test) show("test", testPage);
  else if (!door) askForCode();
  if (!root.contains(document.activeElement)) root.focus();
}

// A game's device.js is built without these pictures, and takes them from here.
Object.assign(globalThis, { mathdiceArt: art });
startPupilsPage(globalThis.mathdiceKit);
