// A picture must show the numbers that it is given, inside its own box.

import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "./modules.js";

const { kit } = await load("web/core/words.js");
const { splitArray } = await load("web/pictures/array.js");
const { partOfABar, twoBars } = await load("web/pictures/fraction_bar.js");
const { partOfASquare, squares, twoSquares } = await load("web/pictures/hundred_square.js");
const { equalHops, jumps, twoPoints, walk } = await load("web/pictures/number_line.js");
const { countersIn, frames } = await load("web/pictures/ten_frames.js");

kit.words = { decimal_sign: ",", times_sign: "·" };

const range = (from, to) => Array.from({ length: to - from + 1 }, (_, place) => from + place);
const flat = (shapes) => shapes.flatMap((one) => (one.tag === "g" ? one.content : one));

/** The attributes of a sketch's shapes that have this tag and, if one is given, this class. */
const find = ([, , shapes], tag, kind) =>
  flat(shapes)
    .filter((one) => one.tag === tag && (!kind || one.attributes.class?.split(" ").includes(kind)))
    .map((one) => ({ ...one.attributes, text: one.content }));

const texts = (sketch) => find(sketch, "text").map(({ text }) => text);
const xOf = (sketch, text) => find(sketch, "text").find((one) => one.text === text).x;
const area = (boxes) => boxes.reduce((sum, { width, height }) => sum + width * height, 0);
const near = (one, other) => assert.ok(Math.abs(one - other) < 1e-6, `${one} isn't ${other}`);

function assertInside(sketch) {
  const [right, bottom] = sketch;
  const dots = find(sketch, "circle").map(({ cx, cy, r }) => [cx - r, cy - r, 2 * r, 2 * r]);
  const boxes = find(sketch, "rect").map(({ x, y, width, height }) => [x, y, width, height]);
  for (const [x, y, width, height] of [...dots, ...boxes]) {
    assert.ok(x >= 0 && y >= 0 && x + width <= right && y + height <= bottom, `${x}, ${y}`);
  }
}

test("an array has a dot for each of the product, split after the known groups", () => {
  for (const count of range(1, 12)) {
    for (const size of range(1, 12)) {
      const known = Math.min(count, 5);
      const sketch = splitArray({ count, size, known });
      assert.equal(find(sketch, "circle", "known").length, known * size);
      assert.equal(find(sketch, "circle", "more").length, (count - known) * size);
      assertInside(sketch);
    }
  }
});

test("an array lies on its long side", () => {
  for (const [count, size] of [
    [2, 9],
    [9, 2],
  ]) {
    const [width, height] = splitArray({ count, size, known: count });
    assert.ok(width > height);
  }
});

test("ten-frames have whole tens of boxes, and a counter in a box of its own for each one", () => {
  for (const first of range(0, 90)) {
    const sketch = frames({ first, second: 7, are: "added" });
    const places = new Set(find(sketch, "circle").map(({ cx, cy }) => `${cx} ${cy}`));
    assert.equal(find(sketch, "rect").length, Math.ceil((first + 7) / 10) * 10);
    assert.equal(find(sketch, "circle", "added").length, 7);
    assert.equal(places.size, first + 7);
    assertInside(sketch);
  }
});

test("only counters that are taken away are crossed out", () => {
  assert.equal(find(frames({ first: 9, second: 4, are: "taken" }), "path").length, 4);
  assert.equal(find(frames({ first: 9, second: 4, are: "wanted" }), "path").length, 0);
});

test("8 + 5 fills one frame before it starts the next", () => {
  assert.deepEqual(countersIn(0, 8, 5), [8, 2]);
  assert.deepEqual(countersIn(1, 8, 5), [0, 3]);
  assert.deepEqual(countersIn(1, 14, 3), [4, 3]);
});

