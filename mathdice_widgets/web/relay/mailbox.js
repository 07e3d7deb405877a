// Sealed letters that wait at the broker, one for each sender. The broker may lose, repeat or bring
// back old letters, so what they hold must be safe to take in twice and in any order.

import { inTurn } from "./broker.js";
import { isSecret, lineOf, newSecret, PIECE, pieces, topicOf } from "./seal.js";

/** @import { Broker } from "./broker.js" */
/** @import { Unchecked } from "./seal.js" */

/** Unless it is told otherwise, Mosquitto hands over only 1,000 messages at once. */
const MOST_PARTS = 900;
const MOST_HELD_PARTS = 6 * MOST_PARTS;
const MOST_REMEMBERED = 256;
/** How many parts may be on their way. */
const WINDOW = 32;
const [RETRY_MS, RETRIES] = [2000, 15];

/**
 * The newest letter on its way from each sender, which an older one must not overwrite.
 * @type {WeakMap<Broker, Map<string, Promise<void>>>}
 */
const posting = new WeakMap();

/**
 * Resolves when the broker has echoed the whole letter, or a newer one from the same sender. It
 * rejects if the letter is too long, or after 30 seconds with no progress.
 * @type {(broker: Broker, secret: string, purpose: string, sender: string, value: unknown) => Promise<void>}
 */
export function post(broker, secret, purpose, sender, value) {
  const newest = posting.get(broker) ?? new Map();
  posting.set(broker, newest);
  const slot = JSON.stringify([secret, purpose, sender]);

  async function send() {
    const texts = pieces(JSON.stringify([sender, value]));
    if (texts.length > MOST_PARTS) throw new RangeError("The letter is too long");
    const [line, own] = await Promise.all([
      lineOf(secret, `letter ${purpose}`),
      topicOf(secret, `sender ${JSON.stringify([purpose, sender])}`),
    ]);
    const [base, id] = [`${line.topic}/${own.split("/").at(-1)}`, newSecret()];
    const sealed = await Promise.all(
      texts.map((text, part) => line.seal({ id, part, of: texts.length, text })),
    );
    const isNewest = () => newest.get(slot) === posted;
    await leave(broker, base, sealed, isNewest);
    if (!isNewest()) await newest.get(slot);
  }
  const posted = send();
  newest.set(slot, posted);
  return posted;
}

/** @type {(broker: Broker, base: string, parts: string[], isWanted: () => boolean) => Promise<void>} */
const leave = (broker, base, parts, isWanted) =>
  new Promise((resolve, reject) => {
    const missing = new Set(parts.keys());
    const onTheirWay = new Set();
    let retries = 0;

    /** @param {Error} [error] */
    function finish(error) {
      clearInterval(retrying);
      for (const stop of stops) stop();
      if (error) reject(error);
      else resolve();
    }
    function publish() {
      if (!missing.size || !isWanted()) return finish();
      for (const part of [...missing].slice(0, WINDOW)) {
        if (!onTheirWay.has(part)) broker.publish(`${base}/${part}`, parts[part], { retain: true });
        onTheirWay.add(part);
      }
    }
    function again() {
      onTheirWay.clear();
      publish();
    }
    /** @type {(text: string, topic: string) => void} */
    function onEcho(text, topic) {
      const part = Number(topic.slice(base.length + 1));
      // The tail of an earlier, longer letter is cleared away.
      if (part >= parts.length && isWanted()) broker.publish(topic, "", { retain: true });
      if (parts[part] !== text || !missing.delete(part)) return;
      retries = 0;
      publish();
    }

    const stops = [broker.subscribe(`${base}/+`, onEcho), broker.onState(again)];
    const retrying = setInterval(
      () =>
        ++retries < RETRIES ? again() : finish(new Error("The broker didn't take the letter")),
      RETRY_MS,
    );
    publish();
  });

/**
 * Hears the letters that are waiting, and those that come later.
 * @type {(broker: Broker, secret: string, purpose: string, onLetter: (value: Unchecked, sender: string) => unknown) => () => void}
 */
export function collect(broker, secret, purpose, onLetter) {
  /**
   * The parts of letters that aren't whole yet. The one that was added to last comes last.
   * @type {Map<string, Map<number, string>>}
   */
  const partial = new Map();
  const delivered = new Set();
  let isStopped = false;
  let unsubscribe = () => {};

  /** @param {Unchecked} found */
  function hear(found) {
    const { id, part, of, text } = found ?? {};
    const isPlaced = [part, of].every(Number.isInteger) && part >= 0 && part < of;
    const isText = typeof text === "string" && text.length <= PIECE;
    if (isStopped || !isSecret(id) || !isPlaced || of > MOST_PARTS || !isText) return;
    const letter = `${id} ${of}`;
    if (delivered.has(letter)) return;
    const parts = (partial.get(letter) ?? new Map()).set(part, text);
    partial.delete(letter);
    if (parts.size < of) {
      partial.set(letter, parts);
      const held = () => [...partial.values()].reduce((sum, one) => sum + one.size, 0);
      while (partial.size > MOST_REMEMBERED || held() > MOST_HELD_PARTS)
        partial.delete([...partial.keys()][0]);
      return;
    }
    delivered.add(letter);
    if (delivered.size > MOST_REMEMBERED) delivered.delete([...delivered][0]);
    let sender, value;
    try {
      [sender, value] = JSON.parse(
        Array.from({ length: of }, (_, index) => parts.get(index)).join(""),
      );
    } catch {
      return;
    }
    if (typeof sender === "string") onLetter(value, sender);
  }

  lineOf(secret, `letter ${purpose}`).then(({ topic, unseal }) => {
    const onPart = inTurn(MOST_HELD_PARTS, async (text) => hear(await unseal(text)));
    if (!isStopped) unsubscribe = broker.subscribe(`${topic}/+/+`, onPart, { retained: true });
  });
  return () => {
    isStopped = true;
    unsubscribe();
  };
}
