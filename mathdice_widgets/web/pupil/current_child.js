// Tracks which child is using this device, and forgets their language and reading aloud when
// another child signs in.

import { lastingMemory, memory } from "../core/dom.js";
import { carrier } from "./carrier.js";

/** @import { RoomCode } from "./types.js" */
/** @import { Hello, Supports } from "../generated.js" */

export function deviceSecret() {
  const random = crypto.getRandomValues(new Uint32Array(4));
  /** @type {string} */
  const secret =
    lastingMemory.get("secret") ??
    [...random].map((part) => part.toString(16).padStart(8, "0")).join("");
  lastingMemory.set("secret", secret);
  return secret;
}

/**
 * Forget the last child's settings, and return whether there was such a child. Settings that were
 * chosen before anybody signed in stay, for whoever signs in next.
 */
export function forgetChild() {
  if (!lastingMemory.get("child")) return false;
  for (const name of ["child", "language", "given"]) lastingMemory.set(name, null);
  for (const name of ["reading", "reading for"]) memory.set(name, null);
  return true;
}

/** @param {Supports | null} own Null while nobody is signed in. */
export function followChild(own) {
  if (own?.who !== lastingMemory.get("child")) forgetChild();
  if (!own) return;
  // A child's own language replaces what was last chosen on this device, but only once.
  if (own.language && own.language !== lastingMemory.get("given"))
    lastingMemory.set("language", null);
  lastingMemory.set("given", own.language);
  lastingMemory.set("child", own.who);
}

/**
 * Whether this device is still signed in to a room. With no connection, it never resolves.
 * @param {RoomCode} door
 * @param {string} secret
 * @returns {Promise<boolean>}
 */
export const isSignedIn = (door, secret) =>
  new Promise((resolve) => {
    /** @type {Hello} */
    const request = { type: "Hello", code: door.code, secret, only_asking: true };
    const socket = carrier.open(door);
    if (!socket) return;
    socket.onopen = () => carrier.greet(socket, request, door);
    socket.onmessage = ({ data }) => {
      const { refused, again } = JSON.parse(data);
      resolve(!refused || again);
      socket.close();
    };
  });
