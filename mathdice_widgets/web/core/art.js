// Icons, players' avatars and name badges. Their markup is all constants, so it is safe to parse as
// HTML. Never pass people's text to `drawing`.

import { animalMarkup } from "./animals.js";
import { el, setAttributes } from "./dom.js";
import { robotMarkup } from "./robots.js";
import { kit } from "./words.js";

/** @import { IconName } from "./types.js" */
/** @import { SeatView } from "../generated.js" */
/** @typedef {import("./types.js").Mood} Mood */

export const ICONS = {
  home: "M3 12 12 3l9 9M6 10v10h4v-6h4v6h4V10",
  pause: "M8 5v14M16 5v14",
  play: "M7 4l13 8-13 8z",
  next: "M4 12h16M13 5l7 7-7 7",
  back: "M20 12H4M11 5l-7 7 7 7",
  check: "M4 13l5 5L20 6",
  close: "M6 6l12 12M18 6 6 18",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  stop: "M6 6h12v12H6z",
  flag: "M5 21V4h14l-3 4.5 3 4.5H5",
  full: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  rub: "M9 5h12v14H9l-7-7zM12 9.5l5 5M17 9.5l-5 5",
  bulb: "M9 17c0-3-3.5-4-3.5-8a6.5 6.5 0 0 1 13 0c0 4-3.5 5-3.5 8zM10 21h4",
  eye: "M2 12q10-14 20 0-10 14-20 0zM12 10.5a1.5 1.5 0 1 0 .01 0",
  star: "M12 3l2.8 6 6.2.7-4.7 4.4 1.3 6.4L12 17.3l-5.6 3.2 1.3-6.4L3 9.7 9.2 9z",
  crown: "M4 19 3 7l5.5 4L12 4l3.5 7L21 7l-1 12z",
  pencil: "M4 20l1-5L16 4l4 4L9 19zM13.5 6.5l4 4",
  die: "M7 4h10q3 0 3 3v10q0 3-3 3H7q-3 0-3-3V7q0-3 3-3zM8.5 8.5v.01M12 12v.01M15.5 15.5v.01",
  again: "M20 12a8 8 0 1 1-2.5-5.8M19 2.5V8h-5.5",
  down: "M12 4v16M5 13l7 7 7-7",
  skip: "M5 5l8 7-8 7zM18 5v14",
  space: "M4 12v5h16v-5",
  chart: "M5 20v-8M12 20V4M19 20V9",
  frame: "M2 6h20v12H2zM2 12h20M8.7 6v12M15.3 6v12",
  mute: "M3 9h4l5-4v14l-5-4H3zM16 9l5 6M21 9l-5 6",
  speaker: "M3 9h4l5-4v14l-5-4H3zM16 9q2.5 3 0 6M19 6q5 6 0 12",
  ways: "M12 21v-8L5 5M12 13l7-8M4 10V4h6M14 4h6v6",
  undo: "M8 4 3 9l5 5M3 9h12a5.5 5.5 0 0 1 0 11h-4",
  bin: "M4 7h16M9 7V3.5h6V7M6 7l1 14h10l1-14",
  pie: "M10.5 5.5a8 8 0 1 0 8 8h-8zM14.5 2.5v7h7a7 7 0 0 0-7-7z",
  hand: "M8 13V5a1.5 1.5 0 0 1 3 0v6-8a1.5 1.5 0 0 1 3 0v8-6.5a1.5 1.5 0 0 1 3 0V12 7.5a1.5 1.5 0 0 1 3 0V15q0 7-7 7-4 0-6-3l-4-6q1-2.5 3-.5L8 15z",
  tablet: "M6 2h12q1 0 1 1v18q0 1-1 1H6q-1 0-1-1V3q0-1 1-1zM11 18h2",
  lock: "M5 11h14v10H5zM8 11V7a4 4 0 0 1 8 0v4",
  print: "M7 8V3h10v5M7 17H3V8h18v9h-4M7 13h10v8H7z",
  copy: "M9 9h12v12H9zM5 15H3V3h12v2",
  send: "M21 3 3 10l7 4 4 7zM10 14l5-5",
  book: "M12 6Q8 3 3 4v15q5-1 9 2 4-3 9-2V4q-5-1-9 2v15",
  speech: "M4 4h16v12h-9l-5 4v-4H4zM8 8.5h8M8 12h5",
  clock: "M12 3a9 9 0 1 0 .1 0zM12 7v5l3 3",
  globe: "M12 3a9 9 0 1 0 .1 0zM3 12h18M12 3q-7 9 0 18 7-9 0-18",
  menu: "M4 6h16M4 12h16M4 18h16",
  sliders: "M3 7h18M3 17h18M8 4v6M16 14v6",
};

/**
 * @param {string} className
 * @param {number} box
 * @param {string} markup
 */
export function drawing(className, box, markup) {
  const holder = el(`span.${className}`, { "aria-hidden": "true" });
  holder.innerHTML = `<svg viewBox="0 0 ${box} ${box}">${markup}</svg>`;
  return holder;
}

/** @param {IconName} name */
export const icon = (name) => drawing(`icon.icon-${name}`, 24, `<path d="${ICONS[name]}"/>`);

/** @param {number} seat */
export const seatColour = (seat) => kit.colours[seat % kit.colours.length];

/** The players at this page's table, if it has one, and the animal that seat 0 has by default. */
export const animals = { first: 0, seats: /** @type {SeatView[]} */ ([]) };

/**
 * A player's animal, on the colour of their seat. `who` is a `SeatView` or any `{animal}`. If it is
 * a boolean, it says whether to draw a robot, and the animal comes from `animals.seats`. A wall
 * shows many tables, so it must always pass an object.
 * @param {number} seat
 * @param {boolean | Partial<Pick<SeatView, "animal" | "computer">>} [who]
 * @param {Mood} [mood]
 */
export function avatar(seat, who = false, mood = null) {
  const seated = typeof who === "object" ? who : animals.seats[seat];
  const { animal = animals.first + seat, computer } = seated ?? {};
  const robot = who === false ? null : (computer ?? (who === true ? "medium" : null));
  const node = drawing("avatar", 100, "");
  setAttributes(node, { "--seat": seatColour(seat), "data-animal": animal, "data-robot": robot });
  drawFace(node, mood);
  return node;
}

/** @type {(node: HTMLElement, mood: Mood) => void} */
function drawFace(node, mood) {
  const { animal, robot } = node.dataset;
  const markup = robot ? robotMarkup(robot, mood) : animalMarkup(Number(animal), mood);
  setAttributes(node, { "data-mood": mood });
  node.innerHTML = `<svg viewBox="0 0 100 100">${markup}</svg>`;
}

/**
 * Change the face of an avatar, or of every avatar in `node`. It stays until it is changed again.
 * @param {Element} node
 * @param {Mood} mood
 */
export function setMood(node, mood) {
  for (const face of node.matches(".avatar") ? [node] : node.querySelectorAll(".avatar"))
    if (face instanceof HTMLElement && (face.dataset.mood ?? null) !== mood) drawFace(face, mood);
}

/**
 * A seat's picture and name.
 * @param {{ seats: SeatView[] }} view
 * @param {number} seat
 */
export function badge(view, seat) {
  const { name, members } = view.seats[seat];
  const listed = members.map((one, place) => [place > 0 && ", ", el("bdi", one)]);
  return el(
    "span.badge",
    avatar(seat, view.seats[seat]),
    el("span.names", el("bdi.name", name), members.length > 0 && el("small", listed)),
  );
}
