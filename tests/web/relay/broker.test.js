import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { inTurn, LARGEST_PACKET } from "../../../mathdice_widgets/web/relay/broker.js";
import { ADDRESS, publishPacket, worldFor } from "./world.js";

async function listening(context) {
  const world = worldFor(context);
  const client = world.connect();
  const heard = [];
  client.subscribe("a/+", (text) => heard.push(text));
  await world.pass(100);
  return { ...world, client, heard, socket: [...world.broker.sockets][0] };
}

test("the login goes in the first packet, and each connection has a new id", async (context) => {
  const { connect, broker, pass } = worldFor(context);
  connect("wss://school:p%40ss@relay.example.org/mqtt");
  await pass(100);
  broker.restart();
  await pass(1000);
  const [first, second] = broker.logins;
  assert.equal(first.url, ADDRESS);
  assert.ok(broker.bytes[0].toString().endsWith("\0\x06school\0\x04p@ss"));
  assert.equal(broker.bytes[0][9], 0b11000010, "a user, a password and a clean session");
  assert.notEqual(first.client_id, second.client_id);
});

test("a filter hears only its topics, until its last listener stops", async (context) => {
  const { client, heard, socket, pass } = await listening(context);
  const stop = client.subscribe("a/+", () => {});
  const stopOther = client.subscribe("b", () => {});
  stop();
  stopOther();
  await pass(100);
  assert.deepEqual([...socket.filters], ["a/+"]);
  for (const topic of ["a", "a/1", "a/1/2", "b/1"]) socket.give(publishPacket(topic, topic));
  assert.deepEqual(heard, ["a/1"]);
});

const MISHAPS = {
  restarts: ({ broker }) => broker.restart(),
  "goes dead without closing": ({ socket }) => Object.assign(socket, { isDead: true }),
  "sends a length that never ends": ({ socket }) => socket.give([0x30, 255, 255, 255, 255, 255]),
  "promises 200 MB": ({ socket }) => socket.give([0x30, 255, 255, 255, 100]),
};
for (const [name, happen] of Object.entries(MISHAPS)) {
  test(`messages come again after a broker ${name}`, async (context) => {
    const world = await listening(context);
    const states = [];
    world.client.onState((connected) => states.push(connected));
    happen(world);
    await world.pass(11_000);
    world.broker.inject("a/1", "hello");
    assert.deepEqual([states, world.heard], [[false, true], ["hello"]]);
  });
}

test("a packet that is too big is skipped, and the next is heard", async (context) => {
  const { broker, heard, socket } = await listening(context);
  for (const text of ["x".repeat(LARGEST_PACKET), "y".repeat(5000), "z"])
    broker.inject("a/1", text);
  assert.deepEqual(heard, ["y".repeat(5000), "z"]);
  assert.equal(socket.readyState, 1);
});

test("random bytes throw nothing, and the connection recovers", async (context) => {
  const { broker, heard, random, pass } = await listening(context);
  for (let round = 0; round < 300; round++) {
    const body = Array.from({ length: random() * 12 }, () => Math.floor(random() * 256));
    const length = round % 10 ? [body.length] : [];
    for (const socket of broker.sockets) socket.give([round % 256, ...length, ...body]);
    await pass(500);
  }
  await pass(20_000);
  broker.inject("a/1", "hello");
  assert.deepEqual(heard, ["hello"]);
});

test("a quiet connection is kept, and one that only listens still speaks", async (context) => {
  const { broker, pass } = await listening(context);
  await pass(300_000);
  const before = broker.bytes.length;
  for (let second = 0; second < 60; second++) {
    broker.inject("a/1", "news");
    await pass(1000);
  }
  assert.equal(broker.logins.length, 1);
  assert.ok(broker.bytes.length > before);
});

const TROUBLES = {
  unreachable: { isUp: false },
  password: { refusal: 5 },
  refused: { refusal: 3 },
  forbidden: { forbids: true },
};
for (const [trouble, setting] of Object.entries(TROUBLES)) {
  test(`the trouble "${trouble}" is named, and closing leaves nothing running`, async (context) => {
    const { connect, broker, pass, timers } = worldFor(context);
    Object.assign(broker, setting);
    const client = connect();
    client.subscribe("a", () => {});
    await pass(60_000);
    assert.equal(client.trouble(), trouble);
    assert.equal(client.publish("a", "text"), trouble === "forbidden");
    assert.ok(broker.logins.length < 30);
    client.close();
    await pass(100);
    assert.equal(timers.size, 0);
  });
}

test("of a flood, only so much waits its turn, however large each message is", async (context) => {
  const { pass } = worldFor(context);
  for (const [size, expected] of [
    [100, 32],
    [60_000, 2],
  ]) {
    let handled = 0;
    const hear = inTurn(32, () => handled++);
    for (let count = 0; count < 1000; count++) hear("x".repeat(size), "a");
    await pass(0);
    assert.equal(handled, expected);
    hear("later", "a");
    await pass(0);
    assert.equal(handled, expected + 1);
  }
});

test("each library's own licence is among the package's", () => {
  const read = (path) => readFileSync(new URL(`../../../${path}`, import.meta.url), "utf8");
  for (const [name, file] of Object.entries({ jose: "LICENSE.md", "u8-mqtt-packet": "LICENSE" })) {
    const ours = `mathdice_widgets/web/relay/${name}-LICENSE.txt`;
    assert.equal(read(ours), read(`node_modules/${name}/${file}`));
    assert.ok(read("pyproject.toml").includes(`"${ours}"`));
  }
});
