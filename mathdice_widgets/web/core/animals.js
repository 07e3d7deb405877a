// The players' animals, as SVG markup: sixteen kinds, the things that they can wear, and their
// faces in each mood.

import { both, dot, INK, line, moved, oval, shape } from "./svg_shapes.js";

/** @import { Mood } from "./types.js" */

/**
 * @typedef {object} Kind
 * @property {string} head Everything but the eyes and the mouth.
 * @property {string} paw The colour of its paws.
 * @property {number[]} at The left eye's x and y, and the mouth's y.
 * @property {string} [smile] Its mouth at rest, if that isn't a muzzle's two curves.
 * @property {number} [eye] The radius of its eyes.
 */

/** @param {number} y */
const nose = (y) => oval(50, y, 5, 3.6, INK);

/** @type {Kind[]} */
const KINDS = [
  {
    head:
      both(shape("M14 50 13 10 44 28z", "#e8641b") + shape("M20 38 19 21 34 30z", "#fff1dc")) +
      shape("M7 58Q14 24 50 24T93 58Q72 88 50 90 28 88 7 58z", "#f4772b") +
      both(shape("M7 58Q36 52 50.5 68V90Q28 88 7 58z", "#fff8ee")) +
      nose(68),
    paw: "#e8641b",
    at: [35, 50, 75],
  },
  {
    head:
      both(shape("M16 40 14 12 42 24z", "#7a5236")) +
      oval(50, 55, 38, 35, "#96683f") +
      both(dot(33, 50, 16, "#fff8ee")) +
      shape("M43 61h14L50 73z", "#ffc233"),
    paw: "#7a5236",
    at: [34, 50, 75],
    smile: "",
    eye: 7.5,
  },
  {
    head:
      both(dot(30, 30, 16, "#2fa85c")) +
      oval(50, 59, 42, 29, "#2fa85c") +
      both(dot(30, 30, 10.5, "#fff") + dot(20, 62, 5, "#ff9db4")),
    paw: "#218a48",
    at: [31, 30, 63],
    smile: line("M30 62q20 19 40 0"),
  },
  {
    head:
      both(shape("M16 44Q8 20 18 13 34 14 42 26z", "#e8578f")) +
      oval(50, 55, 37, 34, "#ffc4d8") +
      oval(50, 61, 15, 10.5, "#f277a5") +
      both(oval(44, 61, 2.6, 4, INK)),
    paw: "#f277a5",
    at: [33, 46, 76],
    smile: line("M43 77q7 5 14 0"),
  },
  {
    head:
      [0, 1, 2, 3, 4, 5, 6, 7, 8, 9]
        .map((n) => moved(`rotate(${n * 36} 50 51)`, dot(50, 19, 14, "#d4711c")))
        .join("") +
      both(dot(28, 29, 8, "#ffc757")) +
      dot(50, 53, 29, "#ffc757") +
      oval(50, 66, 14, 11, "#fff3d1") +
      nose(61),
    paw: "#ffc757",
    at: [38, 49, 68],
  },
  {
    head:
      both(shape("M14 48 15 11 44 28z", "#6c6a8c") + shape("M21 36V22l12 8z", "#ffc4d8")) +
      oval(50, 57, 39, 32, "#8886a8") +
      oval(50, 69, 16, 12, "#f3f0ff") +
      nose(64) +
      both(line("M26 65 6 61M26 71 8 75", INK, 2)),
    paw: "#f3f0ff",
    at: [34, 52, 71],
  },
  {
    head:
      both(dot(22, 26, 13)) +
      oval(50, 55, 38, 34, "#fff") +
      both(moved("rotate(28 33 52)", oval(33, 52, 11, 14, "#8f8aae"))) +
      nose(67),
    paw: "#3d356b",
    at: [34, 51, 74],
  },
  {
    head:
      both(dot(22, 26, 13, "#8a5632") + dot(22, 26, 6.5, "#e7b98b")) +
      oval(50, 55, 37, 34, "#a3683c") +
      oval(50, 68, 17, 14, "#f3d3ae") +
      nose(63),
    paw: "#8a5632",
    at: [35, 49, 70],
  },
  {
    head:
      both(
        moved(
          "rotate(-10 35 26)",
          oval(35, 24, 10, 23, "#cfc3b8") + oval(35, 24, 5, 16, "#ffb3cb"),
        ),
      ) +
      oval(50, 63, 33, 29, "#cfc3b8") +
      oval(50, 74, 15, 12, "#fff") +
      nose(68),
    paw: "#fff",
    at: [36, 57, 75],
  },
  {
    head:
      oval(50, 54, 33, 35, "#e3b273") +
      dot(64, 47, 11, "#b9793d") +
      both(shape("M30 21Q4 20 5 58q3 14 14 6 7-22 11-43z", "#6e4524")) +
      oval(50, 70, 18, 15, "#fff8ee") +
      nose(64),
    paw: "#e3b273",
    at: [37, 48, 71],
    smile: oval(50, 78, 5, 8, "#ff7d96") + both(line("M50 66q-2 9-9 5")),
  },
  {
    head:
      both(dot(21, 29, 19, "#a9a6bd") + dot(21, 29, 12, "#ffc4d8")) +
      shape("M18 58q2-27 32-27t32 27Q74 84 50 92 26 84 18 58z", "#bfbcd1") +
      both(line("M36 69 15 66M36 73 18 79", INK, 2)) +
      dot(50, 68, 5, "#e8578f"),
    paw: "#ffc4d8",
    at: [38, 55, 77],
    smile: line("M44 78q6 5 12 0"),
  },
  {
    head:
      both(dot(18, 36, 17, "#7f93a8") + dot(18, 37, 10, "#f3f0ff")) +
      oval(50, 57, 34, 31, "#9db0c4") +
      oval(50, 59, 8, 11.5, INK),
    paw: "#7f93a8",
    at: [33, 52, 75],
    smile: line("M43 77q7 4 14 0"),
  },
  {
    head:
      oval(50, 53, 38, 38, "#2f3f73") +
      both(oval(37, 55, 17, 22, "#fff")) +
      oval(50, 71, 26, 17, "#fff") +
      shape("M39 61q11-8 22 0L50 71z", "#ff9f1c"),
    paw: "#2f3f73",
    at: [37, 51, 74],
    smile: "",
  },
  {
    head:
      both(dot(23, 26, 12, "#e87c14") + dot(23, 26, 6, "#fff1dc")) +
      oval(50, 55, 39, 34, "#ff9f2e") +
      shape("M43 22h14l-7 19z", INK) +
      both(shape("M12 46l14 6-15 4zM12 62l14 1-10 9z", INK)) +
      oval(50, 71, 18, 14, "#fff8ee") +
      nose(65),
    paw: "#e87c14",
    at: [36, 50, 72],
  },
  {
    head:
      both(dot(14, 54, 12, "#74482b") + dot(14, 54, 7, "#f7cfa5")) +
      dot(50, 53, 35, "#74482b") +
      both(dot(39, 49, 15, "#f7cfa5")) +
      oval(50, 68, 24, 17, "#f7cfa5") +
      both(dot(47, 62, 1.7)),
    paw: "#f7cfa5",
    at: [39, 49, 70],
    smile: line("M38 70q12 11 24 0"),
  },
  {
    head:
      both(oval(19, 47, 18, 26, "#7ea4d6") + oval(19, 47, 11, 17, "#ffc4d8")) +
      dot(50, 48, 29, "#9dbdea") +
      both(line("M38 68q-4 6-1 12", "#fff", 5)) +
      line("M50 62v18q1 13 14 8", "#86abdd", 13),
    paw: "#7ea4d6",
    at: [38, 47, 62],
    smile: "",
  },
];

