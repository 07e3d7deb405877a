// On a pupil's device, before the game: the code, the name, and the wait.

import { avatar, icon } from "../core/art.js";
import { button, el, fill, redraws, setAttributes, setText } from "../core/dom.js";
import { openSheet } from "../core/overlays.js";
import { present } from "../core/present.js";
import { say } from "../core/words.js";

/** @import { Door, Page, PupilView } from "./types.js" */
/** @import { Attributes, Child, Refusal } from "../core/types.js" */
/** @import { AlbumOwner, Named, Naming, NotMe, Playing, Waiting, Who } from "../generated.js" */

/** @param {...Child} content */
const joinPage = (...content) =>
  el("div.screen", el("div.stage", el("div.scene.joining", content)));
const friendlyFaces = () =>
  el(
    "span.faces",
    [0, 1, 2].map((seat) => avatar(seat)),
  );

/**
 * @param {string} label
 * @param {Attributes} attributes
 * @param {() => unknown} submit
 */
function textBox(label, attributes, submit) {
  const input = el("input.typed", {
    "aria-label": label,
    "data-first": "",
    autocomplete: "off",
    autocorrect: "off",
    spellcheck: false,
    ...attributes,
  });
  input.addEventListener("keydown", (event) => event.key === "Enter" && submit());
  return input;
}

/**
 * @param {(door: Door) => void} enter
 * @param {Promise<Door | null>} last The room that this device is still somebody's in.
 * @returns {Page}
 */
export function codePage(enter, last) {
  const problem = el("p.problem", { role: "alert" });
  const submit = () => {
    if (!input.value.trim()) return;
    setText(problem, "");
    enter({ code: input.value });
  };
  const input = textBox(say("room_code"), { autocapitalize: "characters", maxlength: 12 }, submit);
  input.classList.add("code");
  const go = button(".go.big", submit, say("join"), icon("next"));
  last.then((door) => {
    if (!door) return;
    const label = say("back_to_room", { code: door.code.toUpperCase() });
    go.after(button(".plain", () => enter(door), icon("back"), label));
  });
  return {
    node: joinPage(friendlyFaces(), el("h1", say("type_code")), input, problem, go),
    refuse: (why) => setText(problem, why),
  };
}

/**
 * Only the child knows whether they took the wrong name, or have sat down at another's device.
 * @param {HTMLElement} screen
 * @param {string} name
 * @param {number} games How many were played under that name.
 * @param {(played: NotMe["played"]) => unknown} answer
 */
export function askWhoPlayed(screen, name, games, answer) {
  /** @type {(played: NotMe["played"], word: string) => Child} */
  const choice = (played, word) => {
    const choose = () => {
      close();
      answer(played);
    };
    return played === "nothing"
      ? button(".go", choose, { "data-first": "" }, say(word))
      : button(".plain", choose, say(word));
  };
  const close = openSheet(
    screen,
    say("did_you_play", { name }),
    el(
      "div.stack",
      choice("nothing", "played_nothing"),
      games > 1 && choice("last_game", "played_last_game"),
      choice("everything", games > 1 ? "played_every_game" : "played_it"),
      button(".plain", () => close(), say("i_am", { name })),
    ),
  );
  screen.querySelector(".sheet h2")?.classList.add("aloud");
}

/**
 * `join(who)` resolves with Python's reply.
 * @param {Naming} view
 * @param {(who: Who[]) => Promise<Partial<Refusal>>} join
 * @param {() => void} leave
 * @returns {Page}
 */
export function namePage(view, join, leave) {
  const [heading, problem, names] = [
    el("h1"),
    el("p.problem", { role: "alert" }),
    el("div.row.wrap"),
  ];
  let sharing = view.children === 2;
  /** @type {Who[]} */
  let chosen = [];

  /** @param {Who} who */
  async function choose(who) {
    chosen.push(who);
    input.value = "";
    if (sharing && chosen.length < 2) return show("");
    const { refused } = await join(chosen.splice(0));
    show(refused ?? "");
    if (refused && who.typed) input.value = who.typed;
  }
  /** @param {string} why */
  function show(why) {
    setText(problem, why);
    setText(heading, say(chosen.length ? "partners_name" : "your_name"));
    setAttributes(pair, { "aria-pressed": sharing });
    for (const name of names.querySelectorAll("button"))
      name.disabled = chosen.some(({ tapped }) => tapped === name.dataset.id);
  }
  const submit = () => input.value.trim() && choose({ typed: input.value });
  const input = textBox(
    say("first_name"),
    { maxlength: view.longest_name, placeholder: say("first_name") },
    submit,
  );
  const toggleSharing = () => {
    [sharing, chosen] = [!sharing, []];
    show("");
  };
  const pair = button(".choice", toggleSharing, say("two_of_us"));
  const typing = el(
    "div.row",
    input,
    button(".go.big", submit, { "aria-label": say("join") }, icon("next")),
  );
  const others = el(
    "div.row.wrap",
    button(".plain", () => choose({}), icon("die"), say("made_up_name")),
    !view.children && pair,
  );
  const locked = el("p.problem", say("locked_out"));
  const drawNames = redraws(names, (/** @type {Named[]} */ all) =>
    all.map(({ id, name }) =>
      button(".name-tag", () => choose({ tapped: id }), { "data-id": id }, el("bdi", name)),
    ),
  );
  show("");
  return {
    node: joinPage(heading, names, problem, typing, others, locked, leaveButton(leave)),
    update(next) {
      if (next.stage !== "name") return;
      // A name that has come free may be the one that was refused.
      if (next.names.length > names.childElementCount) setText(problem, "");
      drawNames(next.names);
      typing.hidden = !next.typing || next.locked;
      others.hidden = next.locked;
      locked.hidden = !next.locked;
    },
  };
}

