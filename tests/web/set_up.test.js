// What the set-up page asks Python for: the options, the way to play, and the players.

import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "./modules.js";

const { gameSettings } = await load("web/core/game_settings.js");
const { chosenPlayers } = await load("web/home/players.js");
const { wayLike, waysFor } = await load("web/home/who.js");

const MENU = {
  presets: [
    { id: "young", values: { signs: "+", rounds: 3 } },
    { id: "older", values: { signs: "+*", rounds: 5 } },
  ],
  options: [{ name: "signs" }, { name: "rounds" }],
  topic_preset: "older",
  topic_decides: ["signs"],
};

test("a topic sets aside the preset and the options that it decides, until it is cleared", () => {
  let topic = "times:7";
  const options = { signs: "-", rounds: 9 };
  const settings = gameSettings(MENU, { preset: "young", options }, () => topic);
  assert.deepEqual(settings.wanted(), { preset: "older", options: { rounds: 9, topic } });
  assert.deepEqual(settings.options(), [{ name: "rounds" }]);
  topic = "";
  assert.deepEqual(settings.wanted(), { preset: "young", options: { signs: "-", rounds: 9 } });
});

test("a changed option outlasts a preset that happens to agree with it", () => {
  const kept = { preset: "young", options: {} };
  const settings = gameSettings(MENU, kept, () => "");
  settings.set("rounds", 5);
  kept.preset = "older";
  assert.deepEqual(settings.changed(), []);
  kept.preset = "young";
  assert.deepEqual(settings.changed(), [["rounds", 5]]);
  settings.set("rounds", 3);
  assert.deepEqual(kept.options, {});
});

test("switching game keeps the way to play if it has room, and else finds one that has", () => {
  const ways = [
    { id: "robot", fewest: 1, most: 1, usual: 1, computer: true },
    { id: "friends", fewest: 2, most: 4, usual: 2 },
    { id: "devices", fewest: 0, most: 40, usual: 0, devices: true },
  ];
  const after = (id, count) => wayLike({ ways }, { id }, count).id;
  assert.equal(after("devices", 3), "devices");
  assert.equal(after("teams", 3), "friends");
  assert.equal(after("friends", 1), "robot");
  assert.equal(after("friends", 6), "devices");
});

test("a class at the board stays there when the activity changes", () => {
  const ways = [
    { id: "in_turn", fewest: 2, most: 60, usual: 2, presets: ["check"] },
    { id: "whiteboards", fewest: 0, most: 0, usual: 0, presets: ["together"] },
    { id: "devices", fewest: 0, most: 60, usual: 0, devices: true, presets: [] },
  ];
  const after = (preset, from, count) => wayLike(waysFor({ ways }, preset), ways[from], count).id;
  assert.equal(after("together", 0, 25), "whiteboards");
  assert.equal(after("check", 1, 0), "in_turn");
  assert.equal(after("together", 2, 25), "devices");
  assert.equal(after("together", 2, 0), "devices");
});

test("animals fill a few friends' empty seats, but only as many of a class's as it needs", () => {
  const view = { nicknames: ["Fox", "Owl", "Frog", "Pig", "Lion"] };
  const choice = { count: 4, names: ["", " Ana "], known: ["stale", "ana"] };
  assert.deepEqual(chosenPlayers(view, choice, { fewest: 2, most: 4 }), {
    players: ["Fox", "Ana", "Frog", "Pig"],
    known: [null, "ana", null, null],
  });
  assert.deepEqual(chosenPlayers(view, choice, { fewest: 2, most: 5 }).players, ["Fox", "Ana"]);
  assert.deepEqual(chosenPlayers(view, choice, { fewest: 0, devices: true }).players, ["Ana"]);
});
