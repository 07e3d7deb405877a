// The players' pictures, as SVG markup: sixteen animals, the things that they can wear, and the
// robot.

import { both, dot, INK, line, moved, oval, shape } from "./svg_shapes.js";

/** @type {(x: number, y: number) => string} */
const eyes = (x, y) => both(dot(x, y, 4.6) + dot(x + 1.4, y - 1.6, 1.5, "#fff"));
/** @param {number} y */
const snout = (y) => oval(50, y, 5, 3.6, INK) + both(line(`M50 ${y + 2}q-2 9-9 5`));

const KINDS = [
  both(shape("M14 50 13 10 44 28z", "#e8641b") + shape("M20 38 19 21 34 30z", "#fff1dc")) +
    shape("M7 58Q14 24 50 24T93 58Q72 88 50 90 28 88 7 58z", "#f4772b") +
    both(shape("M7 58Q36 52 50 78V90Q28 88 7 58z", "#fff8ee")) +
    eyes(35, 52) +
    oval(50, 79, 6, 4.5, INK),
  both(shape("M16 40 14 12 42 24z", "#7a5236")) +
    oval(50, 55, 38, 35, "#96683f") +
    both(dot(33, 50, 16, "#fff8ee") + dot(35, 50, 7.5) + dot(37, 47, 2.4, "#fff")) +
    shape("M43 61h14L50 75z", "#ffc233"),
  both(dot(30, 30, 16, "#2fa85c")) +
    oval(50, 59, 42, 29, "#2fa85c") +
    both(dot(30, 30, 10.5, "#fff") + dot(20, 62, 5, "#ff9db4")) +
    eyes(31, 30) +
    line("M30 62q20 19 40 0"),
  both(shape("M16 44Q8 20 18 13 34 14 42 26z", "#e8578f")) +
    oval(50, 55, 37, 34, "#ffc4d8") +
    oval(50, 65, 16, 12, "#f277a5") +
    both(oval(44, 65, 2.6, 4, INK)) +
    eyes(33, 47),
  [0, 1, 2, 3, 4, 5, 6, 7, 8, 9]
    .map((n) => `<g transform="rotate(${n * 36} 50 51)">${dot(50, 19, 14, "#d4711c")}</g>`)
    .join("") +
    both(dot(28, 29, 8, "#ffc757")) +
    dot(50, 53, 29, "#ffc757") +
    oval(50, 66, 14, 11, "#fff3d1") +
    eyes(38, 49) +
    snout(61),
  both(shape("M14 48 15 11 44 28z", "#6c6a8c") + shape("M21 36V22l12 8z", "#ffc4d8")) +
    oval(50, 57, 39, 32, "#8886a8") +
    oval(50, 69, 16, 12, "#f3f0ff") +
    eyes(34, 52) +
    snout(64) +
    both(line("M26 65 6 61M26 71 8 75", INK, 2)),
  both(dot(22, 26, 13)) +
    oval(50, 55, 38, 34, "#fff") +
    both(`<g transform="rotate(28 33 52)">${oval(33, 52, 9.5, 12.5, INK)}</g>`) +
    both(dot(35, 50, 4.2, "#fff") + dot(35.6, 50, 2.2)) +
    snout(67),
  both(dot(22, 26, 13, "#8a5632") + dot(22, 26, 6.5, "#e7b98b")) +
    oval(50, 55, 37, 34, "#a3683c") +
    oval(50, 68, 17, 14, "#f3d3ae") +
    eyes(35, 49) +
    snout(63),
  both(
    moved("rotate(-10 35 26)", oval(35, 24, 10, 23, "#cfc3b8") + oval(35, 24, 5, 16, "#ffb3cb")),
  ) +
    oval(50, 63, 33, 29, "#cfc3b8") +
    oval(50, 74, 15, 12, "#fff") +
    eyes(36, 57) +
    snout(68),
  oval(50, 54, 33, 35, "#e3b273") +
    dot(64, 47, 11, "#b9793d") +
    both(shape("M30 21Q4 20 5 58q3 14 14 6 7-22 11-43z", "#6e4524")) +
    oval(50, 70, 18, 15, "#fff8ee") +
    oval(50, 78, 5, 8, "#ff7d96") +
    eyes(37, 48) +
    snout(64),
  both(dot(21, 29, 19, "#a9a6bd") + dot(21, 29, 12, "#ffc4d8")) +
    shape("M18 58q2-27 32-27t32 27Q74 84 50 92 26 84 18 58z", "#bfbcd1") +
    eyes(38, 57) +
    both(line("M38 75 16 71M38 79 19 84", INK, 2)) +
    dot(50, 78, 5.5, "#e8578f"),
  both(dot(18, 36, 17, "#7f93a8") + dot(18, 37, 10, "#f3f0ff")) +
    oval(50, 57, 34, 31, "#9db0c4") +
    eyes(33, 52) +
    oval(50, 61, 9, 13, INK) +
    line("M43 79q7 4 14 0"),
  oval(50, 53, 38, 38, "#2f3f73") +
    both(oval(37, 55, 17, 22, "#fff")) +
    oval(50, 71, 26, 17, "#fff") +
    eyes(37, 51) +
    shape("M39 62q11-8 22 0L50 75z", "#ff9f1c"),
  both(dot(23, 26, 12, "#e87c14") + dot(23, 26, 6, "#fff1dc")) +
    oval(50, 55, 39, 34, "#ff9f2e") +
    shape("M43 22h14l-7 19z", INK) +
    both(shape("M12 46l14 6-15 4zM12 62l14 1-10 9z", INK)) +
    oval(50, 71, 18, 14, "#fff8ee") +
    eyes(36, 50) +
    snout(65),
  both(dot(14, 54, 12, "#74482b") + dot(14, 54, 7, "#f7cfa5")) +
    dot(50, 53, 35, "#74482b") +
    both(dot(39, 49, 15, "#f7cfa5")) +
    oval(50, 68, 24, 17, "#f7cfa5") +
    eyes(39, 49) +
    both(dot(47, 62, 1.7)) +
    line("M38 70q12 11 24 0"),
  both(oval(19, 47, 18, 26, "#7ea4d6") + oval(19, 47, 11, 17, "#ffc4d8")) +
    dot(50, 48, 29, "#9dbdea") +
    both(line("M38 68q-4 6-1 12", "#fff", 5)) +
    line("M50 62v18q1 13 14 8", "#86abdd", 13) +
    eyes(38, 47),
];

/** How far each kind's eyes are from the left and from the top, for its glasses. */
const EYES =
  "35 52,34 50,31 30,33 47,38 49,34 52,35 50,35 49,36 57,37 48,38 57,33 52,37 51,36 50,39 49,38 47";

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

/**
 * The picture of an animal. Its number gives its kind and what it wears, as in Python's animals.py.
 * @param {number} animal As in classroom/rewards/animals.py.
 */
export function animalMarkup(animal) {
  const kind = animal % KINDS.length;
  const [x, y] = EYES.split(",")[kind].split(" ").map(Number);
  return KINDS[kind] + LOOKS[Math.floor(animal / KINDS.length) % LOOKS.length](x, y);
}

export const ROBOT =
  line("M50 28V14", INK, 4) +
  dot(50, 12, 6, "#ff5d73") +
  both('<rect x="7" y="46" width="12" height="22" rx="4" fill="#69729b"/>') +
  '<rect x="15" y="26" width="70" height="60" rx="17" fill="#e9edfb"/>' +
  `<rect x="23" y="37" width="54" height="38" rx="12" fill="${INK}"/>` +
  both(dot(38, 52, 5.5, "#6ff5e3")) +
  line("M41 64q9 6 18 0", "#6ff5e3");
