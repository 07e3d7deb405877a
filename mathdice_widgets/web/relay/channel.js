// A websocket's likeness between a device and the teacher's page, over a broker that may drop,
// repeat, reorder and forge. Each message arrives once and in order, or the socket closes.

import { inTurn } from "./broker.js";
import { isSecret, lineOf, newSecret, PIECE, pieces, sealTo, topicOf, unsealerOf } from "./seal.js";

/** @import { Broker } from "./broker.js" */
/** @import { RoomKey, Unchecked } from "./seal.js" */
/**
 * @typedef {object} Socket
 * @property {number} readyState As a WebSocket's: 0 opening, 1 open, 3 closed.
 * @property {(text: string) => void} send
 * @property {() => void} close
 * @property {(() => unknown) | null} onopen
 * @property {((event: { data: string }) => unknown) | null} onmessage
 * @property {(() => unknown) | null} onclose
 */
/** @typedef {{ n: number, text?: string, more?: boolean, end?: boolean }} Frame */

const [OPENING, OPEN, CLOSED] = [0, 1, 3];
const TICK_MS = 250;
/** These are in ticks. */
const [RESEND, SLOWEST_RESEND, QUIET, SILENT, LINGER] = [3, 6, 16, 60, 12];
/** How many frames may be on their way. */
const WINDOW = 32;
/** In characters: a message from a device, one from the teacher, and all that waits to be sent. */
export const LONGEST = { up: 256_000, down: 2_000_000, unsent: 4_000_000 };
export const MOST = { sockets: 256, offers: 128, unsentFrames: 4000 };

/**
 * One end of a socket. `join` starts it, once the two ends share a secret.
 * @param {Broker} broker
 * @param {"up" | "down"} way The way that it sends.
 * @param {{ onHeard?: () => void, onWaiting?: () => void, onEnd: () => void }} hooks
 */
