// How a pupil's page reaches its room: by a websocket to the server that the page came from. The
// static site's page puts `join/relayed.js` in its place.

import { kit, say } from "../core/words.js";

/** @import { Carrier } from "./types.js" */

/** The address that children join at. The other routes lie beneath it. */
const JOIN_ADDRESS = location.href.replace(/\/?([?#].*)?$/, "");

/** @type {Carrier} */
export const carrier = {
  scope: "",
  linked: (query) =>
    query.has("code") ? { code: query.get("code") ?? "", ticket: query.get("ticket") ?? "" } : null,
  keep(query, door) {
    for (const name of ["code", "ticket"]) query.delete(name);
    for (const [name, value] of Object.entries(door ?? {})) query.set(name, value);
    history.replaceState(null, "", `?${query}`);
  },
  // Browsers slow down repeated failing websockets, so check with a plain request.
  isThere: () =>
    fetch(`${JOIN_ADDRESS}/ping`, { signal: AbortSignal.timeout(2500) }).then(
      (answer) => answer.status === 204,
    ),
  open: () => new WebSocket(`${JOIN_ADDRESS.replace(/^http/, "ws")}/socket`),
  greet: (socket, request) => socket.send(JSON.stringify({ id: "hello", request })),
  trouble: () => say("reconnecting"),
  load: (route, name, tries) =>
    import(`${JOIN_ADDRESS}/${route}?name=${name}&language=${kit.language}#${tries}`),
};