test("3/4 and 5/6 are 9 and 10 twelfths of bars of one length", () => {
  const sketch = twoBars({ a: 3, b: 4, c: 5, d: 6, pieces: 12 });
  const [one, other] = [find(sketch, "rect", "one"), find(sketch, "rect", "other")];
  assert.deepEqual([one.length, other.length], [9, 10]);
  near(one[0].width, other[0].width);
  assert.equal(find(sketch, "rect", "strong").length, 4 + 6);
  assertInside(sketch);
});

test("2/3 of 4/5 darkens 8/15 of the bar", () => {
  const sketch = partOfABar({ a: 2, b: 3, c: 4, d: 5 });
  near(area(find(sketch, "rect", "one")) / area(find(sketch, "rect", "strong")), 8 / 15);
  assertInside(sketch);
});

test("decimals shade their hundredths, and are labelled with the language's decimal sign", () => {
  const sketch = twoSquares({ first: 30, second: 25, one: "0.3", other: "0.25" });
  assert.equal(find(sketch, "rect", "one").length, 30);
  assert.equal(find(sketch, "rect", "other").length, 25);
  assert.deepEqual(texts(sketch), ["0,3", "0,25"]);
  assertInside(sketch);
});

test("0.7 + 0.6 runs on into a second square", () => {
  const sketch = squares(70, 130, false);
  assert.equal(find(sketch, "rect", "strong").length, 2);
  assert.equal(find(sketch, "rect", "other").length, 60);
  assertInside(sketch);
});

test("1.3 − 0.6 crosses out exactly the six columns that are taken", () => {
  const sketch = squares(70, 130, true);
  const taken = new Set(find(sketch, "rect", "light").map(({ x }) => x));
  const crossed = find(sketch, "path", "cross").map(({ d }) => Number.parseFloat(d.slice(1)));
  assert.equal(taken.size, 6);
  assert.deepEqual(crossed, [...taken]);
});

test("0.3 of 0.4 darkens 12 hundredths", () => {
  const sketch = partOfASquare({ first: 30, second: 40, one: "0.3", other: "0.4" });
  assert.equal(find(sketch, "rect", "one").length, 12);
});

test("jumps go right to add and left to subtract, and hide the answer", () => {
  const adding = jumps({ first: 47, sign: "+", jumps: "20 3 5" });
  const taking = jumps({ first: 47, sign: "-", jumps: "20 7 1" });
  assert.deepEqual(texts(adding), ["47", "+20", "+3", "+5", "?"]);
  assert.deepEqual(texts(taking), ["47", "−20", "−7", "−1", "?"]);
  assert.ok(xOf(adding, "?") > xOf(adding, "47"));
  assert.ok(xOf(taking, "?") < xOf(taking, "47"));
});

test("a walk lands to scale, and never names where it lands unless that is 0", () => {
  const signed = range(-9, 9).filter(Boolean);
  for (const first of signed) {
    for (const by of signed) {
      const sketch = walk({ first, by });
      const [start, end] = find(sketch, "circle").map(({ cx }) => cx - xOf(sketch, "0"));
      near(end, (start / first) * (first + by));
      const answer = String(first + by).replace("-", "−");
      assert.equal(texts(sketch).includes(answer), first + by === 0);
      assertInside(sketch);
    }
  }
});

test("3 hops of −2 land left of 0, and right of it when they are turned round", () => {
  const [plain, turned] = [0, 1].map((turned) => equalHops({ count: 3, size: -2, turned }));
  near(xOf(plain, "?") - xOf(plain, "0"), 3 * (xOf(plain, "−2") - xOf(plain, "0")));
  assert.ok(xOf(plain, "?") < xOf(plain, "0"));
  assert.ok(xOf(turned, "?") > xOf(turned, "0"));
});

test("−7 lies left of −2", () => {
  const sketch = twoPoints({ first: -2, second: -7 });
  assert.ok(xOf(sketch, "−7") < xOf(sketch, "−2") && xOf(sketch, "−2") < xOf(sketch, "0"));
});
