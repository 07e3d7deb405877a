// The artwork for the albums' pictures: four scenes, and the eight kinds of thing that fill each.

import { both, dot, INK, line, moved, oval, shape } from "../core/svg_shapes.js";

/** @import { Scene, Sprite } from "./types.js" */

const [LEAF, DARK_LEAF, WOOD, GOLD, CREAM] = [
  "#3fb765",
  "#238a4d",
  "#96683f",
  "#ffd84d",
  "#fff8ee",
];

/** @type {(x: number, y: number, width: number, height: number, fill: string, round?: number) => string} */
const box = (x, y, width, height, fill, round = 3) =>
  `<rect x="${x}" y="${y}" width="${width}" height="${height}" rx="${round}" fill="${fill}"/>`;
/** @type {(turns: number[], about: string, markup: string) => string} */
const turned = (turns, about, markup) =>
  turns.map((turn) => moved(`rotate(${turn} ${about})`, markup)).join("");
/** @type {(x: number, y: number) => string} */
const smile = (x, y) => both(dot(x, y, 3.5)) + line(`M44 ${y + 7}q6 6 12 0`);
/** @param {string} colour */
const star = (colour) =>
  `<path d="M50 12l12 27 29 3-22 20 7 29-26-15-26 15 7-29L9 42l29-3z" fill="${colour}" stroke="${colour}" stroke-width="10"/>`;

/** @type {Sprite} */
const bird = (colour) =>
  shape("M26 58 2 44l6 26z", colour) +
  oval(46, 64, 28, 21, colour) +
  dot(70, 46, 17, colour) +
  shape("M84 40l15 8-15 6z", "#ff9f1c") +
  shape("M56 62Q50 22 24 22q-2 34 32 40z", CREAM) +
  dot(74, 43, 3.5);

/** @type {Sprite} */
const crab = () =>
  both(
    line("M30 80 10 88M34 86l-14 12M28 68 15 52M41 62V46", "#d93a2b", 6) +
      shape("M15 56Q-4 44 8 26l8 14 8-14q10 20-9 30z", "#f4503c"),
  ) +
  oval(50, 76, 29, 19, "#f4503c") +
  both(dot(41, 44, 8, "#fff") + dot(42, 44, 4)) +
  line("M42 76q8 8 16 0");

/** @type {Sprite[]} */
const GARDEN = [
  (colour) =>
    line("M50 98V45", DARK_LEAF, 6) +
    both(shape("M50 92Q26 92 22 68q24 0 28 24z", DARK_LEAF)) +
    turned([0, 60, 120, 180, 240, 300], "50 34", dot(50, 15, 13, colour)) +
    dot(50, 34, 12, CREAM),
  (colour) =>
    box(44, 55, 12, 45, WOOD) +
    both(dot(30, 48, 21, DARK_LEAF)) +
    dot(50, 33, 27, LEAF) +
    [dot(38, 28, 4.5, colour), dot(62, 36, 4.5, colour), dot(26, 53, 4.5, colour)].join("") +
    dot(73, 55, 4.5, colour),
  (colour) =>
    both(dot(26, 38, 23, colour) + dot(31, 73, 17, colour) + dot(24, 37, 9, CREAM)) +
    both(line("M50 30 40 8", INK, 4)) +
    oval(50, 56, 6, 29, INK),
  (colour) =>
    box(36, 50, 28, 48, CREAM, 12) +
    shape("M6 60Q10 12 50 12t44 48z", colour) +
    both(dot(28, 45, 7, "#fff")) +
    dot(50, 28, 8, "#fff") +
    both(dot(44, 74, 2.5)),
  () => box(4, 58, 92, 32, "#fff", 16) + dot(36, 56, 21, "#fff") + dot(62, 52, 25, "#fff"),
  () =>
    line("M30 88v10M48 88v10M64 88v10M86 66l8-16", INK, 4) +
    dot(80, 76, 15) +
    shape("M6 90q0-48 37-48t37 48z", "#f0342f") +
    [dot(26, 72, 7), dot(45, 57, 7), dot(57, 77, 7), dot(86, 73, 4, "#fff")].join(""),
  bird,
  (colour) =>
    box(66, 16, 11, 26, WOOD) +
    box(16, 48, 68, 52, CREAM) +
    shape("M4 54 50 10l46 44z", colour) +
    box(54, 66, 20, 34, WOOD, 5) +
    box(25, 64, 19, 19, "#8fd8ff"),
];

