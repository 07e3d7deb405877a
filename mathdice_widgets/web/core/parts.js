// Loads a game's parts. A part is a script of one game's that a shared screen fetches on demand.
//
// A part is one ES module. Its default export takes the kit, and gives:
// - device.js: a screen, `(root, ask, extras, loadSteps) => ({update(view), stop()})`, where
//   `extras` are nodes for its bar, `loadSteps` fetches the steps panel, and `stop` may be left out;
// - tile.js: `() => node`, a picture that fills the top of the game's tile;
// - wall.js: a `Wall` or a `TablesWall`, as in room/types.d.ts.

import { SLOW_SECONDS } from "./requests.js";
import { kit } from "./words.js";

/** @import { CommonAsk, GamePart } from "./types.js" */
/** @import { FetchPart, Kit } from "../generated.js" */

/**
 * Make a part's default export. A bundle has its own copy of `kit`, which this fills in.
 * @template Content
 * @param {Content} content
 * @returns {GamePart<Content>}
 */
export const asPart = (content) => (given) => {
  Object.assign(kit, given);
  return content;
};

/**
 * Hand a part this screen's kit, with the game's words over the shared ones.
 * @template Content
 * @param {GamePart<Content>} part
 * @param {Kit["words"]} words
 */
export const openPart = (part, words) => part({ ...kit, words: { ...kit.words, ...words } });

/**
 * Run the module whose text is in `pieces`, for its default export.
 * @template Export
 * @param {...BlobPart} pieces
 * @returns {Promise<Export>}
 */
export async function importText(...pieces) {
  const url = URL.createObjectURL(new Blob(pieces, { type: "text/javascript" }));
  return (await import(url).finally(() => URL.revokeObjectURL(url))).default;
}

/**
 * Resolves with null if the game has no such part. It asks again while Python is silent.
 * @template Content
 * @param {CommonAsk} ask
 * @param {string} game
 * @param {FetchPart["part"]} part
 * @returns {Promise<Content | null>}
 */
export async function fetchPart(ask, game, part) {
  const { script, words, unsent } = await ask({ type: "FetchPart", game, part }, SLOW_SECONDS);
  if (unsent) return fetchPart(ask, game, part);
  return script ? openPart(await importText(script), words) : null;
}
