// The page's side of working offline: it starts the service worker, and takes up new versions.

/** @import { ToKeeper } from "./types.js" */

/** The engine waits this long for a first service worker, which then keeps what it fetches. */
const CLAIM_MS = 1500;
/** Taps that waited for the engine have it to themselves for this long. */
const HEAD_START_MS = 5000;
const LOOK_MS = 1000;
const UNTOUCHED_MS = 3000;
const UPDATE_MS = 60 * 60_000;

const nothing = () => undefined;

/** The games' tiles are showing, with nothing over them. */
function isAtHome() {
  const [x, y] = [innerWidth / 2, innerHeight / 2];
  const screen = document.elementFromPoint(x, y)?.shadowRoot;
  return Boolean(screen?.elementFromPoint(x, y)?.closest(".scene.games"));
}

/** Firefox would put a question to the child. The others decide by themselves. */
function askToPersist() {
  if (!navigator.userAgent.includes("Firefox/")) navigator.storage?.persist?.().catch(nothing);
}

/** Plain http has none, and a browser that blocks storage may throw. */
function serviceWorkers() {
  try {
    return navigator.serviceWorker;
  } catch {
    return undefined;
  }
}

/**
 * @param {string} version
 * @param {() => boolean} mayReload Whether no tap and no move would be lost.
 * @param {string[]} engineFiles Their addresses, which the page can't see its worker fetch.
 */
export function offline(version, mayReload, engineFiles) {
  const workers = serviceWorkers();
  if (!workers) return { claimed: Promise.resolve(), ready: nothing };
  /** @type {ServiceWorkerRegistration | undefined} */
  let registration;
  let starting = false;
  let [ready, asked, outdated, touchedAt] = [false, false, false, -UNTOUCHED_MS];
  /** @type {(worker: ServiceWorker | null | undefined, message: ToKeeper) => void} */
  const tell = (worker, message) => worker?.postMessage(message);
  /** What is in use is kept at once, since the line may drop at any moment. The rest can wait. */
  function keepFiles() {
    const fetched = performance.getEntriesByType("resource").map(({ name }) => name);
    const inUse = starting ? [...fetched, ...engineFiles] : fetched;
    tell(registration?.active, ready ? { ready: version } : { inUse });
  }

  function takeUp() {
    if (!outdated && !registration?.waiting) return;
    if (performance.now() - touchedAt < UNTOUCHED_MS || !mayReload() || !isAtHome()) return;
    if (outdated) {
      clearInterval(looking);
      return location.reload();
    }
    // A first one waits only for a moment, and brings nothing new.
    asked = Boolean(registration?.active);
    tell(registration?.waiting, { takeOver: true });
  }
  function lookForMore() {
    registration?.update().catch(nothing);
    keepFiles();
  }

  const claimed = new Promise((resolve) => {
    workers.addEventListener("controllerchange", () => {
      resolve(undefined);
      outdated = asked;
      if (outdated) takeUp();
      else keepFiles();
    });
    if (workers.controller?.scriptURL === new URL("keeper.js", location.href).href)
      resolve(undefined);
    setTimeout(resolve, CLAIM_MS);
    workers.register("keeper.js", { updateViaCache: "none" }).then((found) => {
      registration = found;
      if (!found?.installing) resolve(undefined);
      keepFiles();
    }, resolve);
  });
  const looking = setInterval(takeUp, LOOK_MS);
  const touched = () => {
    touchedAt = performance.now();
  };
  for (const kind of ["pointerdown", "keydown"]) addEventListener(kind, touched, true);
  setInterval(lookForMore, UPDATE_MS);
  addEventListener("online", lookForMore);
  document.addEventListener("visibilitychange", () => document.hidden || lookForMore());

  return {
    claimed,
    /** The engine has all that it needs, so the line is free. */
    ready() {
      if (starting) return;
      starting = true;
      keepFiles();
      setTimeout(() => {
        ready = true;
        keepFiles();
        askToPersist();
      }, HEAD_START_MS);
    },
  };
}
