// The tokens can be read, the characters can be told apart, and nobody waits for a flourish.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { load } from "./modules.js";

const { animalMarkup } = await load("web/core/animals.js");
const { robotMarkup } = await load("web/core/robots.js");
const { flourish } = await load("web/core/motion.js");

const tokens = readFileSync(
  new URL("../../mathdice_widgets/web/core/tokens.css", import.meta.url),
  "utf8",
);

function luminance(name) {
  const [, hex] = tokens.match(new RegExp(`--${name}: #(\\w{3}|\\w{6});`));
  const [red, green, blue] = (hex.length === 3 ? hex.replace(/./g, "$&$&") : hex)
    .match(/../g)
    .map((pair) => Number.parseInt(pair, 16) / 255)
    .map((share) => (share <= 0.04045 ? share / 12.92 : ((share + 0.055) / 1.055) ** 2.4));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

function contrast(...names) {
  const both = names.map((name) => luminance(name) + 0.05);
  return Math.max(...both) / Math.min(...both);
}

const pairs = (inks, grounds) => inks.flatMap((ink) => grounds.map((ground) => [ink, ground]));

test("the colours that the tokens pair meet WCAG AA", () => {
  const hues = [...tokens.matchAll(/--(\w+)-pale:/g)].map(([, hue]) => hue);
  assert.ok(hues.includes("sun"));
  const light = ["white", "paper", "mist", "haze", ...hues.map((hue) => `${hue}-pale`)];
  const all = [
    ...pairs(["ink", "soft-ink"], light),
    ...pairs(["ink"], hues),
    ...pairs(["white", "mist", "sun"], ["ink", "night", "dusk"]),
    ...hues.flatMap((hue) => pairs([`${hue}-deep`], [`${hue}-pale`, "paper", "white"])),
  ];
  assert.deepEqual(
    all.filter((pair) => contrast(...pair) < 4.5),
    [],
  );
  assert.ok(contrast("line", "mist") >= 3);
});

test("every animal and robot has a face of its own for each mood", () => {
  const faces = [null, "think", "cheer", "sorry"].flatMap((mood) => [
    ...Array.from({ length: 96 }, (_, animal) => animalMarkup(animal, mood)),
    ...["easy", "medium", "hard"].map((strength) => robotMarkup(strength, mood)),
  ]);
  assert.equal(new Set(faces).size, faces.length);
  assert.doesNotMatch(faces.join(), /undefined|NaN/);
});

class Running {
  playState = "running";
  constructor(animationName, endTime = 800) {
    this.animationName = animationName;
    this.effect = { getComputedTiming: () => ({ endTime }) };
    this.finished = new Promise((resolve) => {
      this.finish = () => resolve(Object.assign(this, { playState: "finished" }));
    });
  }
}

for (const input of ["pointerdown", "keydown"])
  test(`${input} ends a flourish, but not a button's guard, a mood or an endless sway`, async () => {
    const page = new EventTarget();
    globalThis.CSSAnimation = Running;
    globalThis.addEventListener = page.addEventListener.bind(page);
    globalThis.removeEventListener = page.removeEventListener.bind(page);
    const all = [
      new Running("mathdice-toss"),
      new Running("mathdice-settle"),
      new Running("mathdice-mood-think"),
      new Running("sway", Infinity),
    ];
    const ended = flourish({ getAnimations: () => all });
    await new Promise(setImmediate);
    assert.ok(page.dispatchEvent(new Event(input, { cancelable: true })));
    await ended;
    assert.deepEqual(
      all.map(({ playState }) => playState),
      ["finished", "running", "running", "running"],
    );
  });
