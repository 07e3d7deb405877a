// The types of the pupils' page on a static site.

import type { Kit } from "../generated.js";
import type { RoomCode } from "../pupil/types.js";

export type Room = RoomCode & { key: string };

/** What the site's builder puts in the page. `stamp` begins the name of each script. */
export type Built = { broker: string; stamp: string; version: string; kits: Record<string, Kit> };

declare global {
  var mathdiceJoin: Built;
}
