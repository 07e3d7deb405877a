import assert from "node:assert/strict";
import { test } from "node:test";
import { USUAL_PACKET } from "../../../mathdice_widgets/web/relay/broker.js";
import { dial, LONGEST, listen, MOST } from "../../../mathdice_widgets/web/relay/channel.js";
import * as sealing from "../../../mathdice_widgets/web/relay/seal.js";
import { BAD, legible, worldFor } from "./world.js";

const { lineOf, newRoomKey, newSecret, PIECE, seal, sealTo, topicOf } = sealing;

function recorded(socket) {
  const end = Object.assign(socket, { heard: [], closings: 0 });
  socket.onmessage = ({ data }) => end.heard.push(data);
  socket.onclose = () => end.closings++;
  return end;
}

async function roomFor(context, options) {
  const world = worldFor(context, options);
  world.replace(MOST, "offers", options?.offers ?? MOST.offers);
  const key = await newRoomKey();
  const [teacher, sockets] = [world.connect(), []];
  const stop = listen(teacher, key, (socket) => sockets.push(recorded(socket)));
  async function join() {
    const count = sockets.length;
    const device = recorded(dial(world.connect(), key.public));
    await world.until(() => sockets.length > count);
    return [device, sockets.at(-1)];
  }
  /** A device that has the link, and writes its own frames. */
  async function joinByHand() {
    const [client, secret] = [world.connect(), newSecret()];
    const offers = await lineOf(secret, "offer");
    let offer;
    client.subscribe(offers.topic, (text) => {
      offer = text;
    });
    await world.until(client.isConnected);
    client.publish(await topicOf(key.public, "open"), await sealTo(key.public, { secret }));
    await world.until(() => offer);
    const shared = secret + (await offers.unseal(offer)).nonce;
    const up = await lineOf(shared, "up");
    let turn = 0;
    const write = async (frame) =>
      client.publish(up.topic, await up.seal({ ack: 0, turn: ++turn, ...frame }));
    await write({});
    await world.pass(100);
    return { write, secret, shared, socket: sockets.at(-1) };
  }
  await world.pass(100);
  return { ...world, key, teacher, sockets, stop, join, joinByHand };
}

for (const seed of [1, 2, 3]) {
  test(`a bad broker loses, repeats and reorders nothing (seed ${seed})`, async (context) => {
    const { join, broker, pass, until, random } = await roomFor(context, { seed, faults: BAD });
    const pairs = [await join(), await join(), await join()];
    const ends = pairs.flatMap((pair) => [pair, [...pair].reverse()]);
    const said = ends.map(() => []);
    for (let round = 0; round < 20; round++) {
      ends.forEach(([from], index) => {
        const text = `${index} ${round} ${'"é🎲'.repeat(random() < 0.1 ? 2000 : 1)}`;
        said[index].push(text);
        from.send(text);
      });
      if (round % 8 === 7) broker.restart({ forget: true });
      await pass(400);
    }
    await until(() => ends.every(([, to]) => to.heard.length >= 20));
    await pass(3000);
    assert.deepEqual(
      ends.map(([, to]) => to.heard),
      said,
    );
    assert.deepEqual(Object.keys(broker.done).sort(), Object.keys(BAD).sort());
  });
}

test("the broker sees nothing that is said, no key, and only small packets", async (context) => {
  const { join, broker, key, pass } = await roomFor(context);
  const [device, socket] = await join();
  const words = ["Maximiliane", "7 × 8 = 56", "Year 4 Otters", "K7M3P-ticket"];
  for (const text of [...words, words.join('"').repeat(3000)]) {
    device.send(text);
    socket.send(text);
  }
  await pass(2000);
  assert.deepEqual([device.heard.length, socket.heard.length], [5, 5]);
  const all = legible(broker);
  for (const secret of [...words, key.public.slice(0, 43), key.private])
    assert.ok(!all.includes(secret), secret);
  for (const { topic } of broker.seen) assert.match(topic, /^mathdice\/1\/[\da-f]{32}$/);
  assert.ok(broker.bytes.every(({ length }) => length <= USUAL_PACKET));
  assert.equal(broker.retained.size, 0);
});

