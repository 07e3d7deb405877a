// A child's album on their own device. Its script is fetched when it is first wanted.

import { fetchScript } from "./games.js";

/** @import { Albums, AlbumAsk, Ending } from "../rewards/types.js" */
/** @import { AlbumOwner } from "../generated.js" */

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
    /** @param {AlbumOwner[]} owners */
    async open(owners) {
      const [wanted, { open }] = [screen(), await albums()];
      if (wanted && !wanted.querySelector(".sheet")) open(wanted, ask, owners);
    },
    /** @param {AlbumOwner[]} owners Those whose game is over, if one is. */
    async showEnding(owners) {
      const wanted = owners.length ? screen() : null;
      if (wanted === endedOn) return;
      endedOn = wanted;
      ending?.stop();
      if (!wanted) return;
      const { atTheEnd } = await albums();
      if (wanted !== endedOn) return;
      ending?.stop();
      ending = atTheEnd(wanted, ask, owners);
      wanted.append(ending.node);
    },
  };
}
