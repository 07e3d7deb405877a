// The static site's saving: what is stored when, and how two tabs share one database.

import assert from "node:assert/strict";
import { test } from "node:test";
import { IDBFactory, IDBKeyRange, IDBObjectStore } from "fake-indexeddb";
import { load } from "./modules.js";

const { databaseSaver } = await load("web/site/saving.js");
const [PATH, BLOCK, SCHEMA_BYTE] = ["/data/file", 8192, 63];

/** As much of Emscripten's file system as saving uses, holding one file. */
function fileSystem() {
  let bytes = new Uint8Array();
  const resize = (size) => {
    const old = bytes;
    bytes = new Uint8Array(size);
    bytes.set(old.subarray(0, size));
  };
  return {
    writeFile() {},
    open: (path) => ({ path, position: 0 }),
    stat: () => ({ size: bytes.length }),
    truncate: (_, size) => resize(size),
    read(_, into, start, length, at) {
      const found = bytes.subarray(at, at + length);
      into.set(found, start);
      return found.length;
    },
    write(_, from, start, length, at) {
      resize(Math.max(bytes.length, at + length));
      bytes.set(from.subarray(start, start + length), at);
    },
    byteAt: (at) => bytes[at],
  };
}

function emptyBrowser(context) {
  context.mock.timers.enable({ apis: ["setTimeout"] });
  Object.assign(globalThis, { indexedDB: new IDBFactory(), IDBKeyRange });
}

/** `add` adds one to a byte of the file, as a request would. Both resolve as `inTurn` does. */
function tab() {
  const files = fileSystem();
  const { inTurn } = databaseSaver("records", files, PATH);
  const bump = (at) =>
    files.write(files.open(PATH), Uint8Array.of((files.byteAt(at) ?? 0) + 1), 0, 1, at);
  return {
    byteAt: files.byteAt,
    add: (at) => inTurn(() => bump(at)),
    look: () => inTurn(() => {}),
  };
}

async function storedByte(at) {
  const fresh = tab();
  await fresh.look();
  return fresh.byteAt(at);
}

function fillTheDisk(context) {
  return context.mock.method(IDBObjectStore.prototype, "put", () => {
    throw new DOMException("", "QuotaExceededError");
  });
}

test("two tabs that write at once each build on the other's work", async (context) => {
  emptyBrowser(context);
  const [one, other] = [tab(), tab()];
  for (let round = 0; round < 3; round += 1)
    assert.deepEqual(await Promise.all([one.add(100), other.add(100)]), [null, null]);
  assert.equal(await storedByte(100), 6);
});

test("a change stores only its own block", async (context) => {
  emptyBrowser(context);
  const page = tab();
  for (const block of [0, 1, 2]) await page.add(block * BLOCK + 100);
  const put = context.mock.method(IDBObjectStore.prototype, "put");
  await page.add(BLOCK + 100);
  const stored = put.mock.calls.flatMap((call) => call.arguments[0].number ?? []);
  assert.deepEqual(stored, [1]);
  assert.equal(await storedByte(BLOCK + 100), 2);
});

test("a move that found no room is played once, and stored when there is room", async (context) => {
  emptyBrowser(context);
  const page = tab();
  const full = fillTheDisk(context);
  assert.equal(await page.add(100), "site_full");
  full.mock.restore();
  assert.equal(await page.look(), null);
  assert.equal(await storedByte(100), 1);
});

test("a tab with unsaved moves never overwrites what another has stored since", async (context) => {
  emptyBrowser(context);
  const [behind, ahead] = [tab(), tab()];
  const full = fillTheDisk(context);
  await behind.add(100);
  full.mock.restore();
  await ahead.add(200);
  assert.equal(await behind.add(100), "site_apart");
  assert.equal(behind.byteAt(100), 2);
  assert.deepEqual([await storedByte(100), await storedByte(200)], [0, 1]);
});

test("a tab stops saving when another has upgraded the database", async (context) => {
  emptyBrowser(context);
  const [older, newer] = [tab(), tab()];
  await older.add(100);
  await newer.add(SCHEMA_BYTE);
  assert.equal(await older.add(100), "site_newer");
  assert.equal(await storedByte(100), 1);
});