test("a classmate with the link can't read or forge a child's messages", async (context) => {
  const { join, joinByHand, broker, key, pass } = await roomFor(context);
  const [device, socket] = await join();
  device.send("mine");
  socket.send("yours");
  await pass(500);
  const theirs = [...broker.seen];
  const { secret, shared } = await joinByHand();
  for (const known of [key.public, secret, shared]) {
    for (const purpose of ["open", "offer", "up", "down"]) {
      const line = await lineOf(known, purpose);
      const forged = await line.seal({ n: 1, text: "forged", ack: 0, turn: 99 });
      for (const { topic, text } of theirs) {
        assert.equal(await line.unseal(text), null);
        broker.inject(topic, forged);
      }
      await pass(0);
    }
  }
  // Nor can a message be sent back to where it came from.
  for (const { topic } of theirs) for (const { text } of theirs) broker.inject(topic, text);
  await pass(500);
  device.send("still mine");
  await pass(500);
  assert.deepEqual([socket.heard, device.heard], [["mine", "still mine"], ["yours"]]);
});

test("with only the link, nobody can answer as the teacher", async (context) => {
  const { connect, broker, pass } = worldFor(context);
  const [key, own] = [await newRoomKey(), await newRoomKey()];
  listen(connect(), own, () => assert.fail("The wrong key opened a socket"));
  const device = recorded(dial(connect(), key.public));
  device.onopen = () => assert.fail("The device believed it");
  await pass(200);
  broker.inject(await topicOf(own.public, "open"), broker.seen[0].text);
  const offer = { nonce: newSecret() };
  const offers = [await seal(key.public, "offer", offer), await sealTo(key.public, offer)];
  for (const { filters } of broker.sockets)
    for (const topic of filters) for (const text of offers) broker.inject(topic, text);
  await pass(16_000);
  assert.deepEqual([device.readyState, device.closings], [3, 1]);
});

test("a whole recorded visit, played again, opens nothing", async (context) => {
  const { join, broker, sockets, pass } = await roomFor(context);
  const [device, socket] = await join();
  device.send("56");
  device.close();
  await pass(1000);
  for (const { topic, text } of [...broker.seen]) {
    broker.inject(topic, text);
    await pass(100);
  }
  assert.deepEqual([sockets.length, socket.heard, socket.closings], [1, ["56"], 1]);
});

test("of two teacher's pages, only one gets the device", async (context) => {
  const { join, connect, key, sockets, pass } = await roomFor(context);
  listen(connect(), key, (socket) => sockets.push(recorded(socket)));
  await pass(100);
  const [device, socket] = await join();
  device.send("56");
  await pass(30_000);
  assert.deepEqual([sockets.length, socket.heard], [1, ["56"]]);
});

test("a quiet socket stays open, and replays don't keep a lost one open", async (context) => {
  const { join, broker, pass } = await roomFor(context);
  const ends = await join();
  await pass(60_000);
  assert.deepEqual(
    ends.map((end) => end.readyState),
    [1, 1],
  );
  const recording = broker.seen.slice(-6);
  broker.passes = () => false;
  for (let second = 0; second < 16; second++) {
    for (const { topic, text } of recording) broker.inject(topic, text);
    await pass(1000);
  }
  assert.deepEqual(
    ends.map((end) => end.closings),
    [1, 1],
  );
});

test("a device dials again after the teacher's page was away for a minute", async (context) => {
  const { join, teacher, connect, key, sockets, pass } = await roomFor(context);
  const [device] = await join();
  teacher.close();
  await pass(60_000);
  assert.equal(device.closings, 1);
  const again = recorded(dial(connect(), key.public));
  again.onopen = () => again.send("56");
  await pass(3000);
  listen(connect(), key, (socket) => sockets.push(recorded(socket)));
  await pass(1500);
  assert.deepEqual(sockets[1].heard, ["56"]);
});

