// The robots, as SVG markup. The easy one is round and dizzy, the medium one is steady, and the
// hard one is sharp and sure of itself. Each one's face is lit on a screen.

import { AIR } from "./animals.js";
import { both, dot, INK, line, oval, shape } from "./svg_shapes.js";

/** @import { Mood } from "./types.js" */

/** @type {Record<string, { head: string, light: string, rest: string, think: string }>} */
const ROBOTS = {
  easy: {
    head:
      line("M50 26c-12-4 10-7 0-11s4-7 11-6", INK, 3) +
      dot(65, 9, 6, "#ffd84d") +
      both(dot(13, 58, 8, "#2c9c58")) +
      oval(50, 57, 37, 34, "#9debb8") +
      oval(50, 57, 29, 24, INK),
    light: "#c6f5d6",
    rest: "M38 47a4.5 4.5 0 1 0 .1 0M62 50a1.5 1.5 0 1 0 .1 0M40 67q11 7 21-3",
    think:
      "M38 52a2 2 0 0 1 3-1 5 5 0 1 1-6-4M62 52a2 2 0 0 1 3-1 5 5 0 1 1-6-4M40 69q3-4 7 0t7 0 6 0",
  },
  medium: {
    head:
      line("M50 28V14", INK, 4) +
      dot(50, 12, 6, "#ff5d73") +
      both(line("M13 51v12", "#69729b", 12)) +
      line("M31 42h38v28H31z", "#8fb2f2", 32) +
      line("M33 47h34v18H33zM33 56h34", INK, 22),
    light: "#6ff5e3",
    rest: "M38 49a2.5 2.5 0 1 0 .1 0M62 49a2.5 2.5 0 1 0 .1 0M41 65q9 6 18 0",
    think: "M41 45a2.5 2.5 0 1 0 .1 0M65 45a2.5 2.5 0 1 0 .1 0M41 66h.1M50 66h.1M59 66h.1",
  },
  hard: {
    head:
      both(shape("M6 62 9 10l17 26z", "#ffb43d")) +
      shape("M28 22h44l16 18-5 34-20 17H37L17 74l-5-34z", "#6a45e0") +
      shape("M54 14 42 29h7l-3 9 13-14h-7z", "#ffd84d") +
      shape("M20 41h60l-4 28-15 11H39L24 69z", INK),
    light: "#ffd84d",
    rest: "M31 50l12 4h-9zM69 50l-12 4h9zM43 69q10 2 16-4",
    think: "M30 53h6m8-4v8m6-11v14m6-11v8m8-4h6M45 70h10",
  },
};

const CHEER = "M32 54q6-11 12 0M56 54q6-11 12 0M41 63h18q-9 14-18 0z";
const SORRY = "M32 51l10-4M68 51l-10-4M39 56v2M61 56v2M43 70q7-6 14 0";

/** @type {(strength: string, mood?: Mood) => string} */
export function robotMarkup(strength, mood) {
  const { head, light, rest, think } = ROBOTS[strength] ?? ROBOTS.medium;
  const face = mood ? { think, cheer: CHEER, sorry: SORRY }[mood] : rest;
  return head + line(face, light, 4) + (mood ? AIR[mood] : "");
}
