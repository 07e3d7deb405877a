// One child's album: their picture, what is new in it, their badges, and the page for choosing
// their animal.

import { avatar, drawing, icon, setMood } from "../core/art.js";
import { buttonRow, FIRST, iconButton } from "../core/buttons.js";
import { button, el, fill, press, problemLine, setText } from "../core/dom.js";
import { both, dot, line, shape } from "../core/svg_shapes.js";
import { say, sayOneOf } from "../core/words.js";
import { drawPicture, FULL, pageOf, pageTitle, thingIcon } from "./picture.js";

/** @import { Child } from "../core/types.js" */
/** @import { Album, AnimalChoices, Badge, Picture } from "../generated.js" */

const STEPS = {
  came: "step_came",
  put_right: "step_put_right",
  stuck_at: "step_stuck_at",
  alone: "step_alone",
};

/** Each badge's words, its colour and its sign. */
const ACTS = {
  mended: {
    words: ["act_mended", "act_mended_how", "act_mended_did"],
    colour: "#1f9d57",
    sign: line("M66 44a17 17 0 1 1-6-14M63 21v11H52M42 44l6 6 9-11", "#fff", 5),
  },
  only_one: {
    words: ["act_only_one", "act_only_one_how", "act_only_one_did"],
    colour: "#7a4fe0",
    sign:
      shape("M39 27h22l10 13-21 24-21-24z", "#fff") +
      line("M31 40h38M50 62 43 40l7-12 7 12z", "#7a4fe0", 2),
  },
  family: {
    words: ["act_family", "act_family_how", "act_family_did"],
    colour: "#e2502f",
    sign:
      line("M50 27 35 53h30z", "#fff", 4) + dot(50, 27, 7, "#fff") + both(dot(35, 53, 7, "#fff")),
  },
};

/** @type {(picture: Picture, animal: number, page?: number) => HTMLElement} */
export const pictureOf = ({ things, new: fresh }, animal, page) =>
  drawPicture({ things, fresh: fresh.length, animal }, page);

/** @param {Badge} badge */
function badgeRow({ act, earned, maths, new: isNew }) {
  const { words, colour, sign } = ACTS[act];
  const [title, how, did] = words.map((word) => say(word));
  const medal = both(shape("M32 62 20 96l15-4 9 8 8-30z", colour)) + dot(50, 43, 39, "#ffc933");
  return el(
    earned ? "li.abreast" : "li.abreast.to-earn",
    drawing("medal", 100, medal + dot(50, 43, 31, colour) + sign),
    el(
      "div",
      el("b", title, " ", isNew && el("span.is-new.label", say("is_new"))),
      el("small", maths.length ? did : how),
      el(
        "div.own-maths",
        maths.map((one) => el("span", one)),
      ),
    ),
  );
}

/**
 * The child's picture, with buttons to turn back to the ones that they have completed.
 * @param {Picture} picture
 * @param {number} animal
 */
function pages(picture, animal) {
  const last = Math.floor(picture.things / FULL);
  const [frame, title] = [el("div"), el("h3", { "aria-live": "polite" })];
  let page = pageOf(picture.things);
  const turns = [
    iconButton(".plain", () => show(page - 1), "back", say("earlier_picture")),
    iconButton(".plain", () => show(page + 1), "next", say("later_picture")),
  ];
  /** @param {number} next */
  function show(next) {
    page = Math.max(0, Math.min(last, next));
    const count = Math.min(FULL, picture.things - page * FULL);
    fill(frame, pictureOf(picture, animal, page));
    setText(title, `${pageTitle(page)} · ${say("things_so_far", { count, most: FULL })}`);
    turns[0].ariaDisabled = String(page === 0);
    turns[1].ariaDisabled = String(page === last);
  }
  show(page);
  return el(
    "div.pages.fitted",
    frame,
    el("div.row", last > 0 && turns[0], title, last > 0 && turns[1]),
  );
}

/**
 * @param {Picture} picture
 * @param {number} animal
 */
function news({ things, new: fresh }, animal) {
  if (!fresh.length) return el("p.aloud", say("how_it_grows"));
  const heading = el("h3.aloud", say("new_things", { count: fresh.length }));
  if (!fresh[0].step) {
    const icons = fresh.map((_, place) => thingIcon(things - fresh.length + place, animal));
    return el("div.new-things.well.on-sun", heading, el("div.row", icons));
  }
  const rows = fresh.map(({ maths, step }, place) =>
    el(
      "li.abreast",
      thingIcon(things - fresh.length + place, animal),
      el(
        "div",
        maths !== "" && el("div.own-maths", el("span", maths)),
        el("small", step && say(STEPS[step])),
      ),
    ),
  );
  return el("div.new-things.well.on-sun", heading, el("ul", rows));
}

/**
 * @param {Album} album
 * @param {Child} buttons
 */
export const albumPage = ({ owner, picture, badges }, buttons) =>
  el(
    "div.album",
    picture ? pages(picture, owner.animal) : el("div.alone", avatar(owner.animal, owner)),
    el(
      "div.beside",
      picture && news(picture, owner.animal),
      badges.length > 0 && el("ul.medals.well", badges.map(badgeRow)),
    ),
    buttonRow(buttons),
  );

/**
 * Lets a child choose an animal and what it wears. `choose` resolves with a refusal, if there is
 * one.
 * @param {AnimalChoices} choices
 * @param {number} first
 * @param {(animal: number) => Promise<string | undefined>} choose
 * @param {() => unknown} back
 */
export function animalChooser({ kinds, looks, taken }, first, choose, back) {
  let animal = first;
  const problem = problemLine();
  /** @param {number} kind */
  const everyLook = (kind) =>
    Array.from({ length: looks }, (_, look) => kind + look * kinds.length);
  /** @param {number} kind */
  const free = (kind) => everyLook(kind).filter((one) => !taken.includes(one));
  /** @type {(label: string, action: () => void) => HTMLButtonElement} */
  const option = (label, action) =>
    button(".choice", action, { "aria-label": label, title: label });
  const kindButtons = kinds.map((name, kind) =>
    fill(
      option(name, () => show(free(kind)[0])),
      avatar(kind, { animal: kind }),
    ),
  );
  const lookButtons = everyLook(0).map((_, look) =>
    option(sayOneOf("looks", look), () => show(everyLook(animal % kinds.length)[look])),
  );

  /** @param {number} next */
  function show(next) {
    animal = next;
    const kind = animal % kinds.length;
    for (const [each, node] of kindButtons.entries()) node.disabled = !free(each).length;
    for (const [look, one] of everyLook(kind).entries())
      fill(lookButtons[look], avatar(kind, { animal: one })).disabled = taken.includes(one);
    setMood(lookButtons[everyLook(kind).indexOf(animal)], "cheer");
    press(kindButtons, (place) => place === kind);
    press(lookButtons, (look) => everyLook(kind)[look] === animal);
  }
  const done = async () => setText(problem, await choose(animal));
  show(first);
  /** @type {(word: string, spec: string, buttons: HTMLElement[]) => HTMLElement[]} */
  const group = (word, spec, buttons) => [
    el("h3.aloud", say(word)),
    el(`div.${spec}`, { role: "group", "aria-label": say(word) }, buttons),
  ];
  return el(
    "div.animal-chooser.rows",
    group("pick_animal", "kinds", kindButtons),
    group("pick_look", "looks", lookButtons),
    problem,
    buttonRow(
      button(".plain", back, icon("back"), say("back")),
      button(".go", done, FIRST, icon("check"), say("this_one")),
    ),
  );
}
