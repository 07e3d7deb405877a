// The websocket from a pupil's device to the server. It reconnects by itself, and resends every
// request that got no reply.

import { lastingMemory, memory } from "../core/dom.js";
import { carrier } from "./carrier.js";

/** @import { Answer, News, PupilAsk, PupilView, Sent, Socket } from "./types.js" */
/** @import { Draft, Hello, PlayOnDevice } from "../generated.js" */

const PING = ".";
const PING_MS = 1000;
/** A reply shows that the connection works, so pings are sent only after this long without one. */
const QUIET_MS = 1500;
const SILENT_MS = 3500;
const RECONNECT_MS = 400;
const OPENING_MS = 8000;
const RETRY_MS = 2000;

/**
 * The answers that haven't been judged. They are stored for the whole browser, so that another tab
 * can send them if this one is closed.
 * @returns {Sent[]}
 */
const keptAnswers = () => lastingMemory.get(`answers${carrier.scope}`) ?? [];
/** @param {Sent[]} answers */
const keepAnswers = (answers) =>
  lastingMemory.set(`answers${carrier.scope}`, answers.length ? answers : null);

/**
 * `hello()` gives the first request of each connection, and `onHello` hears its reply.
 * `onState(connected)` and `onView(view)` follow the connection and what Python shows.
 * `onWaiting(count)` follows the answers that nobody has judged, and `onJudged(reply)` hears of each
 * that was held up.
 * @param {object} listeners
 * @param {() => Hello | null} listeners.hello
 * @param {(reply: Answer) => unknown} listeners.onHello
 * @param {(connected: boolean) => void} listeners.onState
 * @param {(view: PupilView) => void} listeners.onView
 * @param {(count: number) => void} listeners.onWaiting
 * @param {(reply: Answer) => void} listeners.onJudged
 */
export function pupilsSocket({ hello, onHello, onState, onView, onWaiting, onJudged }) {
  const page = Math.random().toString(36).slice(2, 12);
  // A move keeps its id through a reload, so that Python counts it once.
  /** @type {Sent[]} */
  const kept = [...keptAnswers(), ...(memory.get(`unanswered${carrier.scope}`) ?? [])];
  /** @type {Map<string, { sent: Sent, resolve?: (reply: Answer) => void }>} */
  const unanswered = new Map(kept.map((sent) => [sent.id, { sent }]));
  /** @type {Socket | null} */
  let socket = null;
  /** @type {PupilView} */
  let view;
  let [greeted, heardAt, answeredAt, count, seen] = [false, 0, 0, 0, 0];

  /** @param {Sent} message */
  const send = (message) =>
    socket?.readyState === WebSocket.OPEN && socket.send(JSON.stringify(message));
  const waiting = () => [...unanswered.values()].map(({ sent }) => sent);
  const answers = () => waiting().filter((sent) => sent.isAnswer);
  function remember() {
    memory.set(`unanswered${carrier.scope}`, waiting());
    onWaiting(answers().length);
  }

  function drop() {
    const old = socket;
    [socket, greeted] = [null, false];
    old?.close();
    onState(false);
  }

  /** @param {News | Answer} message */
  function hear(message) {
    if (message.view) {
      view = message.whole ? message.view : { ...view, ...message.view };
      seen = message.seen;
      onView(view);
    } else if (message.id === "hello") {
      if (message.again) return drop();
      greeted = !message.refused;
      onHello(message);
      for (const sent of waiting()) {
        if (sent.isAnswer) sent.request.waited = true;
        if (greeted) send(sent);
        else if (!sent.isAnswer) unanswered.delete(sent.id);
      }
    } else {
      const { sent, resolve } = unanswered.get(message.id) ?? {};
      if (sent?.isAnswer && message.again) {
        // The teacher's disk is full or busy.
        sent.request.waited = true;
        return setTimeout(() => greeted && unanswered.has(sent.id) && send(sent), RETRY_MS);
      }
      resolve?.(message);
      unanswered.delete(message.id);
      if (sent?.isAnswer) {
        keepAnswers(keptAnswers().filter(({ id }) => id !== message.id));
        if (sent.request.waited || message.entry !== undefined) onJudged(message);
      }
      remember();
    }
  }

  function greet() {
    const request = hello();
    if (request && socket?.readyState === WebSocket.OPEN)
      carrier.greet(socket, { ...request, game: answers()[0]?.request.game });
  }

  function open() {
    const own = carrier.open();
    if (!own) return;
    socket = own;
    heardAt = performance.now() + OPENING_MS - SILENT_MS;
    own.onopen = () => {
      heardAt = performance.now();
      onState(true);
      greet();
    };
    own.onmessage = ({ data }) => {
      if (own !== socket) return;
      heardAt = performance.now();
      const message = data === PING ? null : JSON.parse(data);
      if (!message?.view) answeredAt = heardAt;
      if (message) hear(message);
    };
    own.onclose = () => own === socket && drop();
  }

  setInterval(() => {
    if (socket) return;
    carrier.isThere().then(
      (isThere) => isThere && !socket && open(),
      () => {},
    );
  }, RECONNECT_MS);

  let pingedAt = 0;
  function watch() {
    const now = performance.now();
    // A hidden page's timers are slow, so only a ping that went unanswered counts as silence.
    if (socket && now - heardAt > SILENT_MS && pingedAt > heardAt) return drop();
    if (now - answeredAt < QUIET_MS) return;
    if (socket?.readyState === WebSocket.OPEN) socket.send(PING);
    pingedAt = now;
  }
  setInterval(watch, PING_MS);
  document.addEventListener("visibilitychange", () => {
    if (document.hidden) return;
    // A tablet that has slept holds a socket that only looks open.
    const wokeAt = performance.now();
    if (socket?.readyState === WebSocket.OPEN) socket.send(PING);
    setTimeout(() => socket?.readyState === WebSocket.OPEN && heardAt < wokeAt && drop(), PING_MS);
  });
  addEventListener("offline", drop);
  open();

  /** @type {(request: Sent["request"], isAnswer: boolean) => Promise<Answer>} */
  const post = (request, isAnswer) =>
    new Promise((resolve) => {
      count += 1;
      const sent = { id: `${page}-${count}`, request, isAnswer };
      unanswered.set(sent.id, { sent, resolve });
      if (isAnswer) keepAnswers([...keptAnswers(), sent]);
      remember();
      if (greeted) send(sent);
    });

  /** @type {(request: Sent["request"]) => Promise<object>} */
  const ask = (request) => post(request, false);

  return {
    greet,
    /** Send a child's answer, which is kept until it has been judged. */
    answer: (/** @type {PlayOnDevice} */ request) => post({ ...request, seen }, true),
    /** Begin again on a new connection, for another room. */
    restart: drop,
    tell: (/** @type {Draft} */ request) => greeted && send({ id: "", request }),
    ask: /** @type {PupilAsk} */ (ask),
  };
}
