// Draws the picture in a child's album: their animal in a scene, which gains one thing for each
// step of their progress.

import { animalMarkup } from "../core/animals.js";
import { drawing } from "../core/art.js";
import { el } from "../core/dom.js";
import { both, dot, INK, line, moved, oval, shape } from "../core/svg_shapes.js";
import { say } from "../core/words.js";
import { SCENES } from "./scenes.js";

/** For each kind of thing, where its three stand: across, down to its foot, and its size. */
const PLACES = [
  "132 240 42,272 246 44,28 250 44",
  "52 178 104,352 182 110,130 160 66",
  "150 104 30,296 106 28,22 66 26",
  "318 226 42,76 222 38,374 254 38",
  "88 62 56,308 60 52,204 46 42",
  "170 257 28,88 256 30,322 257 28",
  "246 90 38,150 56 32,370 50 34",
  "280 182 62,108 198 44,26 206 40",
].map((row) => row.split(",").map((place) => place.split(" ").map(Number)));
const COLOURS = ["#ff5d8f", "#ffb02e", "#9b6bff", "#ff6b4a", "#2f8fff"];

export const FULL = PLACES.flat().length;

/** @param {number} page */
const sceneAt = (page) => SCENES[page % SCENES.length];

/**
 * Which picture the newest of `things` is in, counting from 0.
 * @param {number} things
 */
export const pageOf = (things) => Math.max(0, Math.ceil(things / FULL) - 1);

/** @param {number} page */
export const pageTitle = (page) => say(sceneAt(page).title);

/**
 * The animal sets the colours, so that classmates' pictures differ.
 * @param {number} number Among all of a child's things.
 * @param {number} animal
 */
function thing(number, animal) {
  const [page, kind] = [Math.floor(number / FULL), number % PLACES.length];
  const round = Math.floor((number % FULL) / PLACES.length);
  const [x, y, size] = PLACES[kind][round];
  const markup = sceneAt(page).sprites[kind](
    COLOURS[(kind + round + page + animal) % COLOURS.length],
  );
  return { number, x, y, size, markup, name: say(sceneAt(page).things).split("|")[kind] };
}

/** @type {(number: number, animal: number) => HTMLElement} */
export const thingIcon = (number, animal) => drawing("thing", 100, thing(number, animal).markup);

const SPARKLE =
  '<path d="M0-8Q1-1 8 0 1 1 0 8-1 1-8 0-1-1 0-8z" fill="#fff36b" stroke="#b5790a" stroke-width=".8"/>';

/** The child's animal, waving. @param {number} animal */
function waving(animal) {
  const jumper = COLOURS[(animal + 4) % COLOURS.length];
  const body =
    both(line("M42 122v14h-6", INK, 9)) +
    line("M34 98 20 114M66 98l20-10", jumper, 11) +
    shape("M34 84h32l6 40q-22 8-44 0z", jumper) +
    dot(18, 117, 6.5, "#fff8ee") +
    dot(89, 86, 6.5, "#fff8ee");
  const figure = `<g class="own">${body}${animalMarkup(animal)}</g>`;
  return oval(200, 229, 32, 6, "#00000028") + moved("translate(157 108) scale(.86)", figure);
}

/**
 * The next thing to come is a faint shape, and the last `fresh` ones pop in.
 * @param {{ things: number, fresh: number, animal: number }} picture
 * @param {number} [page]
 */
export function drawPicture({ things, fresh, animal }, page = pageOf(things)) {
  const scene = sceneAt(page);
  const count = Math.min(FULL, things - page * FULL);
  const all = Array.from({ length: Math.min(FULL, count + 1) }, (_, n) =>
    thing(page * FULL + n, animal),
  );
  const names = all.slice(0, count).map(({ name }) => name);
  const tally = [...new Set(names)].map(
    (name) => `${name}: ${names.filter((each) => each === name).length}.`,
  );
  const drawn = all
    .sort((a, b) => a.y - b.y)
    .map(({ number, x, y, size, markup }) => {
      const place = number - (things - fresh);
      const state = number === things ? "to-come" : place >= 0 ? "fresh" : "grown";
      const grown = moved(
        `translate(${x - size / 2} ${y - size}) scale(${size / 100})`,
        `<g class="${state}" style="--place:${place}">${markup}</g>`,
      );
      const sparkles = [-0.42, 0.42].map((side) =>
        moved(`translate(${x + side * size} ${y - size * (0.65 + side / 2)})`, SPARKLE),
      );
      return state === "fresh" ? grown + sparkles.join("") : grown;
    });
  const [above, below] = scene.skies[Math.floor(page / SCENES.length) % scene.skies.length];
  const text = { scene: pageTitle(page), count, most: FULL, things: tally.join(" ") };
  const node = el("span.own-picture", {
    role: "img",
    "aria-label": say("picture_text", text).trim(),
    "--above": above,
    "--below": below,
  });
  node.innerHTML = `<svg viewBox="0 0 400 260" aria-hidden="true">${scene.ground}${drawn.join("")}${waving(animal)}</svg>`;
  return node;
}