function socketEnd(broker, way, { onHeard, onWaiting, onEnd }) {
  const back = way === "up" ? "down" : "up";
  /** @type {Frame[]} */
  const unacknowledged = [];
  /** @type {Map<number, Frame>} */
  const early = new Map();
  /** @type {Awaited<ReturnType<typeof lineOf>> | undefined} */
  let out;
  let unsubscribe = () => {};
  /** @type {Promise<unknown>} */
  let sending = Promise.resolve();
  let [numbered, sent, unsent, taken, owed, message] = [0, 0, 0, 0, 0, ""];
  let [turn, heardTurn, quiet, stuck, patience, lingered, sealing] = [0, 0, 0, 0, RESEND, 0, 0];
  let [hasEnded, tickedAt, probedAt] = [false, Date.now(), 0];

  /** @param {object} frame */
  function transmit(frame) {
    if (!out || !broker.isConnected() || sealing > 4 * WINDOW) return;
    const { topic, seal } = out;
    const sealed = seal({ ...frame, ack: taken, turn: ++turn });
    owed = 0;
    sealing += 1;
    sending = sending.then(async () => {
      broker.publish(topic, await sealed);
      sealing -= 1;
    });
  }

  function flush() {
    for (const frame of unacknowledged.slice(0, WINDOW)) {
      if (frame.n < sent) continue;
      sent = frame.n + 1;
      transmit(frame);
    }
  }

  function markClosed() {
    if (socket.readyState === CLOSED) return;
    socket.readyState = CLOSED;
    queueMicrotask(() => socket.onclose?.());
  }

  function end() {
    if (hasEnded) return;
    hasEnded = true;
    clearInterval(ticking);
    unsubscribe();
    markClosed();
    onEnd();
  }

  /** Ends at once, and tells the other end if it can. */
  function abort() {
    if (!hasEnded && socket.readyState !== OPENING) transmit({ abort: true });
    end();
  }

  /** @param {Frame} frame */
  function take({ text, more, end: isLast }) {
    if (isLast) {
      transmit({});
      return end();
    }
    if (typeof text !== "string" || text.length > PIECE) return abort();
    message += text;
    if (message.length > LONGEST[back]) return abort();
    if (more) return;
    const data = message;
    message = "";
    queueMicrotask(() => socket.onmessage?.({ data }));
  }

  /** @param {Unchecked} frame */
  function hear(frame) {
    if (hasEnded || ![frame?.turn, frame?.ack].every(Number.isSafeInteger)) return;
    // What is replayed is no sign of life, and gets no answer.
    const isFresh = frame.turn > heardTurn;
    if (isFresh) [heardTurn, quiet, probedAt] = [frame.turn, 0, 0];
    if (frame.abort) return end();
    if (socket.readyState === OPENING) onHeard?.();
    while (unacknowledged.length && unacknowledged[0].n < Math.min(frame.ack, sent)) {
      unsent -= unacknowledged.shift()?.text?.length ?? 0;
      [stuck, patience] = [0, RESEND];
    }
    const isNumbered = Number.isSafeInteger(frame.n);
    if (isNumbered && frame.n >= taken && frame.n < taken + WINDOW) early.set(frame.n, frame);
    const isRepeat = isNumbered && frame.n < taken;
    for (let next = early.get(taken); next && !hasEnded; next = early.get(taken)) {
      early.delete(taken++);
      owed += 1;
      if (socket.readyState === OPEN || next.end) take(next);
    }
    if (hasEnded) return;
    flush();
    if (owed >= WINDOW / 2 || (isFresh && (frame.probe || isRepeat))) transmit({});
    if (socket.readyState === CLOSED && !unacknowledged.length) end();
  }

  const ticking = setInterval(() => {
    // A hidden page's ticks are few, so each counts for more. But however long a page was busy or
    // asleep, the other end is asked before it is given up.
    const ticks = Math.min(Math.max(Math.floor((Date.now() - tickedAt) / TICK_MS), 1), QUIET);
    tickedAt = Date.now();
    quiet += ticks;
    if (quiet > SILENT || (socket.readyState === CLOSED && ++lingered > LINGER)) return abort();
    const shouldAsk = (quiet >= QUIET || !heardTurn) && quiet - probedAt >= RESEND;
    if (shouldAsk) probedAt = quiet;
    if (socket.readyState === OPENING) return shouldAsk && onWaiting?.();
    if (unacknowledged.length) stuck += 1;
    if (stuck >= patience) {
      [stuck, patience] = [0, Math.min(patience + 1, SLOWEST_RESEND)];
      unacknowledged.slice(0, WINDOW).forEach(transmit);
    }
    if (shouldAsk) transmit({ probe: true });
    else if (owed) transmit({});
  }, TICK_MS);

  /** @type {Socket} */
  const socket = {
    readyState: OPENING,
    onopen: null,
    onmessage: null,
    onclose: null,
    send(whole) {
      if (socket.readyState !== OPEN) return;
      unsent += whole.length;
      const isFull = unsent > LONGEST.unsent || unacknowledged.length >= MOST.unsentFrames;
      if (isFull || whole.length > LONGEST[way]) return abort();
      pieces(whole).forEach((text, index, all) => {
        unacknowledged.push({ n: numbered++, text, more: index < all.length - 1 });
      });
      flush();
    },
    close() {
      if (socket.readyState === OPENING) end();
      if (socket.readyState === CLOSED) return;
      // What was sent before still arrives.
      unacknowledged.push({ n: numbered++, end: true });
      flush();
      markClosed();
    },
  };

  return {
    socket,
    abort,
    /** @type {(secret: string, nonce: string) => Promise<void>} */
    async join(secret, nonce) {
      const [own, other] = await Promise.all([way, back].map((one) => lineOf(secret + nonce, one)));
      if (hasEnded) return;
      out = own;
      const onFrame = inTurn(4 * WINDOW, async (text) => hear(await other.unseal(text)));
      unsubscribe = broker.subscribe(other.topic, onFrame);
    },
    open() {
      if (socket.readyState !== OPENING) return;
      [socket.readyState, quiet, probedAt] = [OPEN, 0, 0];
      transmit({});
      queueMicrotask(() => socket.onopen?.());
    },
  };
}

