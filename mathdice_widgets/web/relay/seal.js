// Secrets, and what is sealed with them: compact JWE (RFC 7516), with keys and topics from HKDF.

import { encode } from "jose/base64url";
import { compactDecrypt } from "jose/jwe/compact/decrypt";
import { CompactEncrypt } from "jose/jwe/compact/encrypt";
import { hex } from "./broker.js";

/** @typedef {{ public: string, private: string }} RoomKey */
/**
 * What comes from another device, and must be checked before it is used.
 * @typedef {ReturnType<typeof JSON.parse>} Unchecked
 */

/** The format's version is in every topic and key. */
export const FORMAT = "mathdice/1";
/** In bytes of JSON. With its frame around it and sealed, a piece fits in `USUAL_PACKET`. */
export const PIECE = 2700;
const CURVE = { name: "ECDH", namedCurve: "P-256" };
const CIPHER = "A256GCM";
const SIZES = [256, 512, 1024, 2048];
const LARGEST_SIZE = 2816;

const utf8 = (/** @type {string} */ text) => new TextEncoder().encode(text);

export const newSecret = () => encode(crypto.getRandomValues(new Uint8Array(16)));

/** @type {(value: unknown) => boolean} */
export const isSecret = (value) => typeof value === "string" && /^[\w-]{22}$/.test(value);

/** The most bytes that JSON needs for one unit of UTF-16. */
function bytesOf(/** @type {number} */ unit) {
  if (unit < 0x20 || (unit >= 0xd800 && unit < 0xe000)) return 6;
  if (unit < 0x80) return unit === 0x22 || unit === 0x5c ? 2 : 1;
  return unit < 0x800 ? 2 : 3;
}

/** @type {(text: string) => string[]} */
export function pieces(text) {
  const starts = [0];
  for (let at = 0, size = 0; at < text.length; at++) {
    const bytes = bytesOf(text.charCodeAt(at));
    size += bytes;
    if (size <= PIECE) continue;
    starts.push(at);
    size = bytes;
  }
  return starts.map((start, index) => text.slice(start, starts[index + 1]));
}

/** @type {(secret: string, use: string, purpose: string, bits: number) => Promise<ArrayBuffer>} */
async function derive(secret, use, purpose, bits) {
  // A missing secret must never become a key that everybody has.
  if (typeof secret !== "string" || secret.length < 16) throw new TypeError("That is no secret");
  const key = await crypto.subtle.importKey("raw", utf8(secret), "HKDF", false, ["deriveBits"]);
  const [salt, info] = [utf8(FORMAT), utf8(`${use} ${purpose}`)];
  return crypto.subtle.deriveBits({ name: "HKDF", hash: "SHA-256", salt, info }, key, bits);
}

/** @type {(secret: string, purpose: string) => Promise<string>} */
export const topicOf = async (secret, purpose) =>
  `${FORMAT}/${hex(new Uint8Array(await derive(secret, "topic", purpose, 128)))}`;

/** JSON, with spaces after it up to the next step in size. */
function padded(/** @type {unknown} */ value) {
  const bytes = utf8(JSON.stringify(value));
  const size =
    SIZES.find((one) => one >= bytes.length) ??
    Math.ceil(bytes.length / LARGEST_SIZE) * LARGEST_SIZE;
  const whole = new Uint8Array(size).fill(32);
  whole.set(bytes);
  return whole;
}

/** @type {(alg: string, key: CryptoKey, value: unknown) => Promise<string>} */
const encrypt = (alg, key, value) =>
  new CompactEncrypt(padded(value)).setProtectedHeader({ alg, enc: CIPHER }).encrypt(key);

/** @type {(alg: string, key: CryptoKey, text: string) => Promise<Unchecked>} */
async function decrypt(alg, key, text) {
  try {
    const { plaintext } = await compactDecrypt(text, key, {
      keyManagementAlgorithms: [alg],
      contentEncryptionAlgorithms: [CIPHER],
      maxDecompressedLength: 0,
    });
    return JSON.parse(new TextDecoder().decode(plaintext));
  } catch {
    return null;
  }
}

/**
 * The topic and key that a secret has for one purpose. No other purpose opens what it seals.
 * @param {string} secret
 * @param {string} purpose
 */
export async function lineOf(secret, purpose) {
  const [topic, bits] = await Promise.all([
    topicOf(secret, purpose),
    derive(secret, "key", purpose, 256),
  ]);
  const key = await crypto.subtle.importKey("raw", bits, "AES-GCM", false, ["encrypt", "decrypt"]);
  return {
    topic,
    seal: (/** @type {unknown} */ value) => encrypt("dir", key, value),
    unseal: (/** @type {string} */ text) => decrypt("dir", key, text),
  };
}

/** @type {(secret: string, purpose: string, value: unknown) => Promise<string>} */
export const seal = async (secret, purpose, value) => (await lineOf(secret, purpose)).seal(value);

/** @type {(secret: string, purpose: string, text: string) => Promise<Unchecked>} */
export const unseal = async (secret, purpose, text) => (await lineOf(secret, purpose)).unseal(text);

/**
 * The public key is the point's x and y, and the private key is d, as a JWK writes them.
 * @returns {Promise<RoomKey>}
 */
export async function newRoomKey() {
  const { privateKey } = await crypto.subtle.generateKey(CURVE, true, ["deriveBits"]);
  const { x, y, d } = await crypto.subtle.exportKey("jwk", privateKey);
  return { public: `${x}${y}`, private: `${d}` };
}

/** @type {(value: unknown) => boolean} */
export const isPublicKey = (value) => typeof value === "string" && /^[\w-]{86}$/.test(value);

/** @type {(point: string, d?: string) => Promise<CryptoKey>} */
async function importPoint(point, d) {
  const [x, y] = [point.slice(0, 43), point.slice(43)];
  const jwk = { kty: "EC", crv: CURVE.namedCurve, x, y, ...(d && { d }) };
  return crypto.subtle.importKey("jwk", jwk, CURVE, false, d ? ["deriveBits"] : []);
}

/**
 * Seals for whoever has the private key. It gives null if `publicKey` is no key.
 * @type {(publicKey: string, value: unknown) => Promise<string | null>}
 */
export async function sealTo(publicKey, value) {
  const key = isPublicKey(publicKey) && (await importPoint(publicKey).catch(() => null));
  return key ? encrypt("ECDH-ES", key, value) : null;
}

/** @type {(pair: RoomKey) => Promise<(text: string) => Promise<Unchecked>>} */
export async function unsealerOf(pair) {
  const key = await importPoint(pair.public, pair.private);
  return (text) => decrypt("ECDH-ES", key, text);
}