/** @type {Sprite[]} */
const ISLAND = [
  (colour) =>
    turned([-52, 52, -26, 26, 0], "50 92", oval(50, 64, 12, 29, colour)) +
    turned([-39, -13, 13, 39], "50 92", line("M50 86V46", CREAM)) +
    box(38, 86, 24, 12, colour, 5),
  () =>
    line("M44 98q14-30 6-64", WOOD, 9) +
    both(shape("M50 32Q18 12 2 48q22-16 48-16z", DARK_LEAF)) +
    both(shape("M50 32Q44 0 14 10q22 6 36 22zM50 32Q24 34 22 62q12-20 28-30z", LEAF)) +
    both(dot(45, 37, 5, "#6e4524")),
  (colour) =>
    line("M50 70q-20 10-4 16t-12 13", CREAM, 4) +
    shape("M50 0 82 28 50 72 18 28z", colour) +
    shape("M50 0v28h32zM50 72V28H18z", CREAM),
  (colour) =>
    line("M50 36V6", WOOD) +
    shape("M50 4l22 9-22 9z", colour) +
    both(shape("M8 98V52h8v8h8v-8h8v16h4V34h9v8h6v56z", "#d9a04a")) +
    shape("M41 98V82q9-14 18 0v16z", "#8a5632"),
  (colour) =>
    both(line("M38 68l6 18", WOOD, 2)) +
    shape("M38 70C-4 36 22 2 50 2s54 34 12 68z", colour) +
    shape("M46 70C30 36 38 2 50 2s20 34 4 68z", CREAM) +
    box(41, 84, 18, 14, WOOD),
  crab,
  bird,
  (colour) =>
    box(18, 42, 64, 58, CREAM) +
    both(box(18, 42, 10, 58, colour, 0) + box(36, 42, 9, 58, colour, 0)) +
    shape("M4 48 50 12l46 36z", "#c98a3c") +
    box(39, 64, 22, 36, "#6e4524"),
];

/** @type {Sprite[]} */
const REEF = [
  (colour) =>
    line("M50 96V22M50 74Q20 72 20 38M50 62q30 0 30-32M22 56 8 52M50 40 37 28", colour, 11),
  () =>
    line("M36 98q-16-18 0-34t-4-34", DARK_LEAF, 8) +
    line("M51 98q14-22 0-44t2-46", "#5fd68b", 8) +
    line("M64 98q16-14 4-28t6-28", LEAF, 8),
  (colour) =>
    shape("M34 55 2 30v50z", colour) +
    oval(60, 55, 38, 27, colour) +
    line("M52 32q-9 23 0 46", CREAM, 8) +
    dot(79, 49, 5),
  (colour) => star(colour) + smile(41, 52),
  (colour) =>
    both(line("M28 52q-9 12 0 22t-3 20M43 52q-7 14 0 24t-1 22", CREAM, 4)) +
    shape("M14 56Q14 8 50 8t36 48z", colour) +
    smile(38, 34),
  crab,
  () =>
    line("M52 40V16h12", "#e0a810", 6) +
    box(38, 28, 26, 20, "#e0a810", 6) +
    shape("M16 62 0 44v36z", "#f4503c") +
    oval(55, 63, 44, 24, GOLD) +
    [36, 56, 76].map((x) => dot(x, 62, 7, "#1c6fb0")).join(""),
  (colour) =>
    box(14, 28, 72, 36, "#6e4524", 14) +
    [26, 42, 58, 74].map((x) => dot(x, 60, 11, GOLD)).join("") +
    dot(50, 50, 8, colour) +
    box(10, 62, 80, 38, WOOD) +
    both(box(20, 62, 8, 38, GOLD, 0)) +
    dot(50, 76, 6, GOLD),
];

