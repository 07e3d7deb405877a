// A picture must show the numbers that it is given, and stay readable with its worst data.

import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "./modules.js";

const { kit } = await load("web/core/words.js");
const { shapesOf } = await load("web/pictures/picture.js");
const { bounds, label } = await load("web/pictures/shapes.js");

kit.words = { decimal_sign: ",", times_sign: "·", divide_sign: ":" };

const run = (count, shade, text = "") => ({ count, shade, label: text });
const near = (one, other) => assert.ok(Math.abs(one - other) < 1e-6, `${one} isn't ${other}`);
const area = (boxes) => boxes.reduce((sum, { width, height }) => sum + width * height, 0);
const texts = (shapes) => shapes.flatMap(({ text }) => text ?? []);
const boxOf = (shapes, text) => shapes.find((shape) => shape.text === text).box;
const find = (shapes, kind) =>
  shapes.filter(({ attributes }) => attributes.class === kind).map(({ box }) => box);
const wholes = (shapes) =>
  find(
    shapes.filter(({ tag }) => tag === "rect"),
    "edge",
  );

function assertApart(boxes) {
  const meet = (a, b, at, size) => a[at] < b[at] + b[size] - 0.01 && b[at] < a[at] + a[size] - 0.01;
  for (const [place, a] of boxes.entries())
    for (const b of boxes.slice(place + 1))
      assert.ok(!(meet(a, b, "x", "width") && meet(a, b, "y", "height")), JSON.stringify([a, b]));
}

/** Its shapes, if it fits a phone and no two of its labels touch. */
function drawn(kind, data) {
  const shapes = shapesOf({ kind, ...data });
  const { width, height } = bounds(shapes);
  assert.ok(width < 430 && height < 270 && shapes.length < 700, `${width} by ${height}`);
  assert.doesNotMatch(JSON.stringify(shapes), /NaN|null|Infinity/);
  assertApart(shapes.filter(({ text }) => text).map(({ box }) => box));
  return shapes;
}

test("a label has the language's signs, a stacked fraction, and a badge for what is asked", () => {
  assert.deepEqual(texts(label(0, 0, "-0.5 × 3 ÷ 2")), ["−0,5 · 3 : 2"]);
  const shapes = label(0, 0, "2 ?⁄12");
  const [whole, top, bottom] = ["2", "?", "12"].map((text) => boxOf(shapes, text));
  assert.ok(whole.x < top.x && top.y + top.height <= bottom.y);
  assert.equal(find(shapes, "sought").length, 1);
});

test("each counter has a box of its own in a ten-frame", () => {
  for (const first of [0, 3, 10, 13, 93]) {
    const shapes = drawn("frames", { runs: [run(first, "one"), run(7, "taken")] });
    assert.equal(wholes(shapes).length, Math.ceil((first + 7) / 10));
    assert.equal(find(shapes, "counter one").length, first);
    assert.equal(find(shapes, "cross").length, 7);
    assertApart([...find(shapes, "counter one"), ...find(shapes, "counter taken")]);
  }
});

test("an array has each band's dots and its remainder, or else empty plates", () => {
  const runs = [run(10, "one", "120"), run(1, "other", "12"), run(1, "faint", "?")];
  const shapes = drawn("array", { size: 12, runs, extra: 11, sides: ["10", "1", "1"] });
  const dots = ["one", "other", "faint"].map((shade) => find(shapes, `counter ${shade}`));
  assert.deepEqual(
    dots.map(({ length }) => length),
    [120, 23, 12],
  );
  assertApart(dots.flat());
  assert.equal(find(drawn("array", { size: 0, runs: [run(7, "asked")] }), "plate").length, 7);
  drawn("array", { size: 0, runs: [run(0, "asked")] });
});

test("stops that are close together keep their places, and their labels part", () => {
  const stops = ["399000", "399001", "399002"].map((text, n) => ({ at: n / 100, label: text }));
  const shapes = drawn("numberline", { stops: [...stops, { at: 1, label: "400000" }], gaps: 10 });
  const [first, second, , last] = find(shapes, "counter one");
  near((second.x - first.x) * 100, last.x - first.x);
});

test("a jump back passes under the jump that went too far", () => {
  const jumps = [
    { start: 0, end: 1, label: "+30" },
    { start: 1, end: 0.63, label: "−1", shade: "other" },
  ];
  const shapes = drawn("numberline", { stops: [], jumps });
  assert.ok(find(shapes, "jump one")[0].y < boxOf(shapes, "−1").y);
});

test("blocks show each digit, with those that are taken crossed out", () => {
  const both = drawn("blocks", { piles: [{ number: 999 }, { number: 909, shade: "other" }] });
  assert.deepEqual([find(both, "block one").length, find(both, "block other").length], [27, 18]);
  assertApart([...find(both, "block one"), ...find(both, "block other")]);
  assert.equal(find(drawn("blocks", { piles: [{ number: 58, taken: 23 }] }), "cross").length, 5);
});

test("seven columns keep their headings apart, and the point follows the ones", () => {
  const rows = [
    { cells: ["100000", "10000", "1000", "100", "10", "1", "1⁄10"], role: "heading" },
    { cells: [..."9876543"], sign: "+" },
  ];
  const shapes = shapesOf({ kind: "columns", rows, decimals: 1, active: 6 });
  assertApart(shapes.filter(({ text }) => text).map(({ box }) => box));
  const [ones, point, tenths] = ["4", ",", "3"].map((text) => boxOf(shapes, text).x);
  assert.ok(ones < point && point < find(shapes, "active")[0].x + 1 && point < tenths);
});

test("four digits by two fit their boxes", () => {
  const cells = [
    ["810000", "81000", "8100", "810"],
    ["81000", "8100", "?", ""],
  ];
  drawn("area", { tops: ["9000", "900", "90", "9"], sides: ["90", "9"], cells });
});

test("a bar's colour is as much of a whole as its fraction says", () => {
  for (const [count, pieces] of [
    [3, 4],
    [77, 120],
    [35, 4],
    [0, 5],
    [150, 12],
  ]) {
    const bars = [
      { pieces, runs: [run(count, "one")], label: `${count}⁄${pieces}` },
      { pieces: 3, runs: [run(1, "other")] },
    ];
    const shapes = drawn("bars", { bars });
    near(area(find(shapes, "piece one")) / area(wholes(shapes).slice(0, 1)), count / pieces);
    near(area(find(shapes, "piece other")) * 3, area(wholes(shapes).slice(0, 1)));
  }
  assert.ok(texts(drawn("bars", { bars: [{ pieces: 2, runs: [run(1e6, "one")] }] })).includes("…"));
});

test("hundredths go on into a second square", () => {
  const shapes = drawn("squares", { squares: [{ runs: [run(73, "one"), run(58, "other")] }] });
  assert.equal(wholes(shapes).length, 2);
  near(area(find(shapes, "piece other")) / area(wholes(shapes)), 58 / 200);
});

test("a part of a part covers their product, past one whole too", () => {
  const small = drawn("overlap", { columns: [2, 3], rows: [4, 5], labels: ["2⁄3", "4⁄5"] });
  near(area(find(small, "piece one")) / area(wholes(small)), 8 / 15);
  const large = drawn("overlap", { columns: [7, 3], rows: [3, 2] });
  near((area(find(large, "piece one")) / area(wholes(large))) * 6, 21 / 6);
});
