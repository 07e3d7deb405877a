// A child's album on their own device. Its script is fetched when it is first wanted.

import { fetchScript } from "./games.js";

/** @import { Albums, AlbumAsk, Ending } from "../keeps/types.js" */
/** @import { Keeper } from "../generated.js" */

/**
 * @param {HTMLElement} holder
 * @param {AlbumAsk} ask
 */
export function ownAlbum(holder, ask) {
  /** @type {Promise<Albums> | undefined} */
  let fetched;
  /** @type {Ending | undefined} */
  let ending;
  /** @type {HTMLElement | null} */
  let endedOn = null;
  const albums = () => (fetched ??= fetchScript("albums"));
  const screen = () => /** @type {HTMLElement | null} */ (holder.querySelector(".screen"));
  return {
    /** @param {Keeper[]} keepers */
    async open(keepers) {
      const [wanted, { open }] = [screen(), await albums()];
      if (wanted && !wanted.querySelector(".sheet")) open(wanted, ask, keepers);
    },
    /** @param {Keeper[]} keepers Those whose game is over, if one is. */
    async showEnding(keepers) {
      const wanted = keepers.length ? screen() : null;
      if (wanted === endedOn) return;
      endedOn = wanted;
      ending?.stop();
      if (!wanted) return;
      const { atTheEnd } = await albums();
      if (wanted !== endedOn) return;
      ending?.stop();
      ending = atTheEnd(wanted, ask, keepers);
      wanted.append(ending.node);
    },
  };
}
