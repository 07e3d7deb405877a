// Fetches the relay's script when a screen first needs it. A page's screens share one connection to
// the broker, and take turns to carry its bridge's requests to Python.

import { CONSOLE_WINDOW, memory, onSite, ownPage } from "./dom.js";
import { importText } from "./parts.js";
import { SLOW_SECONDS } from "./requests.js";
import { kit } from "./words.js";

/** @import { Asking, CommonAsk, Host, RelayKit } from "./types.js" */
/** @import { BridgeAsks } from "../generated.js" */

const RETRY_MS = 2000;

/** Whether a class can play on its own devices. */
export const hasRooms = () => !onSite() || Boolean(kit.relay);

/**
 * Gives the `broker`, which must not be closed, with all that relay.main.js has. It gives null if
 * there is no relay, or if the script didn't arrive.
 * @param {CommonAsk} ask
 * @returns {Promise<RelayKit | null>}
 */
export async function loadRelay(ask) {
  // A page on plain HTTP can't encrypt.
  if (!kit.relay || !isSecureContext) return null;
  const address = kit.relay.broker;
  globalThis.mathdiceRelays ??= new Map();
  const loaded = globalThis.mathdiceRelays;
  if (!loaded.has(address)) {
    const { script } = await ask({ type: "FetchRelay" }, SLOW_SECONDS);
    if (!script) return null;
    /** @type {Omit<RelayKit, "broker">} */
    const parts = await importText(script);
    if (!loaded.has(address)) loaded.set(address, { ...parts, broker: parts.openBroker(address) });
  }
  return loaded.get(address) ?? null;
}

/** What this page keeps for this screen's Python. A notebook's page may reach several. */
function host() {
  globalThis.mathdiceHosts ??= new Map();
  const [hosts, name] = [globalThis.mathdiceHosts, `${kit.carrier} ${kit.relay?.broker}`];
  /** @type {Host} */
  const own = hosts.get(name) ?? { asks: [], giveUps: new Set(), listeners: new Set() };
  hosts.set(name, own);
  return own;
}

/**
 * Ask through the newest screen. One that closes takes its replies with it, so that is a refusal.
 * @type {(own: Host, request: object, seconds?: number) => Promise<object>}
 */
const askAnyScreen = ({ asks, giveUps }, request, seconds) =>
  new Promise((resolve) => {
    const ask = asks.at(-1);
    /** @param {object} reply */
    function finish(reply) {
      giveUps.delete(giveUp);
      resolve(reply);
    }
    const giveUp = (/** @type {unknown} */ gone) => gone === ask && finish({ refused: "gone" });
    giveUps.add(giveUp);
    if (ask) ask(request, seconds).then(finish);
    else setTimeout(giveUp, RETRY_MS);
  });

/**
 * Let devices into a room for as long as this page is open.
 * @param {string} room
 */
export async function bridgeRoom(room) {
  const own = host();
  const ask = /** @type {CommonAsk & Asking<BridgeAsks>} */ (askAnyScreen.bind(null, own));
  if (ownPage()) memory.set("bridged", room);
  const relay = await loadRelay(ask);
  if (!relay) return void (isSecureContext && setTimeout(bridgeRoom, RETRY_MS, room));
  const tell = () => queueMicrotask(() => [...own.listeners].map((listener) => listener()));
  own.bridge ??= relay.openBridge(relay.broker, ask, tell);
  own.bridge.serve(room);
}

/** Why devices can't get into a room through this page just now, or "". */
export const relayTrouble = (/** @type {string} */ room) =>
  isSecureContext ? (host().bridge?.troubleOf(room) ?? "opening") : "insecure";

/** @type {(listener: () => void) => () => void} */
export function onRelayTrouble(listener) {
  const { listeners } = host();
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/**
 * Have a screen carry the bridge's requests. After a reload, it takes the class back in.
 * @param {Host["asks"][number]} ask
 */
export function lendToBridge(ask) {
  const own = host();
  own.asks.push(ask);
  for (const giveUp of [...own.giveUps]) giveUp(undefined); // Those that had no screen.
  /** @type {string | null} */
  const room = ownPage() && window.name !== CONSOLE_WINDOW ? memory.get("bridged") : null;
  if (room && !own.bridge) bridgeRoom(room);
  return {
    look: () => own.bridge?.look(),
    stop() {
      own.asks.splice(own.asks.indexOf(ask), 1);
      for (const giveUp of [...own.giveUps]) giveUp(ask);
    },
  };
}
