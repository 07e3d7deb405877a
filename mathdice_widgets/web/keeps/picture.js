// A child's picture: their animal, in a scene with as many things as they have earned.

import { animalMarkup } from "../core/animals.js";
import { drawing } from "../core/art.js";
import { el } from "../core/dom.js";
import { dot, moved, oval } from "../core/pens.js";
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

/** The page that the last of so many things is on. @param {number} things */
export const pageOf = (things) => Math.max(0, Math.ceil(things / FULL) - 1);

/** @param {number} page */
export const pageTitle = (page) => say(sceneAt(page).title);

/** @param {number} number Among all of a child's things. */
function thing(number) {
  const [page, kind] = [Math.floor(number / FULL), number % PLACES.length];
  const round = Math.floor((number % FULL) / PLACES.length);
  const [x, y, size] = PLACES[kind][round];
  const markup = sceneAt(page).sprites[kind](COLOURS[(kind + round + page) % COLOURS.length]);
  return { number, x, y, size, markup, name: say(sceneAt(page).things).split("|")[kind] };
}

/** @param {number} number */
export const thingIcon = (number) => drawing("thing", 100, thing(number).markup);

/**
 * The next thing to come is a faint shape, and the last `fresh` ones pop in.
 * @param {{ things: number, fresh: number, animal: number }} picture
 * @param {number} [page]
 */
export function drawPicture({ things, fresh, animal }, page = pageOf(things)) {
  const scene = sceneAt(page);
  const count = Math.min(FULL, things - page * FULL);
  const all = Array.from({ length: Math.min(FULL, count + 1) }, (_, n) => thing(page * FULL + n));
  const names = all.slice(0, count).map(({ name }) => name);
  const tally = [...new Set(names)].map(
    (name) => `${name}: ${names.filter((each) => each === name).length}.`,
  );
  const drawn = all
    .sort((a, b) => a.y - b.y)
    .map(({ number, x, y, size, markup }) => {
      const place = number - (things - fresh);
      const state = number === things ? "to-come" : place >= 0 ? "fresh" : "grown";
      const glow = state === "fresh" ? dot(50, 55, 62, "#ffffff80") : "";
      return moved(
        `translate(${x - size / 2} ${y - size}) scale(${size / 100})`,
        `<g class="${state}" style="--place:${place}">${glow}${markup}</g>`,
      );
    });
  const own =
    oval(200, 226, 38, 8, "#00000028") +
    moved("translate(150 132)", `<g class="own">${animalMarkup(animal)}</g>`);
  const [above, below] = scene.skies[Math.floor(page / SCENES.length) % scene.skies.length];
  const text = { scene: pageTitle(page), count, most: FULL, things: tally.join(" ") };
  const node = el("span.own-picture", {
    role: "img",
    "aria-label": say("picture_text", text).trim(),
    "--above": above,
    "--below": below,
  });
  node.innerHTML = `<svg viewBox="0 0 400 260" aria-hidden="true">${scene.ground}${drawn.join("")}${own}</svg>`;
  return node;
}
