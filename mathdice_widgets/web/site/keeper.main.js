// The service worker. It keeps the site's files, so that the site opens with no network.
// A file is named by its content, so all versions share one cache, and only new files are fetched.

/** @import { Keeper } from "./types.js" */

const keeper = /** @type {Keeper} */ (/** @type {unknown} */ (self));
const { registration } = keeper;
const { scope } = registration;
const { version } = keeper.site;
const FILES = keeper.site.files.map((path) => scope + path);
const ANY_PAGE = `${scope}?version=`;
/** It is kept after the files that it opens with, and a later version's after all of them. */
const PAGE = ANY_PAGE + version;

/** @type {Map<string, Promise<unknown>>} */
const arriving = new Map();

const opened = () => caches.open(`mathdice ${new URL(scope).pathname}`);
const allKept = async () => (await (await opened()).keys()).map(({ url }) => url);
/** @param {string} url */
const kept = async (url) => (await opened()).match(url, { ignoreVary: true });
const nothing = () => undefined;

/**
 * A school's filter or a hotel's sign-in page may answer in place of the host.
 * @param {string} url
 * @param {ArrayBuffer} bytes
 */
async function isGenuine(url, bytes) {
  // Some hosts add to a page, so it is known by the version at its end.
  if (url === PAGE) return new TextDecoder().decode(bytes).includes(version);
  const hash = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes), 0, 6);
  const digits = Array.from(hash, (byte) => byte.toString(16).padStart(2, "0"));
  return url.startsWith(`${scope}files/${digits.join("")}-`);
}

/**
 * @param {string} url
 * @param {Response} response
 */
async function keep(url, response) {
  const bytes = await response.clone().arrayBuffer();
  if (!response.ok || !(await isGenuine(url, bytes))) throw new Error(`${url} didn't arrive`);
  const headers = { "Content-Type": response.headers.get("Content-Type") ?? "" };
  // The host's own keeps its machine code, but a page can't be opened from one that was redirected.
  await (await opened()).put(
    url,
    response.redirected ? new Response(bytes, { headers }) : response,
  );
}

/**
 * Whoever wants a file that is on its way waits for that download.
 * @template Result
 * @param {string} url
 * @param {() => Promise<Result>} work
 */
function inTurn(url, work) {
  const done = (arriving.get(url) ?? Promise.resolve()).then(work);
  arriving.set(url, done.catch(nothing));
  return done;
}

/**
 * What the page fetched before there was a service worker is in the browser's own cache.
 * @param {string[]} files
 */
async function keepWithThePage(files) {
  for (const url of [...files, PAGE]) {
    /** @param {RequestCache} cache */
    const get = async (cache) => keep(url, await fetch(url === PAGE ? scope : url, { cache }));
    await inTurn(
      url,
      async () => (await kept(url)) ?? get("force-cache").catch(() => get("reload")),
    );
  }
}

/** Another site may lie in a folder of this one. */
async function isAlone() {
  const tabs = await keeper.clients.matchAll({ type: "window", includeUncontrolled: true });
  return tabs.filter(({ url }) => url.startsWith(scope) && isPage(url)).length <= 1;
}

/** @param {string} url */
const isPage = (url) => [scope, `${scope}index.html`].includes(url.split(/[?#]/)[0]);

async function dropOlderVersions() {
  const others = (await allKept()).filter((url) => url !== PAGE && !FILES.includes(url));
  if (!others.some((url) => url.startsWith(ANY_PAGE)) || !(await isAlone())) return;
  if (registration.installing || registration.waiting) return;
  const cache = await opened();
  await Promise.all(others.map((url) => cache.delete(url)));
}

/** A first version takes over at once, to keep what the page fetches. A later one comes whole. */
async function install() {
  const hasOne = (await allKept()).some((url) => url.startsWith(ANY_PAGE));
  await (hasOne && registration.active ? keepWithThePage(FILES) : keeper.skipWaiting());
}

/** @param {Request} request */
async function page(request) {
  const there = await allKept().catch(() => /** @type {string[]} */ ([]));
  const own = there.includes(PAGE) && (await kept(PAGE));
  if (!own) return fetch(request);
  return FILES.every((url) => there.includes(url)) ? own : fetch(request).catch(() => own);
}

keeper.oninstall = (event) => event.waitUntil(install());
keeper.onactivate = (event) => event.waitUntil(keeper.clients.claim());

keeper.onfetch = (event) => {
  const { url, method, mode } = event.request;
  if (method !== "GET") return;
  if (mode === "navigate" && isPage(url)) return event.respondWith(page(event.request));
  // As `site/404.html` does, for a host that doesn't show that page, or can't be reached.
  const mended = url.replace(/%(25)*23(?=homework|setup)/i, "#");
  if (mode === "navigate" && isPage(mended))
    return event.respondWith(Promise.resolve(Response.redirect(mended)));
  if (!url.startsWith(`${scope}files/`)) return;
  event.respondWith(
    new Promise((answer, fail) => {
      // The page reads a file as it comes, to show its progress.
      async function fetchAndKeep() {
        const found = await kept(url).catch(nothing);
        if (found) return answer(found);
        const response = await fetch(url);
        answer(response.clone());
        await keep(url, response);
      }
      event.waitUntil(inTurn(url, fetchAndKeep).catch(fail));
    }),
  );
};

keeper.onmessage = (event) => {
  async function hear() {
    if ("takeOver" in event.data) return (await isAlone()) && keeper.skipWaiting();
    if ("inUse" in event.data)
      return keepWithThePage(event.data.inUse.filter((url) => FILES.includes(url)));
    await keepWithThePage(FILES);
    if (event.data.ready === version) await dropOlderVersions();
  }
  event.waitUntil(hear().catch(nothing));
};