/** @type {Sprite[]} */
const PLANET = [
  (colour) =>
    turned([-32, 32], "50 98", shape("M42 98 38 52l12-14 12 14-4 46z", colour)) +
    shape("M40 98 35 32 50 12l15 20-5 66z", colour) +
    shape("M50 98V12l15 20-5 66z", "#ffffff70"),
  (colour) =>
    both(shape("M38 62Q20 74 22 98l18-12z", colour)) +
    shape("M37 88Q26 34 50 2q24 32 13 86z", CREAM) +
    shape("M38 26Q42 12 50 2q8 10 12 24z", colour) +
    dot(50, 46, 9, INK) +
    dot(50, 46, 6, "#8fd8ff"),
  () => star(GOLD) + smile(41, 52),
  (colour) =>
    both(line("M40 42 30 16", "#7be06a", 5) + dot(29, 13, 8, colour)) +
    shape("M18 98V68q0-32 32-32t32 32v30l-16-8-16 8-16-8z", "#7be06a") +
    dot(50, 59, 13, "#fff") +
    dot(52, 59, 6) +
    line("M41 78q9 7 18 0"),
  (colour) =>
    dot(50, 55, 30, colour) +
    dot(40, 42, 6, "#ffffff70") +
    line("M22 52Q-14 78 26 76q30-3 56-18 32-22-8-18", CREAM, 5),
  (colour) =>
    line("M30 56V28", CREAM, 4) +
    dot(30, 24, 7, GOLD) +
    dot(62, 56, 18, "#8fd8ff") +
    box(8, 54, 84, 26, colour, 9) +
    [22, 50, 78].map((x) => dot(x, 86, 12) + dot(x, 86, 5, CREAM)).join(""),
  (colour) =>
    dot(50, 50, 22, "#8fd8ff") +
    oval(50, 66, 48, 17, colour) +
    [24, 50, 76].map((x) => dot(x, 67, 5, CREAM)).join(""),
  (colour) =>
    shape("M8 90Q8 34 50 34t42 56z", "#c4ecffdd") +
    line("M50 34V16M50 88V62", LEAF, 4) +
    dot(50, 14, 6, colour) +
    both(shape("M50 80Q30 78 30 58q18 2 20 22z", LEAF)) +
    box(4, 86, 92, 14, colour),
];

/**
 * Each is 400 across and 260 down.
 * @type {Scene[]}
 */
export const SCENES = [
  {
    title: "garden",
    things: "garden_things",
    skies: [
      ["#6cc6ff", "#e0f6ff"],
      ["#9a7be8", "#ffd0a0"],
      ["#232a7a", "#7a8be0"],
    ],
    ground:
      oval(70, 190, 190, 58, "#a5e08a") +
      oval(340, 195, 200, 58, "#94d97c") +
      oval(200, 262, 320, 92, "#7bcf68"),
    sprites: GARDEN,
  },
  {
    title: "island",
    things: "island_things",
    skies: [
      ["#4fc3f7", "#dcf7ff"],
      ["#e8789f", "#ffe09a"],
      ["#232a7a", "#7a8be0"],
    ],
    ground:
      box(0, 122, 400, 138, "#1fa9d6", 0) +
      line("M8 136h26M170 131h50M372 138h22", "#ffffff90", 2) +
      oval(200, 234, 272, 92, "#c9f4ff") +
      oval(200, 238, 264, 90, "#ffe7a8"),
    sprites: ISLAND,
  },
  {
    title: "reef",
    things: "reef_things",
    skies: [
      ["#35c4e8", "#1470b8"],
      ["#2fd0bd", "#136f94"],
      ["#2456b0", "#141f66"],
    ],
    ground:
      shape("M60 0h50L60 180H20zM230 0h70l40 180h-50z", "#ffffff18") +
      oval(90, 205, 210, 58, "#d9c690") +
      oval(260, 250, 320, 88, "#f2dfa8"),
    sprites: REEF,
  },
  {
    title: "planet",
    things: "planet_things",
    skies: [
      ["#150f3d", "#4a34a8"],
      ["#2a0f3d", "#a8347e"],
      ["#06203d", "#137a8c"],
    ],
    ground:
      Array.from({ length: 40 }, (_, n) => dot((n * 97) % 400, (n * n * 13) % 150, 1, "#fff")).join(
        "",
      ) +
      oval(200, 262, 330, 114, "#a9a0dc") +
      oval(120, 204, 20, 6, "#8c82c8") +
      oval(366, 204, 22, 6, "#8c82c8") +
      oval(232, 250, 18, 5, "#8c82c8"),
    sprites: PLANET,
  },
];
