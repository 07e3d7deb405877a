// The static site's service worker, which caches its files so that it opens with no network. A
// file's name has its content's hash, so all versions share one cache, and an update fetches only
// new files.

/** @import { WorkerScope } from "./types.js" */

const worker = /** @type {WorkerScope} */ (/** @type {unknown} */ (self));
const { registration } = worker;
const { scope } = registration;
const { version } = worker.site;
const FILES = worker.site.files.map((path) => scope + path);
const ANY_PAGE = `${scope}?version=`;
/**
 * The cache's key for this version's page. It is added last, after the files that the page needs.
 */
const PAGE = ANY_PAGE + version;

/** @type {Map<string, Promise<unknown>>} */
const arriving = new Map();

const openCache = () => caches.open(`mathdice ${new URL(scope).pathname}`);
const cachedUrls = async () => (await (await openCache()).keys()).map(({ url }) => url);
/** @param {string} url */
const cached = async (url) => (await openCache()).match(url, { ignoreVary: true });
const nothing = () => undefined;

/**
 * Check that a response is really our file. A school's filter or a sign-in page may have answered.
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
async function addToCache(url, response) {
  const bytes = await response.clone().arrayBuffer();
  if (!response.ok || !(await isGenuine(url, bytes))) throw new Error(`${url} didn't arrive`);
  const headers = { "Content-Type": response.headers.get("Content-Type") ?? "" };
  // Cache the original response, so that the browser keeps its compiled code. A redirected one must
  // be copied, because a browser won't open a page from it.
  await (await openCache()).put(
    url,
    response.redirected ? new Response(bytes, { headers }) : response,
  );
}

/**
 * Run `work` after any earlier work on the same address, so that a file is downloaded only once.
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
 * Cache `files` and then the page. The HTTP cache is tried first, since it may have them already.
 * @param {string[]} files
 */
async function cacheWithPage(files) {
  for (const url of [...files, PAGE]) {
    /** @param {RequestCache} cache */
    const get = async (cache) =>
      addToCache(url, await fetch(url === PAGE ? scope : url, { cache }));
    await inTurn(
      url,
      async () => (await cached(url)) ?? get("force-cache").catch(() => get("reload")),
    );
  }
}

const openTabs = () => worker.clients.matchAll({ type: "window", includeUncontrolled: true });

/** Whether at most one tab has this site open. Another site in a subfolder doesn't count. */
async function isAlone() {
  return (await openTabs()).filter(({ url }) => url.startsWith(scope) && isPage(url)).length <= 1;
}

/** @param {string} url */
const isPage = (url) => [scope, `${scope}index.html`].includes(url.split(/[?#]/)[0]);

/** The pupils' page is never cached: it is no use offline, and must match the teacher's version. */
const isJoin = (/** @type {string} */ url) => url.startsWith(`${scope}join/`);

async function dropOlderVersions() {
  const others = (await cachedUrls()).filter((url) => url !== PAGE && !FILES.includes(url));
  if (!others.some((url) => url.startsWith(ANY_PAGE)) || !(await isAlone())) return;
  if (registration.installing || registration.waiting) return;
  const cache = await openCache();
  await Promise.all(others.map((url) => cache.delete(url)));
}

/**
 * The first version takes over at once, to cache what the page fetches. An update first downloads
 * all of its files.
 */
async function install() {
  const hasOne = (await cachedUrls()).some((url) => url.startsWith(ANY_PAGE));
  if (!hasOne || !registration.active) return worker.skipWaiting();
  // Opening the pupils' page also makes a browser look for updates, and a whole class mustn't fetch
  // Python as a game begins. The browser tries again at the next visit.
  const tabs = (await openTabs()).map(({ url }) => url);
  if (tabs.some(isJoin) && !tabs.some(isPage)) throw new Error("Only the pupils' page is open");
  await cacheWithPage(FILES);
}

/** @param {Request} request */
async function page(request) {
  const there = await cachedUrls().catch(() => /** @type {string[]} */ ([]));
  const own = there.includes(PAGE) && (await cached(PAGE));
  if (!own) return fetch(request);
  return FILES.every((url) => there.includes(url)) ? own : fetch(request).catch(() => own);
}

worker.oninstall = (event) => event.waitUntil(install());
worker.onactivate = (event) => event.waitUntil(worker.clients.claim());

worker.onfetch = (event) => {
  const { url, method, mode } = event.request;
  if (method !== "GET") return;
  if (mode === "navigate" && isPage(url)) return event.respondWith(page(event.request));
  // Redirect a link whose # was turned into %23. `site/404.html` does the same, but needs the host.
  const mended = url.replace(/%(25)*23(?=homework|setup|today|plan|\d+(\/|%2F))/i, "#");
  if (mode === "navigate" && mended !== url && (isPage(mended) || isJoin(mended)))
    return event.respondWith(Promise.resolve(Response.redirect(mended)));
  if (!url.startsWith(`${scope}files/`)) return;
  event.respondWith(
    new Promise((answer, fail) => {
      // The page reads a file as it comes, to show its progress.
      async function fetchAndCache() {
        const found = await cached(url).catch(nothing);
        if (found) return answer(found);
        const response = await fetch(url);
        answer(response.clone());
        await addToCache(url, response);
      }
      event.waitUntil(inTurn(url, fetchAndCache).catch(fail));
    }),
  );
};

worker.onmessage = (event) => {
  async function hear() {
    if ("takeOver" in event.data) return (await isAlone()) && worker.skipWaiting();
    if ("inUse" in event.data)
      return cacheWithPage(event.data.inUse.filter((url) => FILES.includes(url)));
    await cacheWithPage(FILES);
    if (event.data.ready === version) await dropOlderVersions();
  }
  event.waitUntil(hear().catch(nothing));
};
