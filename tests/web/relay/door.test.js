import assert from "node:assert/strict";
import { pbkdf2Sync } from "node:crypto";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import * as door from "../../../mathdice_widgets/web/relay/door.js";
import { lineOf, newRoomKey, sealTo, topicOf } from "../../../mathdice_widgets/web/relay/seal.js";
import { BAD, legible, worldFor } from "./world.js";

const { answerKnocks, CODE_SIGNS, doorCode, knock } = door;
const entry = { key: (await newRoomKey()).public, code: "K7M3P", ticket: "the-rooms-ticket" };
const typed = await doorCode(entry.key);
const signs = typed.replace("-", "");
const secret = pbkdf2Sync(signs, "mathdice/1 door", 600_000, 32, "sha256").toString("hex");

test("the code is ten of the signs that Python's codes use", () => {
  const python = new URL("../../../mathdice_widgets/classroom/codes.py", import.meta.url);
  assert.ok(readFileSync(python, "utf8").includes(`CODE_SIGNS = "${CODE_SIGNS}"`));
  assert.match(typed, new RegExp(`^[${CODE_SIGNS}]{5}-[${CODE_SIGNS}]{5}$`));
});

test("a sloppily typed code gets in through a bad broker, which learns nothing", async (context) => {
  const { connect, broker, outcome } = worldFor(context, { faults: BAD });
  answerKnocks(connect(), entry);
  const sloppy = ` ${typed.toLowerCase().replace("-", " – ")} `;
  assert.deepEqual(await outcome(knock(connect(), sloppy)), entry);
  const all = legible(broker);
  for (const hidden of [signs, typed, entry.key, entry.ticket]) assert.ok(!all.includes(hidden));
  // A code that is cracked later opens the knocks, and they hold only a public key.
  const { unseal } = await lineOf(secret, "knock");
  const opened = await Promise.all(broker.seen.map(({ text }) => unseal(text)));
  assert.deepEqual([...new Set(opened.filter(Boolean).flatMap(Object.keys))], ["from"]);
});

test("a wrong guess gets no answer at all", async (context) => {
  const { connect, broker, outcome, work } = worldFor(context);
  const guesser = connect();
  for (const bad of ["", "K7M3P", "AAAAA-AAAAA", `${typed}3`])
    assert.equal(await knock(guesser, bad), null);
  assert.equal(work.PBKDF2, undefined);
  answerKnocks(connect(), entry);
  const guess = (typed[0] === "3" ? "4" : "3") + typed.slice(1);
  assert.equal(await outcome(knock(guesser, guess)), null);
  assert.equal(new Set(broker.seen.map(({ socket }) => socket)).size, 1);
});

test("a classmate who knows the code can't put their own key in the teacher's place", async (context) => {
  const { connect, broker, until, pass, outcome } = worldFor(context);
  const found = knock(connect(), typed);
  await until(() => broker.seen.length);
  const { from } = await (await lineOf(secret, "knock")).unseal(broker.seen[0].text);
  const topic = await topicOf(from, "answer");
  for (const answer of [{ ...entry, key: (await newRoomKey()).public }, { key: entry.key }, null])
    broker.inject(topic, await sealTo(from, answer));
  await pass(1000);
  answerKnocks(connect(), entry);
  assert.deepEqual(await outcome(found), entry);
});
