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