test("stopping delivers the last words, and leaves nothing behind", async (context) => {
  const { join, broker, stop, pass, timers } = await roomFor(context);
  const [device, socket] = await join();
  broker.passes = () => false;
  socket.send("goodbye");
  stop();
  await pass(100);
  broker.passes = () => true;
  await pass(2000);
  assert.deepEqual([device.heard, device.closings, socket.closings], [["goodbye"], 1, 1]);
  assert.ok([...broker.sockets].every(({ filters }) => filters.size === 0));
  assert.equal(timers.size, broker.sockets.size);
});

test("a link with a broken key closes at once", async (context) => {
  const { connect, pass } = worldFor(context);
  const device = recorded(dial(connect(), "cut-short"));
  await pass(0);
  assert.equal(device.closings, 1);
});

test("a message with no end closes that socket, and odd frames do nothing", async (context) => {
  const { join, joinByHand, pass } = await roomFor(context);
  const [device, other] = await join();
  const { write, socket } = await joinByHand();
  for (const n of [-1, 0.5, "0", 1e9, null]) await write({ n, text: "odd", ack: 1e9 });
  await write({ n: 0, text: "odd", turn: "1" });
  await pass(100);
  assert.equal(socket.readyState, 1);
  for (let n = 0; n <= LONGEST.up / PIECE; n++) {
    await write({ n, text: "x".repeat(PIECE), more: true });
    await pass(10);
  }
  device.send("56");
  await pass(100);
  assert.deepEqual([socket.heard, socket.closings, other.heard], [[], 1, ["56"]]);
});

test("a device that takes nothing in is closed before much piles up", async (context) => {
  const { joinByHand } = await roomFor(context);
  for (const size of [1, 500_000]) {
    const { socket } = await joinByHand();
    let sent = 0;
    for (; socket.readyState === 1 && sent < 10_000; sent++) socket.send("x".repeat(size));
    assert.equal(sent, Math.min(MOST.unsentFrames, LONGEST.unsent / size) + 1);
  }
});

test("a flood costs bounded work and memory, and the class goes on", async (context) => {
  const { join, broker, key, pass, work, timers, sockets } = await roomFor(context, { offers: 16 });
  const [device, socket] = await join();
  const topic = await topicOf(key.public, "open");
  const openings = [];
  for (let count = 0; count < 2 * MOST.offers; count++)
    openings.push(await sealTo(key.public, { secret: newSecret() }));
  const [before, running] = [{ ...work }, timers.size];
  const frame = broker.seen.at(-1);
  for (let count = 0; count < 1000; count++) {
    broker.inject(topic, openings[count % openings.length]);
    broker.inject(frame.topic, frame.text);
  }
  await pass(100);
  assert.equal(work.ECDH - before.ECDH, MOST.offers);
  assert.ok(work.decrypt - before.decrypt < 200);
  for (const opening of openings.slice(MOST.offers)) broker.inject(topic, opening);
  await pass(100);
  assert.equal(timers.size - running, MOST.offers);
  device.send("56");
  await join();
  assert.deepEqual([socket.heard, sockets.length], [["56"], 2]);
});

test("a room takes only so many sockets, and frees the place of one that goes", async (context) => {
  const { connect, join, key, sockets, pass, replace } = await roomFor(context);
  replace(MOST, "sockets", 4);
  const devices = Array.from({ length: 6 }, () => dial(connect(), key.public));
  await pass(2000);
  assert.deepEqual(
    devices.map(({ readyState }) => readyState),
    [1, 1, 1, 1, 3, 3],
  );
  devices[0].close();
  await join();
  assert.equal(sockets.length, 5);
});

test("pages that tick once a minute stay joined, and still notice a loss", async (context) => {
  const { join, broker, pass, timers } = await roomFor(context);
  const [device, socket] = await join();
  for (const timer of timers.values()) timer.every &&= 60_000;
  await pass(600_000);
  device.send("56");
  await pass(100);
  assert.deepEqual(socket.heard, ["56"]);
  broker.passes = () => false;
  await pass(300_000);
  assert.equal(socket.closings, 1);
});
