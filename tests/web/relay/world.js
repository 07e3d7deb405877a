// A clock that moves only when it is told to, and an MQTT broker in memory that can misbehave.
// The real broker.js talks to it, through a stand-in for WebSocket.

import { mqtt_pkt_ctx } from "u8-mqtt-packet/esm/codec_bind.js";
import { mqtt_opts_v4 } from "u8-mqtt-packet/esm/codec_v4_full.js";
import { openBroker } from "../../../mathdice_widgets/web/relay/broker.js";

export const ADDRESS = "wss://relay.example.org/mqtt";
const codec = mqtt_pkt_ctx(4, mqtt_opts_v4);
export const publishPacket = (topic, payload) => codec.encode_pkt("publish", { topic, payload });

function seeded(seed) {
  let state = seed * 7919 + 1;
  return () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
}

/** WebCrypto answers in the order that it was asked, and the clock waits for it. */
function stoppedClock(replace) {
  const timers = new Map();
  const work = {};
  let [now, ids, pending, last] = [0, 0, 0, Promise.resolve()];
  const names = ["importKey", "exportKey", "generateKey", "deriveBits", "digest"];
  for (const name of [...names, "encrypt", "decrypt"]) {
    const real = crypto.subtle[name].bind(crypto.subtle);
    replace(crypto.subtle, name, (...given) => {
      const kind = name === "deriveBits" ? given[0].name : name;
      work[kind] = (work[kind] ?? 0) + 1;
      pending += 1;
      const result = last.then(() => real(...given));
      last = result.catch(() => {}).then(() => pending--);
      return result;
    });
  }
  const start = (repeats) => (run, ms) => {
    timers.set(++ids, { run, at: now + ms, every: repeats && ms });
    return ids;
  };
  replace(globalThis, "setTimeout", start(false));
  replace(globalThis, "setInterval", start(true));
  for (const name of ["clearTimeout", "clearInterval"])
    replace(globalThis, name, (id) => timers.delete(id));
  replace(Date, "now", () => now);

  async function settle() {
    do {
      await last;
      await new Promise(setImmediate);
    } while (pending);
  }
  async function pass(ms) {
    const until = now + ms;
    for (;;) {
      await settle();
      const next = [...timers.values()].reduce((least, { at }) => Math.min(least, at), Infinity);
      if (next > until) break;
      now = next;
      for (const [id, timer] of [...timers]) {
        if (timer.at > now || !timers.has(id)) continue;
        if (timer.every) timer.at += timer.every;
        else timers.delete(id);
        timer.run();
      }
    }
    now = until;
  }
  async function until(isDone, seconds = 120) {
    for (let tenths = 0; !isDone(); tenths++) {
      if (tenths > seconds * 10) throw new Error(`Still not ${isDone} after ${seconds} s`);
      await pass(100);
    }
  }
  async function outcome(promise) {
    let isDone = false;
    const done = () => {
      isDone = true;
    };
    promise.then(done, done);
    await until(() => isDone);
    return promise;
  }
  return { pass, until, outcome, work, timers };
}

/** The chance of each fault, for each message that is passed on. */
export const BAD = {
  drop: 0.15,
  repeat: 0.15,
  delay: 0.2,
  alter: 0.1,
  replay: 0.15,
  rubbish: 0.1,
  huge: 0.01,
};

const RUBBISH = ["null", "{}", "....", "a.b.c.d.e", "eyJhbGciOiJub25lIn0..a.a.a", "\0\ufffd"];

function matches(filter, topic) {
  return new RegExp(`^${filter.replaceAll("+", "[^/]+").replace("#", ".*")}$`).test(topic);
}

/** All that the broker was sent, with what it can decode. */
export function legible({ bytes, seen }) {
  const parts = seen.flatMap(({ text }) => text.split("."));
  return Buffer.concat([...bytes, ...parts.map((one) => Buffer.from(one, "base64url"))]);
}

