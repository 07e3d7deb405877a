import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "./modules.js";

const { hashFor, readLink } = await load("web/join/link.js");
const room = { key: "a-_9".repeat(22).slice(0, 86), code: "C4DF7", ticket: "x-Y_1" };
const hash = hashFor("de", room);

test("a link gives back its room, even with what a mail or a chat does to it", () => {
  for (const sent of [hash, `${hash}).`, `${hash}/?utm=1`, hash.replaceAll("/", "%2F")])
    assert.deepEqual(readLink(sent), { language: "de", room });
});

test("a link that is cut anywhere before its ticket is said to be cut", () => {
  for (let length = 2; length <= hash.lastIndexOf("/"); length++)
    assert.equal(readLink(hash.slice(0, length)).fault, "link_cut");
  assert.equal(readLink(hash.replace("a-_9", "")).fault, "link_cut");
});

test("a later version's link is told apart, and no link is no fault", () => {
  assert.deepEqual(readLink("#12/fr/anything"), { language: "fr", fault: "link_newer" });
  assert.deepEqual([readLink(""), readLink("#")], [{}, {}]);
});

test("each room is told a secret of its own, and keeps its own waiting answers", async (context) => {
  context.mock.timers.enable({ apis: ["setInterval", "setTimeout"] });
  globalThis.WebSocket = class {};
  const { relayed } = await load("web/join/relayed.js");
  const secret = "0123456789abcdef".repeat(2);
  async function toldTo(key) {
    const carrier = relayed({ broker: "ws://127.0.0.1:1" }, { room: { ...room, key } });
    let sent;
    await carrier.greet({ send: (text) => (sent = text) }, { secret });
    assert.ok(!sent.includes(secret));
    return [JSON.parse(sent).request.secret, carrier.scope];
  }
  const [own, again, other] = await Promise.all([room.key, room.key, "b".repeat(86)].map(toldTo));
  assert.deepEqual(own, again);
  assert.ok(own.every((part, index) => part !== other[index]));
});
