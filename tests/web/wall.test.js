// A room's wall: how its small tables are laid out, and what it finds to celebrate.

import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "./modules.js";

const { fitted } = await load("web/room/fitting.js");
const { newsSince } = await load("web/room/cheers.js");
const { kit } = await load("web/core/words.js");
kit.words = {
  finished: "Finished!",
  table_news: "{number}: {news}",
  well_played: "Well played!",
  goal_reached: "{total} together",
};

test("square tables fill a grid of the space's own shape", () => {
  const grid = (width, height) => {
    const layout = fitted({ width, height, legible: 10 }, 6, 1, 2).style;
    return [layout["--columns"], layout["--rows"]];
  };
  assert.deepEqual(
    [grid(900, 600), grid(600, 900), grid(1800, 300)],
    [
      [3, 2],
      [2, 3],
      [6, 1],
    ],
  );
});

const SPACES = [
  { width: 1870, height: 800, legible: 24.3 },
  { width: 1247, height: 520, legible: 16.2 },
  { width: 340, height: 500, legible: 14 },
];

test("every table is on one page, the pages are even, and all that is shown can be read", () => {
  for (const space of SPACES)
    for (const shape of [0.28, 1.5])
      for (let count = 1; count <= 40; count += 1) {
        const seats = 1 + (count % 5);
        const { pages, style } = fitted(space, count, shape, seats);
        const sizes = pages.map(([from, to]) => to - from);
        assert.deepEqual(
          [...pages.map(([from]) => from), count],
          [0, ...pages.map(([, to]) => to)],
        );
        assert.ok(Math.min(...sizes) >= Math.max(1, Math.max(...sizes) - 1));
        assert.ok(style["--rows"] * style["--columns"] >= Math.max(...sizes));
        assert.ok(style["--names-across"] * style["--names-down"] >= seats);
        const type = Number.parseFloat(style["--type"]);
        assert.ok(type >= space.legible);
        assert.ok(space.width / style["--columns"] / style["--names-across"] >= 6.8 * type);
      }
});

test("a class of 30 in fours is all on the wall at once, and 30 tables take turns", () => {
  for (const space of SPACES.slice(0, 2))
    for (const shape of [0.28, 1.5]) {
      assert.equal(fitted(space, 8, shape, 4).pages.length, 1);
      assert.ok(fitted(space, 30, shape, 2).pages.length > 1);
    }
});

const game = { cheer: (now, before) => (now > before ? { words: "Higher!", weight: 1 } : null) };
const room = (tables, more) => ({ tables, total: 0, goal: 10, ranking: false, ...more });
const news = (before, view) =>
  newsSince(game, view, before, () => "faces").map(({ words }) => words);

test("only a table that has changed is news", () => {
  const before = room([{ play: 1 }, { play: 1 }, { play: 1 }]);
  const view = room([{ play: 1 }, { play: 2 }, { play: 2, over: true }]);
  assert.deepEqual(news(before, view), ["2: Higher!", "3: Finished!"]);
  assert.deepEqual(news(view, view), []);
});

test("a table that is new, or that only a robot plays at, is no news", () => {
  assert.deepEqual(news(room([{ play: 1, deserted: true }]), room([{ play: 2 }, { play: 5 }])), []);
});

test("the class is cheered once when its last table finishes", () => {
  const over = room([{ over: true }], { over: true });
  assert.deepEqual(news(room([{}]), over), ["1: Finished!", "Well played!"]);
  assert.deepEqual(news(over, over), []);
});

test("the goal is cheered as it is passed, unless the game is ranked", () => {
  const at = (total, ranking = false) => room([], { total, ranking });
  assert.deepEqual(news(at(9), at(11)), ["11 together"]);
  assert.deepEqual([news(at(10), at(12)), news(at(9, true), at(11, true))], [[], []]);
});
