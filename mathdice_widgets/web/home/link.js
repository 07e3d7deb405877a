// Where a homework link leads: what it is, who is playing, and any hand-in to send again.

import { animalOf, handInSheet, keepInPlace, keptHandIns, shownWho } from "../board/hand_in.js";
import { avatar, icon } from "../core/art.js";
import { button, el, fill, focusIn, keepsake, setText } from "../core/dom.js";
import { field, note, problemLine, textInput } from "../core/forms.js";
import { linkParts } from "../core/homework_link.js";
import { openSheet } from "../core/overlays.js";
import { dayInWords, say } from "../core/words.js";
import { bareCode } from "./homework.js";
import "./link.css";

/** @import { Ask } from "../core/types.js" */
/** @import { HomeSession, HomeView, Player } from "../generated.js" */
/** @typedef {Player & { begun: string[] }} Known `begun` has their latest challenges' codes. */

const ANIMALS = 8;
const MOST_KNOWN = 6;
const MOST_BEGUN = 12;
const LONGEST_FRAGMENT = 500;

/** @returns {Known[]} */
const knownHere = () => keepsake.get("homework players") ?? [];

/**
 * @param {Player} player
 * @param {string} code
 */
function remember({ who, animal }, code) {
  const before = knownHere().find((one) => one.who === who)?.begun ?? [];
  const begun = [...new Set([code, ...before])].slice(0, MOST_BEGUN);
  keepInPlace("homework players", { who, animal, begun }, (one) => one.who === who, MOST_KNOWN);
}

/** @param {string} due */
function dueLine(due) {
  const day = dayInWords(due);
  const late = new Date(`${due}T23:59:59`) < new Date();
  return day && el("p.due", icon("clock"), say(late ? "was_due" : "due_on", { day }));
}

/**
 * @param {HTMLElement} screen
 * @param {HomeView} view
 * @param {{ ask: Ask<HomeSession>, pictureOf: (game: string) => HTMLElement, leave: () => unknown }} actions
 */
export function linkPage(screen, view, { ask, pictureOf, leave }) {
  const fragment = location.hash.slice(0, LONGEST_FRAGMENT);
  const parts = linkParts();
  const code = bareCode(parts.code ?? "");
  const menu = view.games.find(({ game }) => game === parts.game);
  const [title, who, problem] = [el("h2", menu?.title), el("div.card.panel.who"), problemLine()];
  const waiting = el("p.note", { role: "status" });
  const page = el(
    "div.scene.linked",
    el(
      "div.card.what",
      menu && pictureOf(menu.game),
      el("div", title, dueLine(parts.due ?? "") || (!menu && say("finding_game"))),
    ),
    who,
    el("div", button(".quiet", leave, icon("home"), say("all_games"))),
  );

  /** @param {string} name */
  const keptBy = (name) =>
    keptHandIns().find(
      (kept) => bareCode(kept.code) === code && bareCode(kept.who) === bareCode(name),
    );

  /** @param {string | number} chosen */
  async function play(chosen) {
    if (waiting.textContent) return;
    setText(problem, "");
    setText(waiting, say("finding_game"));
    const kept = keptBy(String(chosen))?.hand_in ?? "";
    const reply = await ask({ type: "OpenLink", fragment, who: chosen, kept });
    setText(waiting, "");
    if (reply.refused === undefined) remember(reply, code);
    else setText(problem, reply.refused);
  }

  /** @param {Known} known */
  function knownRow({ who: name, animal, begun }) {
    const kept = keptBy(name);
    function send() {
      if (!kept) return;
      const close = openSheet(
        screen,
        say("hand_in"),
        handInSheet(kept, () => close()),
      );
    }
    const own = { animal: animalOf({ who: name, animal }) };
    const onward = say(begun.includes(code) ? "go_on" : "start");
    return el(
      "li",
      el("span.badge", avatar(own.animal, own), el("b", shownWho(name))),
      button(kept?.finished ? ".plain" : ".go", () => play(name), icon("play"), onward),
      kept && button(kept.finished ? ".go" : ".plain", send, icon("send"), say("send")),
    );
  }

  function showKnown() {
    fill(
      who,
      el("h2", say("who_plays")),
      el("ul.stack.known", knownHere().map(knownRow)),
      waiting,
      problem,
      button(".plain", showNew, icon("plus"), say("somebody_else")),
    );
  }

  function showNew() {
    const submit = () => (own.value.trim() ? play(own.value.trim()) : own.focus());
    const own = textInput("", { autocapitalize: "characters", maxlength: 12 }, submit);
    const animals = view.nicknames
      .slice(0, ANIMALS)
      .map((name, animal) =>
        button(".quiet", () => play(animal), { "aria-label": name }, avatar(animal)),
      );
    fill(
      who,
      el(
        "div.own-code",
        field(say("own_code"), own),
        button(".go", submit, { "aria-label": say("start") }, icon("play")),
      ),
      problem,
      el("b", say("choose_animal")),
      el("div.animals", animals),
      note(say("animal_note")),
      waiting,
      knownHere().length > 0 && button(".plain", showKnown, icon("back"), say("back")),
    );
    if (page.isConnected) focusIn(/** @type {HTMLElement} */ (screen.closest(".mathdice")));
  }

  if (knownHere().length) showKnown();
  else showNew();
  who.hidden = !(menu && code);
  ask({ type: "ReadLink", fragment }).then((reply) => {
    if (reply.refused === undefined) {
      who.hidden = false;
      return setText(title, reply.title);
    }
    const why = el("div.card.panel", el("p.problem", { role: "alert" }, reply.refused));
    fill(page, why, page.lastElementChild);
  });
  return page;
}
