// Fetches the albums' script from Python, the first time that a screen needs it.

import { importText, openPart } from "../core/parts.js";

/** @import { Albums, FetchingAsk } from "./types.js" */

/**
 * Resolves with null if Python didn't answer.
 * @param {FetchingAsk} ask
 * @returns {Promise<Albums | null>}
 */
export async function loadAlbums(ask) {
  const { script, words } = await ask({ type: "FetchAlbums" });
  return script ? openPart(await importText(script), words) : null;
}
