import assert from "node:assert/strict";
import { test } from "node:test";
import { USUAL_PACKET } from "../../../mathdice_widgets/web/relay/broker.js";
import { collect, post } from "../../../mathdice_widgets/web/relay/mailbox.js";
import { lineOf, newSecret } from "../../../mathdice_widgets/web/relay/seal.js";
import { BAD, legible, worldFor } from "./world.js";

const SECRET = newSecret();
const LONG = { name: "Maximiliane", moves: '"7 × 8" 🎲'.repeat(5000) };

function postFor(context, options) {
  const world = worldFor(context, options);
  const phone = world.connect();
  const send = (value, sender = "her-phone") => post(phone, SECRET, "up", sender, value);
  function open(secret = SECRET, purpose = "up") {
    const letters = [];
    collect(world.connect(), secret, purpose, (value, sender) => letters.push([sender, value]));
    return letters;
  }
  return { ...world, send, open };
}

for (const seed of [1, 2, 3]) {
  test(`letters wait at a bad broker, and arrive whole and once (seed ${seed})`, async (context) => {
    const { send, open, outcome, until, pass, broker } = postFor(context, { seed, faults: BAD });
    await outcome(Promise.all([send(LONG), send("short", "tablet")]));
    broker.restart();
    const letters = open();
    await until(() => letters.length === 2, 3600);
    await pass(30_000);
    assert.deepEqual(Object.fromEntries(letters), { "her-phone": LONG, tablet: "short" });
    assert.equal(letters.length, 2);
  });
}

test("neither the broker nor another card can read a letter", async (context) => {
  const { send, open, outcome, pass, broker } = postFor(context);
  await outcome(send(LONG));
  const all = legible(broker);
  for (const hidden of [LONG.name, "her-phone", SECRET]) assert.ok(!all.includes(hidden));
  assert.ok(broker.bytes.every(({ length }) => length <= USUAL_PACKET));

  const others = [open(newSecret()), open(SECRET, "down")];
  await pass(100);
  for (const { filters } of broker.sockets)
    for (const filter of filters)
      for (const { text } of broker.seen) broker.inject(filter.replaceAll("+", "0"), text);
  await pass(100);
  assert.deepEqual(others, [[], []]);
});

test("the newest letter replaces the one before, and its tail", async (context) => {
  const { send, open, outcome, pass, broker } = postFor(context);
  await outcome(send(LONG));
  await outcome(Promise.all([send({ ...LONG, name: "overtaken" }), send("newest")]));
  const letters = open();
  await pass(10_000);
  assert.deepEqual([letters, broker.retained.size], [[["her-phone", "newest"]], 1]);
});

test("parts of two letters are never mixed", async (context) => {
  const { send, open, outcome, pass, broker } = postFor(context);
  await outcome(send("a".repeat(4000)));
  const [[topic, text]] = broker.retained;
  await outcome(send("b".repeat(4000)));
  broker.retained.set(topic, text);
  const letters = open();
  await pass(1000);
  assert.deepEqual(letters, []);
});

test("a letter is posted only once the broker has it", async (context) => {
  const { send, outcome, pass, broker, timers } = postFor(context);
  broker.isUp = false;
  await assert.rejects(outcome(send("lost")), /didn't take/);
  const posted = send("kept");
  await pass(5000);
  broker.isUp = true;
  await outcome(posted);
  assert.equal(broker.retained.size, 1);
  broker.passes = () => false;
  await assert.rejects(outcome(send("kept")), /didn't take/);
  await assert.rejects(send("x".repeat(2_500_000)), /too long/);
  await pass(100);
  assert.equal(timers.size, 1);
});

test("odd parts and endless beginnings are let go, and letters still come", async (context) => {
  const { send, open, outcome, pass, broker } = postFor(context);
  const letters = open();
  await pass(100);
  const line = await lineOf(SECRET, "letter up");
  const give = async (part) => broker.inject(`${line.topic}/0/0`, await line.seal(part));
  const whole = { part: 0, of: 1, text: '["a",1]' };
  const odd = [{ part: 1 }, { of: 1e9 }, { text: 1 }, { text: "{" }, { text: "1" }, { id: 1 }];
  for (const change of odd) await give({ id: newSecret(), ...whole, ...change });
  const id = newSecret();
  await give({ id, part: 0, of: 2, text: '["a",' });
  for (let count = 0; count < 300; count++) await give({ id: newSecret(), ...whole, of: 2 });
  await give({ id, part: 1, of: 2, text: "1]" });
  await outcome(send("real"));
  assert.deepEqual(letters, [["her-phone", "real"]]);
});