/**
 * A device's socket to whoever has the private key. It closes if nobody answers in 15 seconds.
 * @type {(broker: Broker, publicKey: string) => Socket}
 */
export function dial(broker, publicKey) {
  const secret = newSecret();
  /** @type {(() => void)[]} */
  const stops = [];
  let call = () => {};
  function stopCalling() {
    call = () => {};
    for (const stop of stops.splice(0)) stop();
  }
  const { socket, join, open } = socketEnd(broker, "up", {
    onWaiting: () => call(),
    onEnd: stopCalling,
  });

  async function start() {
    const opening = await sealTo(publicKey, { secret });
    if (!opening) return socket.close();
    const [topic, offers] = await Promise.all([
      topicOf(publicKey, "open"),
      lineOf(secret, "offer"),
    ]);
    if (socket.readyState !== OPENING) return;
    const onOffer = inTurn(WINDOW, async (text) => {
      const nonce = (await offers.unseal(text))?.nonce;
      if (!isSecret(nonce) || !stops.length) return;
      stopCalling();
      await join(secret, nonce);
      open();
    });
    call = () => void broker.publish(topic, opening);
    stops.push(
      broker.subscribe(offers.topic, onOffer),
      broker.onState(() => call()),
    );
    call();
  }
  start();
  return socket;
}

/**
 * Gives `onSocket` an open socket for each device that dials. Stopping closes them all.
 * @type {(broker: Broker, roomKey: RoomKey, onSocket: (socket: Socket) => void) => () => void}
 */
export function listen(broker, roomKey, onSocket) {
  /**
   * By each device's secret, oldest first.
   * @type {Map<string, ReturnType<typeof socketEnd> & { opening: string, offer?: () => void }>}
   */
  const ends = new Map();
  let isStopped = false;
  let unsubscribe = () => {};
  const offered = () => [...ends.values()].filter(({ socket }) => socket.readyState === OPENING);

  /** @type {(secret: string, opening: string) => Promise<void>} */
  async function answer(secret, opening) {
    const waiting = offered();
    if (waiting.length >= MOST.offers) waiting[0].abort();
    const end = socketEnd(broker, "down", {
      // Only a frame under this nonce shows that the opening wasn't replayed.
      onHeard() {
        end.open();
        if (ends.size - offered().length > MOST.sockets) end.abort();
        else onSocket(end.socket);
      },
      onEnd: () => ends.delete(secret),
    });
    ends.set(secret, { ...end, opening });
    const nonce = newSecret();
    const [offers] = await Promise.all([lineOf(secret, "offer"), end.join(secret, nonce)]);
    const sealed = await offers.seal({ nonce });
    const offer = () => end.socket.readyState === OPENING && broker.publish(offers.topic, sealed);
    if (ends.has(secret)) ends.set(secret, { ...end, opening, offer });
    offer();
  }

  Promise.all([topicOf(roomKey.public, "open"), unsealerOf(roomKey)]).then(([topic, unseal]) => {
    if (isStopped) return;
    const onOpening = inTurn(MOST.offers, async (text) => {
      // A device repeats its opening until it is answered, and the repeats cost no key agreement.
      const known = [...ends.values()].find(({ opening }) => opening === text);
      if (known) return known.offer?.();
      const secret = (await unseal(text))?.secret;
      if (isSecret(secret) && !isStopped && !ends.has(secret)) await answer(secret, text);
    });
    unsubscribe = broker.subscribe(topic, onOpening);
  });
  return () => {
    isStopped = true;
    unsubscribe();
    for (const { socket } of [...ends.values()]) socket.close();
  };
}
