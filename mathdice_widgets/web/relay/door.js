// The way in for a device with no camera. The typed code is a slow hash of the room's public key, so
// it finds the teacher's page and also proves who answered.

import { hex, inTurn } from "./broker.js";
import { FORMAT, isPublicKey, lineOf, newRoomKey, sealTo, topicOf, unsealerOf } from "./seal.js";

/** @import { Broker } from "./broker.js" */
/** @typedef {{ key: string, code: string, ticket: string }} Entry What the room's link holds. */

/** As in classroom/codes.py. */
export const CODE_SIGNS = "34679CDFHJKMNPRTWXY";
export const DOOR_LENGTH = 10;
const ROUNDS = { code: 100_000, door: 600_000 };
const [KNOCK_MS, KNOCKS] = [750, 12];
const MOST_WAITING = 64;

/** @type {(text: string, use: keyof typeof ROUNDS) => Promise<string>} */
async function slowHash(text, use) {
  const [bytes, salt] = [text, `${FORMAT} ${use}`].map((one) => new TextEncoder().encode(one));
  const key = await crypto.subtle.importKey("raw", bytes, "PBKDF2", false, ["deriveBits"]);
  const how = { name: "PBKDF2", hash: "SHA-256", salt, iterations: ROUNDS[use] };
  return hex(new Uint8Array(await crypto.subtle.deriveBits(how, key, 256)));
}

/** @type {(typed: string) => string} */
const signsOf = (typed) =>
  typed
    .normalize("NFKC")
    .replace(/[^\p{L}\p{N}]/gu, "")
    .toUpperCase();

/**
 * Two groups of five signs, with a hyphen between them.
 * @type {(publicKey: string) => Promise<string>}
 */
export async function doorCode(publicKey) {
  const number = BigInt(`0x${await slowHash(publicKey, "code")}`);
  const base = BigInt(CODE_SIGNS.length);
  const signs = Array.from(
    { length: DOOR_LENGTH },
    (_, place) => CODE_SIGNS[Number((number / base ** BigInt(place)) % base)],
  ).join("");
  return `${signs.slice(0, DOOR_LENGTH / 2)}-${signs.slice(DOOR_LENGTH / 2)}`;
}

/** @type {(broker: Broker, entry: Entry) => () => void} */
export function answerKnocks(broker, { key, code, ticket }) {
  let isStopped = false;
  let unsubscribe = () => {};
  async function start() {
    const door = await slowHash(signsOf(await doorCode(key)), "door");
    const knocks = await lineOf(door, "knock");
    const onKnock = inTurn(MOST_WAITING, async (text) => {
      const from = (await knocks.unseal(text))?.from;
      // Sealed to the one who knocked, so that a code that is cracked later doesn't open it.
      const answer = await sealTo(from, { key, code, ticket });
      const topic = answer && (await topicOf(from, "answer"));
      if (topic && !isStopped) broker.publish(topic, answer);
    });
    if (!isStopped) unsubscribe = broker.subscribe(knocks.topic, onKnock);
  }
  start();
  return () => {
    isStopped = true;
    unsubscribe();
  };
}

/**
 * Gives null at once for what can't be a code, and after nine seconds if no room has it.
 * @type {(broker: Broker, typed: string) => Promise<Entry | null>}
 */
export async function knock(broker, typed) {
  const signs = signsOf(typed);
  if (!new RegExp(`^[${CODE_SIGNS}]{${DOOR_LENGTH}}$`).test(signs)) return null;
  const [door, own] = await Promise.all([slowHash(signs, "door"), newRoomKey()]);
  const [knocks, topic, unseal] = await Promise.all([
    lineOf(door, "knock"),
    topicOf(own.public, "answer"),
    unsealerOf(own),
  ]);
  const sealed = await knocks.seal({ from: own.public });
  return new Promise((resolve) => {
    let left = KNOCKS;
    /** @param {Entry | null} entry */
    function finish(entry) {
      left = 0;
      clearInterval(knocking);
      unsubscribe();
      resolve(entry);
    }
    const onAnswer = inTurn(MOST_WAITING, async (text) => {
      const { key, code, ticket } = (left && (await unseal(text))) || {};
      if (!isPublicKey(key) || typeof code !== "string" || typeof ticket !== "string") return;
      if (signsOf(await doorCode(key)) === signs) finish({ key, code, ticket });
    });
    const unsubscribe = broker.subscribe(topic, onAnswer);
    const call = () => (--left ? broker.publish(knocks.topic, sealed) : finish(null));
    const knocking = setInterval(call, KNOCK_MS);
    broker.publish(knocks.topic, sealed);
  });
}