const STAGE_WORDS = {
  waiting: "stage_waiting",
  late: "stage_late",
  removed: "stage_removed",
  closed: "stage_closed",
  signed_out: "stage_closed",
};

/** @param {() => void} leave */
const leaveButton = (leave) => button(".plain", leave, say("another_code"));

/**
 * For the bar of a game: the ways out of a wrong name and a wrong room.
 * @param {() => string} name
 * @param {() => void} leave
 * @param {() => unknown} notMe
 */
export function waysOut(name, leave, notMe) {
  const open = () => {
    /** @type {(action: () => unknown) => () => void} */
    const closing = (action) => () => {
      close();
      action();
    };
    const close = openSheet(
      present(node.closest("div.screen")),
      say("hello", { name: name() }),
      el(
        "div.stack",
        el("p", say("not_me_how")),
        el(
          "div.row.wrap",
          button(".plain", closing(notMe), say("not_me")),
          leaveButton(closing(leave)),
          button(".go", () => close(), { "data-first": "" }, say("close")),
        ),
      ),
    );
  };
  /** @type {HTMLElement} */
  const node = button(".quiet.bare", open, { "aria-label": say("who_and_where") }, icon("menu"));
  return node;
}

/** For the moment that a game's screen is on its way. */
export const loadingPage = () => ({ node: joinPage(friendlyFaces()) });

/**
 * Waiting for the game or a seat, sent out, or finished.
 * @param {Exclude<PupilView, Naming | Playing>} view
 * @param {() => void} leave
 * @param {() => unknown} notMe
 * @param {(owners: AlbumOwner[]) => unknown} openAlbum
 * @returns {Page}
 */
export function notePage({ stage }, leave, notMe, openAlbum) {
  const faces = el("div");
  /** @type {AlbumOwner[]} */
  let own = [];
  const animals = el("span.faces");
  const drawAnimals = redraws(animals, (/** @type {AlbumOwner[]} */ all) =>
    all.map((owner) => avatar(owner.animal, owner)),
  );
  const album = button(".own-album", () => openAlbum(own), animals, say("my_album"));
  const drawFaces = redraws(faces, (/** @type {boolean} */ has) => (has ? album : friendlyFaces()));
  const words = el("div.stack", { role: "status" });
  const draw = redraws(
    words,
    (
      /** @type {Partial<Pick<Waiting, "name" | "title" | "being_checked">>} */ {
        name,
        title = "",
        being_checked,
      },
    ) => [
      name && el("h1", el("bdi", say("hello", { name }))),
      el(name ? "h2" : "h1", say(STAGE_WORDS[stage], { game: title })),
      being_checked && el("p", say("being_checked")),
    ],
  );
  const ways = el(
    "div.row.wrap",
    (stage === "waiting" || stage === "late") && button(".plain", notMe, say("not_me")),
    stage === "closed" ? button(".go.big", leave, say("another_code")) : leaveButton(leave),
  );
  return {
    node: joinPage(faces, words, ways),
    update(view) {
      own = "album_owners" in view ? view.album_owners : [];
      drawAnimals(own);
      drawFaces(own.length > 0);
      draw("name" in view ? view : {});
    },
  };
}

/**
 * What a teacher sees on the one device that they test with.
 * @returns {Page}
 */
export function testPage() {
  const results = el("ul.stack", { role: "status" });
  /** @type {NonNullable<Page["show"]>} */
  const show = (connected, refused) =>
    fill(results, [
      el("li", icon("check"), say("test_page")),
      el("li", icon(connected ? "check" : "close"), say(connected ? "test_live" : "test_blocked")),
      refused && el("li", icon("close"), refused),
    ]);
  show(false);
  return { node: joinPage(el("h1", say("connection_test")), results), show };
}