/** @type {((x: number, y: number) => string)[]} */
const LOOKS = [
  () => "",
  (x, y) => both(line(`M${x + 11} ${y}a11 11 0 1 0 0 .1H50`, "#d6204b", 4)),
  () => both(shape("M50 22 30 9q-6 13 0 26z", "#e5338c")) + dot(50, 22, 6, "#a8175f"),
  () => shape("M33 29 50 0l17 29q-17 7-34 0z", "#6a45e0") + line("M41 19l19 4", "#ffd84d", 4),
  () => line("M24 82q26 15 52 0M67 87l7 9", "#0f9d8f", 11),
  () =>
    [0, 72, 144, 216, 288]
      .map((turn) => moved(`rotate(${turn} 72 24)`, dot(72, 14, 7.5, "#ff4f6d")))
      .join("") + dot(72, 24, 6, "#ffe14d"),
];

/** @type {(x: number, y: number, r: number) => string} */
const openEye = (x, y, r) => dot(x, y, r) + dot(x + r * 0.3, y - r * 0.35, r * 0.33, "#fff");

/** @type {(x: number, y: number, r: number, fill: string) => string} */
const ringed = (x, y, r, fill) => dot(x, y, r + 1.6) + dot(x, y, r, fill);

const THOUGHTS =
  ringed(79, 29, 2.2, "#fff") + ringed(86, 20, 3.6, "#fff") + ringed(96, 7, 6.5, "#fff");
