// A connection to an MQTT broker that isn't trusted. It reconnects and subscribes again by itself.
//
// Only the packets are the library's. Its client has no limit on size, doesn't notice a dead socket,
// and holds back small packets after one that came in pieces.

import { mqtt_pkt_ctx } from "u8-mqtt-packet/esm/codec_bind.js";
import { mqtt_opts_v4 } from "u8-mqtt-packet/esm/codec_v4_client.js";

/** @typedef {ReturnType<typeof openBroker>} Broker */
/** @typedef {(text: string, topic: string) => unknown} OnMessage */
/** @typedef {"" | "unreachable" | "silent" | "password" | "refused" | "forbidden"} Trouble */

/** In bytes. Ours stay within this, as Mosquitto 2.0 holds up each larger one for 0.1 seconds. */
export const USUAL_PACKET = 4096;
/** A larger packet is skipped unread. */
export const LARGEST_PACKET = 65536;
const TICK_MS = 1000;
const QUIET_MS = 4000;
/** Waiting is counted in ticks, so that a page that was busy or asleep doesn't blame the broker. */
const ANSWER_TICKS = 5;
const OPENING_TICKS = 10;
/** A hidden page may tick only once a minute. */
const KEEP_ALIVE_S = 120;
const SPEAK_MS = 30_000;
const RECONNECT_MS = [250, 500, 1000, 2000, 4000];
const ASK_AGAIN_TICKS = [5, 20, 80, 300];
const MOST_UNSENT_BYTES = 8_000_000;
const [CONNACK, PUBLISH, SUBACK, PINGRESP] = [2, 3, 9, 13];

const codec = mqtt_pkt_ctx(4, mqtt_opts_v4);
const decoder = new TextDecoder();

/** @type {(steps: number[], index: number) => number} */
const step = (steps, index) => steps[Math.min(index, steps.length - 1)];

/** @type {(bytes: Uint8Array) => string} */
export const hex = (bytes) => [...bytes].map((one) => one.toString(16).padStart(2, "0")).join("");

