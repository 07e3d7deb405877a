// A pupil's connection: its queue of unanswered requests, and views that arrive as changes.

import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "./modules.js";

function storage() {
  const items = new Map();
  return {
    getItem: (key) => items.get(key),
    setItem: (key, text) => items.set(key, text),
    removeItem: (key) => items.delete(key),
  };
}

class Socket {
  static OPEN = 1;
  readyState = 1;
  sent = [];
  constructor() {
    Socket.latest = this;
  }
  send(text) {
    if (text !== ".") this.sent.push(JSON.parse(text));
  }
  close() {
    this.readyState = 3;
  }
}

Object.assign(document, { body: { dataset: {} } });
Object.assign(globalThis, {
  location: { href: "http://127.0.0.1/join?code=AB" },
  WebSocket: Socket,
  addEventListener() {},
});
const { pupilsSocket } = await load("web/pupil/socket.js");

/** A device with empty storage. Each `open` is a load of the page. */
function device(context) {
  context.mock.timers.enable({ apis: ["setTimeout", "setInterval"] });
  Object.assign(globalThis, { localStorage: storage(), sessionStorage: storage() });
  return function open() {
    const heard = { views: [], waiting: [], judged: [] };
    const link = pupilsSocket({
      hello: () => ({ type: "Hello" }),
      onHello() {},
      onState() {},
      onView: (view) => heard.views.push(view),
      onWaiting: (count) => heard.waiting.push(count),
      onJudged: (reply) => heard.judged.push(reply),
    });
    const socket = Socket.latest;
    const reply = (message) => socket.onmessage({ data: JSON.stringify(message) });
    const greet = (hello) => {
      socket.onopen();
      reply({ id: "hello", ...hello });
    };
    return { ...link, ...heard, reply, greet, sent: () => socket.sent.slice(1) };
  };
}

const play = (text) => ({ type: "Play", game: "g", move: text });

test("changes are laid over the last view, and a whole view replaces it", (context) => {
  const page = device(context)();
  page.reply({ whole: true, seen: 1, view: { stage: "playing", turn: 1 } });
  page.reply({ whole: false, seen: 2, view: { turn: 2 } });
  page.reply({ whole: true, seen: 3, view: { stage: "closed" } });
  assert.deepEqual(page.views, [
    { stage: "playing", turn: 1 },
    { stage: "playing", turn: 2 },
    { stage: "closed" },
  ]);
});

test("answers given offline are sent in order after the greeting, marked as having waited", (context) => {
  const page = device(context)();
  page.answer(play("1+1=2"));
  page.answer(play("2+2=4"));
  page.greet();
  const sent = page.sent().map(({ request }) => [request.move, request.waited]);
  assert.deepEqual(sent, [
    ["1+1=2", true],
    ["2+2=4", true],
  ]);
  page.reply({ id: page.sent()[0].id, right: true });
  assert.deepEqual(page.waiting, [1, 2, 1]);
  assert.equal(page.judged.length, 1);
});

test("after a reload an answer is sent once more with the same id, until it is judged", (context) => {
  const open = device(context);
  const first = open();
  first.greet();
  first.answer(play("1+1=2"));
  const [{ id }] = first.sent();
  const second = open();
  second.greet();
  assert.deepEqual(
    second.sent().map((one) => one.id),
    [id],
  );
  second.reply({ id });
  const third = open();
  third.greet();
  assert.deepEqual(third.sent(), []);
});

test("a new tab sends a closed tab's answers, but not its other requests", (context) => {
  const open = device(context);
  const closed = open();
  closed.ask({ type: "NotMe" });
  closed.answer(play("1+1=2"));
  globalThis.sessionStorage = storage();
  const next = open();
  next.greet();
  assert.deepEqual(
    next.sent().map(({ request }) => request.type),
    ["Play"],
  );
});

test("an answer that the server couldn't store is sent again", (context) => {
  const page = device(context)();
  page.greet();
  page.answer(play("1+1=2"));
  const [{ id }] = page.sent();
  page.reply({ id, again: true });
  context.mock.timers.tick(2000);
  assert.deepEqual(
    page.sent().map((one) => one.id),
    [id, id],
  );
  assert.deepEqual(page.waiting, [1]);
});