const SPARKS = both(
  line("M6 24l-8-6M15 12 10 3", INK, 7) + line("M6 24l-8-6M15 12 10 3", "#ffd84d", 4),
);

/** What floats round any player's head in a mood. */
export const AIR = { think: THOUGHTS, cheer: SPARKS, sorry: "" };

/** @type {Record<NonNullable<Mood> | "rest", (kind: Kind) => string>} */
const FACES = {
  rest: ({ at: [x, y, mouth], eye = 4.6, smile }) =>
    both(openEye(x, y, eye)) + (smile ?? both(line(`M50 ${mouth - 5}q-2 9-9 5`))),
  think: ({ at: [x, y, mouth], eye = 4.6, paw }) =>
    [x, 100 - x]
      .map(
        (middle) => dot(middle, y, eye + 2.4, "#fff") + openEye(middle + 2.2, y - 2.4, eye - 0.4),
      )
      .join("") +
    line(
      `M${x - 6} ${y - eye - 5}q5-4 11-2M${94 - x} ${y - eye - 9}q7-4 12 2M45 ${mouth + 3}q7 2 11-2`,
    ) +
    ringed(66, 87, 8.5, paw),
  cheer: ({ at: [x, y, mouth], paw }) =>
    both(line(`M${x - 6} ${y + 2}q6-11 12 0`, INK, 4) + ringed(6, 48, 8, paw)) +
    shape(`M39 ${mouth - 1}q11 3 22 0c0 18-22 18-22 0z`, INK) +
    oval(50, mouth + 8, 5.5, 3.4, "#ff7d96"),
  sorry: ({ at: [x, y, mouth], eye = 4.6 }) =>
    both(openEye(x, y + 1, eye + 1) + line(`M${x - 8} ${y - eye - 3}q7 0 12-6`)) +
    line(`M43 ${mouth + 4}q7-5 14 0`),
};

/**
 * The picture of an animal. Its number gives its kind and what it wears, as in Python's animals.py.
 * @param {number} animal As in classroom/rewards/animals.py.
 * @param {Mood} [mood]
 */
export function animalMarkup(animal, mood) {
  const kind = KINDS[animal % KINDS.length];
  const worn = LOOKS[Math.floor(animal / KINDS.length) % LOOKS.length](kind.at[0], kind.at[1]);
  return kind.head + FACES[mood ?? "rest"](kind) + worn + (mood ? AIR[mood] : "");
}
