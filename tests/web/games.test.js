// The calculations behind the games' screens.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { load } from "./modules.js";

const { markDice } = await load("web/board/pad.js");
const { runs } = await load("web/board/race.js");
const { layoutsToTry } = await load("web/board/seat_tabs.js");
const { seatsHere } = await load("web/board/seats.js");
const { digitsInUse } = await load("games/equation_dice/web/pad.js");
const { gridFor, lastFew, tally } = await load("games/number_hunt/web/lanterns.js");
const { aimAfter, SWING_MS } = await load("games/ten_tower/web/aim.js");

test("a shared screen seats every person and no computer, and a device seats its owner", () => {
  const seats = [{ computer: null }, { computer: "easy" }, { computer: null }];
  assert.deepEqual(seatsHere({ seats }), [0, 2]);
  assert.deepEqual(seatsHere({ seats, you: 0 }), [0]);
});

test("places are squeezed before any of them is put behind a tab", () => {
  assert.deepEqual(layoutsToTry(2, 2), [
    { count: 2, squeezed: false },
    { count: 2, squeezed: true },
    { count: 1, squeezed: false },
    { count: 1, squeezed: true },
  ]);
});

test("four players are shown as two and two, never as three and one", () => {
  const counts = (places, most) => [...new Set(layoutsToTry(places, most).map((one) => one.count))];
  assert.deepEqual(counts(4, 4), [4, 2, 1]);
  assert.deepEqual(counts(5, 5), [5, 3, 2, 1]);
  assert.deepEqual(counts(4, 2), [2, 1]);
});

test("the race ends at the target, or at the leader once the target is passed", () => {
  const standings = [
    { total: 20, gained: 10 },
    { total: 5, gained: 0 },
  ];
  assert.deepEqual(runs(standings, 40)[0], { from: 0.25, to: 0.5 });
  for (const target of [10, null]) {
    assert.deepEqual(runs(standings, target), [
      { from: 0.5, to: 1 },
      { from: 0.25, to: 0.25 },
    ]);
  }
});

test("with no points yet, everyone stands at the start", () => {
  assert.deepEqual(runs([{ total: 0, gained: 0 }]), [{ from: 0, to: 0 }]);
});

test("each number that is typed marks one die, and a die that is rubbed out is unmarked", () => {
  const keys = ["4", "12", "4", "1"].map((textContent) => ({
    textContent,
    classList: {
      toggle(name, on) {
        this[name] = on;
      },
    },
  }));
  const used = (numbers) => {
    markDice(keys, "used", numbers);
    return keys.map((key) => key.classList.used);
  };
  assert.deepEqual(used(["4", "4", "4", "9"]), [true, false, true, false]);
  assert.deepEqual(used(["12", "4"]), [true, true, false, false]);
});

test("an answer's dice are counted apart from the calculation's, since it may reuse them", () => {
  const digits = (text) => digitsInUse(text).join("").replace(/\D/g, "");
  assert.equal(digits("4+2"), "42");
  assert.equal(digits("4+2=6"), "6");
  assert.equal(digits("4+2=3×2"), "4232");
});

test("the zero before a decimal point takes no die", () => {
  assert.ok(!digitsInUse("0,5+0.2").includes("0"));
  assert.ok(digitsInUse("10.5").includes("0"));
});

test("the cube swings evenly from one side to the other and back", () => {
  const eighths = Array.from({ length: 10 }, (_, eighth) => aimAfter((eighth * SWING_MS) / 8));
  assert.deepEqual(eighths, [100, 50, 0, -50, -100, -50, 0, 50, 100, 50]);
});

test("a lantern's first way lights it, and each further way is a star", () => {
  assert.deepEqual(tally({ ways: [0, 1, 3, null, 2] }), { lit: 3, all: 4, stars: 3 });
});

test("lanterns lie in fives, sixes or tens, with a row for any left over", () => {
  assert.deepEqual(gridFor(20), { columns: 5, rows: 4 });
  assert.deepEqual(gridFor(24), { columns: 6, rows: 4 });
  assert.deepEqual(gridFor(41), { columns: 10, rows: 5 });
});

test("every lantern, and every tab that leads to more of them, is a finger wide", () => {
  for (const count of [10, 20, 30, 40, 50, 60, 100, 110])
    for (let width = 310; width < 900; width += 13)
      for (let height = 190; height < 700; height += 13) {
        const { columns, rows } = gridFor(count, width, height);
        const pages = Math.ceil(count / columns / rows);
        const needed = [Math.max(columns, pages) * 44, rows * 44 + (pages > 1 ? 48 : 0)];
        assert.ok(needed[0] <= width && needed[1] <= height, `${count} in ${width}x${height}`);
      }
});

test("the last three numbers are called, but not on a board that has hardly begun", () => {
  assert.deepEqual(lastFew({ first: -1, ways: [0, 1, null, 2, 0] }), [-1, 3]);
  assert.deepEqual(lastFew({ first: 1, ways: [0, 0, 0, 0, 1, 1, 1, 1] }), []);
  assert.deepEqual(lastFew({ first: 1, ways: [0, 0, 0, 1] }), []);
});

test("no two animations share a name, since a page gives every widget all of its stylesheets", () => {
  const folder = new URL("../../mathdice_widgets/", import.meta.url);
  const names = readdirSync(folder, { recursive: true })
    .filter((path) => path.endsWith(".css"))
    .flatMap((path) => readFileSync(new URL(path, folder), "utf8").match(/@keyframes \S+/g) ?? []);
  assert.ok(names.length > 10);
  assert.deepEqual(names.sort(), [...new Set(names)]);
});
