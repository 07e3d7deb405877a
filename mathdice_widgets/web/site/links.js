// A homework link comes before whatever its tab was doing.

import { memory } from "../core/dom.js";
import { hasLink, hasSetUpLink, linkParts } from "../core/homework_link.js";

/** Gives the link's language, if there is a link. */
export function followLinks() {
  // Every move is stored, so starting afresh loses nothing, whichever screen is showing.
  addEventListener("hashchange", () => (hasLink() || hasSetUpLink()) && location.reload());
  if (hasLink() && memory.get("link") !== location.hash) memory.set("playing", null);
  memory.set("link", hasLink() && location.hash);
  return hasLink() ? linkParts().language : null;
}
