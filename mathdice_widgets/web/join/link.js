// The part of a room's link after its #: `1/LANGUAGE/KEY/CODE/TICKET`. No host ever sees it.

import { isPublicKey } from "../relay/seal.js";

/** @import { Room } from "./types.js" */

const VERSION = 1;
const WHOLE = /^\d+\/(?<language>[\w-]*)\/(?<key>[\w-]+)\/(?<code>\w{5})\/(?<ticket>[\w-]*)/;

/**
 * An empty hash gives nothing at all. What a chat or a mail adds after the link is left out.
 * @param {string} hash
 * @returns {{ language?: string, room?: Room, fault?: "link_cut" | "link_newer" }}
 */
export function readLink(hash) {
  const text = hash.replace(/^#/, "").replace(/%(25)*2F/gi, "/");
  if (!text) return {};
  const [version, language] = text.split("/");
  if (Number(version) > VERSION) return { language, fault: "link_newer" };
  const { key, code, ticket } = text.match(WHOLE)?.groups ?? {};
  return isPublicKey(key)
    ? { language, room: { key, code, ticket } }
    : { language, fault: "link_cut" };
}

/** @type {(language: string, room: Room) => string} */
export const hashFor = (language, { key, code, ticket = "" }) =>
  `#${VERSION}/${language}/${key}/${code}/${ticket}`;
