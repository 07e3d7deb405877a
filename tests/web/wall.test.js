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
    const layout = fitted({ width, height }, 6, 1, 2);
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

test("every table and name has a place, no row is empty, and the type can be read", () => {
  for (let count = 1; count <= 20; count += 1) {
    for (const [width, height, seats] of [
      [1900, 900, 2],
      [340, 500, 5],
      [0, 0, 1],
    ]) {
      const layout = fitted({ width, height }, count, 1.8, seats);
      const [rows, columns] = [layout["--rows"], layout["--columns"]];
      assert.ok(rows * columns >= count && (rows - 1) * columns < count);
      assert.ok(layout["--names-across"] * layout["--names-down"] >= seats);
      assert.ok(Number.parseFloat(layout["--type"]) >= 11);
    }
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
