// Saves the static site's SQLite file in IndexedDB. Only the blocks that changed are written, so a
// move costs the same however big the file is. Each request to Python runs inside one IndexedDB
// transaction, which shuts out other tabs. It first copies in the blocks that other tabs have
// written, and SQLite sees those as another process's commits.

/** @import { FileSystem, Unsaved } from "./types.js" */

/** @typedef {{ number: number, stamp: number, bytes: Uint8Array }} Block */
/** @typedef {{ id: number, stamp: number, size: number }} State */

const FORMAT = 1;
const BLOCK = 8192;
const STORES = ["blocks", "state"];
/** Where SQLite's header has `user_version`. */
const SCHEMA_AT = 60;
/** Safari can leave a request to open unanswered. */
const OPENING_MS = 8000;

/**
 * @param {string} name
 * @returns {Promise<IDBDatabase>}
 */
const connect = (name) =>
  new Promise((resolve, reject) => {
    const opening = indexedDB.open(name, FORMAT);
    opening.onupgradeneeded = () => {
      opening.result
        .createObjectStore("blocks", { keyPath: "number" })
        .createIndex("stamp", "stamp");
      opening.result.createObjectStore("state");
    };
    opening.onsuccess = () => {
      opening.result.onversionchange = () => opening.result.close();
      resolve(opening.result);
    };
    opening.onerror = (event) => {
      event.preventDefault();
      reject(opening.error);
    };
    setTimeout(reject, OPENING_MS);
  });

/** @param {Uint8Array} header */
const schemaIn = (header) => new DataView(header.buffer).getUint32(SCHEMA_AT);

/**
 * @param {string} name
 * @param {FileSystem} files
 * @param {string} path
 */
export function databaseSaver(name, files, path) {
  files.writeFile(path, new Uint8Array());
  const file = files.open(path, "r+");
  /** @type {Set<number>} */
  const changed = new Set();
  /** @type {IDBDatabase | undefined} */
  let storage;
  /** The id tells this file from one that was begun after the browser's data was cleared. */
  let [id, stamp] = [Math.random(), 0];
  /** @type {Unsaved | null} Why this tab has stopped saving for good, if it has. */
  let stopped = null;

  const write = files.write;
  files.write = (stream, from, start, length, at, ...rest) => {
    const first = at ?? stream.position;
    if (stream.path === path && stream !== file) {
      const last = Math.floor((first + length - 1) / BLOCK);
      for (let number = Math.floor(first / BLOCK); number <= last; number += 1) changed.add(number);
    }
    return write(stream, from, start, length, at, ...rest);
  };

  /** @param {number} number */
  function block(number) {
    const bytes = new Uint8Array(BLOCK);
    return files.read(file, bytes, 0, BLOCK, number * BLOCK) ? bytes : null;
  }

  /**
   * @param {State} stored
   * @param {Block[]} blocks
   */
  function takeIn(stored, blocks) {
    const [ours, theirs] = [block(0), blocks.find(({ number }) => number === 0)];
    if (ours && theirs && schemaIn(theirs.bytes) !== schemaIn(ours)) {
      stopped = "site_newer";
      return;
    }
    files.truncate(path, stored.size);
    for (const { number, bytes } of blocks) {
      files.write(file, bytes, 0, Math.min(BLOCK, stored.size - number * BLOCK), number * BLOCK);
    }
    ({ id, stamp } = stored);
  }

  /**
   * @param {IDBTransaction} turn
   * @param {() => void} then
   */
  function catchUp(turn, then) {
    const asking = turn.objectStore("state").get("file");
    asking.onsuccess = () => {
      /** @type {State} */
      const stored = asking.result ?? { id, stamp: 0, size: 0 };
      const isAnother = stamp > 0 && (stored.id !== id || stored.stamp < stamp);
      if (isAnother || (stored.stamp !== stamp && changed.size)) stopped = "site_apart";
      if (stored.stamp === stamp || stopped) return then();
      const since = IDBKeyRange.lowerBound(stamp, true);
      const newer = turn.objectStore("blocks").index("stamp").getAll(since);
      newer.onsuccess = () => {
        try {
          takeIn(stored, newer.result);
        } catch {
          stopped = "site_damaged";
        }
        then();
      };
    };
  }

  /** @param {IDBTransaction} turn */
  function store(turn) {
    const [blocks, { size }] = [turn.objectStore("blocks"), files.stat(path)];
    for (const number of changed) {
      const bytes = block(number);
      if (bytes) blocks.put({ number, stamp: stamp + 1, bytes });
    }
    blocks.delete(IDBKeyRange.lowerBound(Math.ceil(size / BLOCK)));
    turn.objectStore("state").put({ id, stamp: stamp + 1, size }, "file");
  }

  /** @param {() => void} work */
  async function transact(work) {
    storage ??= await connect(name);
    const turn = storage.transaction(STORES, "readwrite", { durability: "strict" });
    await new Promise((resolve, reject) => {
      turn.onabort = () => reject(turn.error);
      turn.oncomplete = resolve;
      catchUp(turn, () => {
        work();
        try {
          if (changed.size && !stopped) store(turn);
        } catch (error) {
          reject(error);
          turn.abort();
        }
      });
    });
    if (changed.size && !stopped) stamp += 1;
    changed.clear();
  }

  /**
   * @param {() => void} work
   * @returns {Promise<Unsaved | null>}
   */
  async function attempt(work) {
    try {
      await transact(work);
      return null;
    } catch (error) {
      const kind = /** @type {DOMException | undefined} */ (error)?.name;
      if (kind === "QuotaExceededError") return "site_full";
      // A connection can be lost, as when an iPad has slept, and a new one then works.
      const wasOpen = Boolean(storage);
      storage?.close();
      storage = undefined;
      if (kind === "VersionError") stopped = "site_newer";
      else if (!wasOpen) stopped = "site_blocked";
      return "site_blocked";
    }
  }

  return {
    /**
     * Resolves once what `work` wrote is stored, or with why it can't be. `work` must not throw.
     * @param {() => void} work
     */
    async inTurn(work) {
      let done = false;
      const once = () => {
        if (!done) work();
        done = true;
      };
      let trouble = stopped ?? (await attempt(once));
      if (trouble === "site_blocked" && !stopped) trouble = await attempt(once);
      once();
      return stopped ?? trouble;
    },
    /**
     * Stop saving for good, including the work that is running now.
     * @param {Unsaved} why
     */
    stopSaving(why) {
      stopped = why;
    },
  };
}