export function worldFor(context, { seed = 1, faults = {} } = {}) {
  function replace(owner, name, standIn) {
    const real = owner[name];
    owner[name] = standIn;
    context.after(() => {
      owner[name] = real;
    });
  }
  const random = seeded(seed);
  const pick = (list) => list[Math.floor(random() * list.length)];
  const broker = {
    faults,
    /** How often each fault has happened. */
    done: {},
    /** Every packet that it was sent, and the messages among them. */
    bytes: [],
    seen: [],
    logins: [],
    sockets: new Set(),
    retained: new Map(),
    isUp: true,
    refusal: 0,
    forbids: false,
    /** Only messages for which this holds are passed on. */
    passes: () => true,
    inject(topic, text) {
      for (const socket of broker.sockets)
        if ([...socket.filters].some((filter) => matches(filter, topic))) pass(socket, topic, text);
    },
    restart({ forget = false } = {}) {
      if (forget) broker.retained.clear();
      for (const socket of [...broker.sockets]) socket.close();
    },
  };

  function happens(fault) {
    const does = random() < (broker.faults[fault] ?? 0);
    if (does) broker.done[fault] = (broker.done[fault] ?? 0) + 1;
    return does;
  }

  function pass(socket, topic, text) {
    const give = (payload) => socket.give(publishPacket(topic, payload));
    if (happens("rubbish")) give(pick(RUBBISH));
    if (happens("huge")) give("x".repeat(200_000));
    if (happens("replay")) give(pick(broker.seen.filter((one) => one.topic === topic))?.text);
    if (happens("replay")) give(pick(broker.seen).text);
    if (happens("drop")) return;
    if (happens("alter")) {
      const at = text.length - 30 - Math.floor(random() * 200);
      return give(text.slice(0, at) + (text[at] === "A" ? "B" : "A") + text.slice(at + 1));
    }
    if (happens("repeat")) give(text);
    if (happens("delay")) setTimeout(() => give(text), 10 * Math.ceil(random() * 200));
    else give(text);
  }

  function serve(socket, packet) {
    const id = [packet.pkt_id >> 8, packet.pkt_id & 255];
    if (packet.type === "connect") {
      broker.logins.push({ ...packet, url: socket.url });
      socket.give([0x20, 2, 0, broker.refusal]);
    }
    if (packet.type === "pingreq") socket.give([0xd0, 0]);
    if (packet.type === "unsubscribe") socket.filters.delete(packet.topics[0]);
    if (packet.type === "subscribe") {
      socket.give([0x90, 3, ...id, broker.forbids ? 0x80 : 0]);
      const filter = packet.topics[0].topic;
      socket.filters.add(filter);
      for (const [topic, text] of broker.retained)
        if (matches(filter, topic)) pass(socket, topic, text);
    }
    if (packet.type !== "publish") return;
    const message = { topic: packet.topic, text: Buffer.from(packet.payload).toString(), socket };
    broker.seen.push(message);
    if (!broker.passes(message)) return;
    if (packet.retain) broker.retained.set(message.topic, message.text);
    if (message.text) broker.inject(message.topic, message.text);
    else broker.retained.delete(message.topic);
  }

  class FakeSocket {
    readyState = 0;
    bufferedAmount = 0;
    filters = new Set();
    /** As when a cable is pulled: it looks open, and carries nothing. */
    isDead = false;
    constructor(url) {
      this.url = url;
      setTimeout(() => {
        if (this.readyState || !broker.isUp) return this.close();
        this.readyState = 1;
        broker.sockets.add(this);
        this.onopen();
      }, 10);
    }
    send(bytes) {
      broker.bytes.push(Buffer.from(bytes));
      if (!this.isDead) setTimeout(() => serve(this, codec.decode_pkt(bytes)), 10);
    }
    /** A websocket's messages needn't end where packets do. */
    give(bytes) {
      const cut = Math.floor(random() * bytes.length);
      for (const piece of [bytes.slice(0, cut), bytes.slice(cut)])
        if (this.readyState === 1 && !this.isDead)
          this.onmessage({ data: new Uint8Array(piece).buffer });
    }
    close() {
      if (this.readyState === 3) return;
      this.readyState = 3;
      broker.sockets.delete(this);
      setTimeout(() => this.onclose(), 10);
    }
  }

  const clock = stoppedClock(replace);
  replace(globalThis, "WebSocket", FakeSocket);
  replace(Math, "random", random);
  return { ...clock, broker, random, replace, connect: (address = ADDRESS) => openBroker(address) };
}