/** @type {(filter: string, topic: string) => boolean} */
function matches(filter, topic) {
  if (!/[+#]/.test(filter)) return filter === topic;
  const [wanted, found] = [filter.split("/"), topic.split("/")];
  if (wanted.at(-1) === "#") wanted.pop();
  else if (wanted.length !== found.length) return false;
  return wanted.every((level, index) => level === "+" || level === found[index]);
}

/**
 * Cuts a stream of bytes into packets, and throws if it isn't MQTT.
 * @param {(first: number, body: Uint8Array) => void} onPacket
 */
function packetReader(onPacket) {
  /** @type {Uint8Array | null} */
  let body = null;
  let [first, length, digits, missing] = [-1, 0, 0, 0];
  return (/** @type {Uint8Array} */ bytes) => {
    for (let at = 0; at < bytes.length; ) {
      if (first < 0) {
        [first, length, digits] = [bytes[at++], 0, 0];
        continue;
      }
      if (missing) {
        const piece = bytes.subarray(at, at + missing);
        body?.set(piece, length - missing);
        at += piece.length;
        missing -= piece.length;
      } else {
        const digit = bytes[at++];
        if (digits === 4) throw new RangeError("A packet's length has too many digits");
        length += (digit & 127) * 128 ** digits++;
        if (digit & 128) continue;
        missing = length;
        body = length > LARGEST_PACKET ? null : new Uint8Array(length);
      }
      if (missing) continue;
      if (body) onPacket(first, body);
      first = -1;
    }
  };
}

/**
 * Lets `handle` work on one message at a time. While `most` of the usual size are waiting, more are
 * dropped, as the broker itself might drop them.
 * @type {(most: number, handle: OnMessage) => OnMessage}
 */
export function inTurn(most, handle) {
  /** @type {Promise<unknown>} */
  let last = Promise.resolve();
  let waiting = 0;
  return (text, topic) => {
    const weight = Math.ceil(text.length / USUAL_PACKET);
    if (waiting + weight > most) return;
    waiting += weight;
    last = last
      .then(() => handle(text, topic))
      .catch(report)
      .finally(() => {
        waiting -= weight;
      });
  };
}

/** A listener's fault is shown as uncaught, and stops nothing else. */
const report = (/** @type {unknown} */ error) =>
  queueMicrotask(() => {
    throw error;
  });

/** @param {string} address As in `wss://user:password@host:port/path`. */
export function openBroker(address) {
  const url = new URL(address);
  const [username, password] = [url.username, url.password].map(decodeURIComponent);
  url.username = url.password = "";
  /** @type {Set<{ filter: string, onMessage: OnMessage, asked: number, wait: number }>} */
  const subscriptions = new Set();
  /** @type {Set<(connected: boolean) => void>} */
  const listeners = new Set();
  /** @type {WebSocket | null} */
  let socket = null;
  /** @type {Trouble} */
  let trouble = "";
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let reconnecting;
  let [connected, failures, patience, heardAt, spokeAt, packets] = [false, 0, 0, 0, 0, 0];

  /** @type {(type: string, packet?: object) => boolean} */
  function send(type, packet) {
    if (socket?.readyState !== 1) return false;
    const bytes = codec.encode_pkt(type, { pkt_id: (packets++ % 65535) + 1, ...packet });
    if (bytes.length > LARGEST_PACKET) throw new RangeError("The message is too large to publish");
    if (type === "publish" && socket.bufferedAmount > MOST_UNSENT_BYTES) return false;
    socket.send(bytes);
    spokeAt = Date.now();
    return true;
  }

  const ask = (/** @type {string} */ filter) =>
    connected && send("subscribe", { topics: [filter] });

  function tell() {
    for (const listener of [...listeners]) Promise.resolve(connected).then(listener);
  }

  function hangUp() {
    const old = socket;
    [socket, connected, patience] = [null, false, 0];
    old?.close();
  }

  /** @param {Trouble} why */
  function drop(why) {
    const isNews = connected || why !== trouble;
    hangUp();
    trouble = why;
    // A whole school shouldn't come back in the same moment.
    reconnecting = setTimeout(open, step(RECONNECT_MS, failures++) * (1 - Math.random() / 2));
    if (isNews) tell();
  }

  /** @type {(first: number, body: Uint8Array) => void} */
  function hear(first, body) {
    const kind = first >> 4;
    if (!connected) {
      if (kind !== CONNACK) return drop("silent");
      const reason = Number(codec.decode_pkt(first, body).reason);
      if (reason !== 0) return drop([4, 5].includes(reason) ? "password" : "refused");
      [connected, trouble, patience] = [true, "", 0];
      for (const filter of new Set([...subscriptions].map((one) => one.filter))) ask(filter);
      return tell();
    }
    if (kind === PINGRESP) failures = 0;
    if (kind === SUBACK && !trouble && !codec.decode_pkt(first, body).answers[0]?.ok) {
      trouble = "forbidden";
      tell();
    }
    if (kind !== PUBLISH) return;
    const { topic, payload } = codec.decode_pkt(first, body);
    for (const { filter, onMessage } of [...subscriptions]) {
      try {
        if (payload.length && matches(filter, topic)) onMessage(decoder.decode(payload), topic);
      } catch (error) {
        report(error);
      }
    }
  }

  function open() {
    try {
      socket = new WebSocket(url.href, "mqtt");
    } catch {
      return drop("unreachable");
    }
    const own = socket;
    const read = packetReader((first, body) => {
      if (own !== socket) return;
      // Only a whole packet counts, or a false length would swallow all that follows it.
      [heardAt, patience] = [Date.now(), 0];
      hear(first, body);
    });
    let wasOpen = false;
    patience = OPENING_TICKS;
    own.binaryType = "arraybuffer";
    own.onopen = () => {
      wasOpen = true;
      const client_id = hex(crypto.getRandomValues(new Uint8Array(11)));
      const flags = { clean_start: true };
      send("connect", { client_id, username, password, flags, keep_alive: KEEP_ALIVE_S });
    };
    own.onmessage = ({ data }) => {
      try {
        if (typeof data !== "string") read(new Uint8Array(data));
      } catch {
        if (own === socket) drop("silent");
      }
    };
    own.onerror = own.onclose = () => own === socket && drop(wasOpen ? "silent" : "unreachable");
  }

  const ticking = setInterval(() => {
    if (patience && --patience === 0) return drop(socket?.readyState ? "silent" : "unreachable");
    if (!connected) return;
    const now = Date.now();
    // The clock may have been put back.
    const isQuiet = !patience && Math.abs(now - heardAt) >= QUIET_MS;
    if (isQuiet || Math.abs(now - spokeAt) >= SPEAK_MS) {
      send("pingreq");
      patience ||= ANSWER_TICKS;
    }
    for (const one of subscriptions) {
      if (--one.wait > 0) continue;
      one.wait = step(ASK_AGAIN_TICKS, ++one.asked);
      ask(one.filter);
    }
  }, TICK_MS);
  open();

  return {
    /**
     * Nothing is queued: with no connection this gives false, and the sender tries again.
     * @type {(topic: string, text: string, options?: { retain?: boolean }) => boolean}
     */
    publish: (topic, text, { retain = false } = {}) =>
      connected && send("publish", { topic, payload: text, retain }),
    /**
     * With `retained`, the broker is asked now and then for what it keeps, in case some was lost.
     * @type {(filter: string, onMessage: OnMessage, options?: { retained?: boolean }) => () => void}
     */
    subscribe(filter, onMessage, { retained = false } = {}) {
      const own = { filter, onMessage, asked: 0, wait: retained ? ASK_AGAIN_TICKS[0] : Infinity };
      subscriptions.add(own);
      ask(filter);
      return () => {
        if (!subscriptions.delete(own) || !connected) return;
        if (![...subscriptions].some((one) => one.filter === filter))
          send("unsubscribe", { topics: [filter] });
      };
    },
    /**
     * Hears of each change in `isConnected()` or `trouble()`.
     * @type {(listener: (connected: boolean) => void) => () => void}
     */
    onState(listener) {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
    isConnected: () => connected,
    /**
     * What last went wrong: no websocket opened, no broker answered on it, or the broker turned
     * down the password, the connection or a subscription.
     */
    trouble: () => trouble,
    close() {
      clearInterval(ticking);
      clearTimeout(reconnecting);
      if (connected) send("disconnect");
      hangUp();
    },
  };
}
