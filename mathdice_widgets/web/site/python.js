// Downloads and starts Pyodide (Python in the browser), with this package and its dependencies.

/** @import { Files } from "./types.js" */

const RUNTIME = ["pyodide.asm.wasm", "stdlib.zip"];
const PACKS = ["modules.zst", "engine.zst"];
const FIRST = [...RUNTIME, ...PACKS];
/** How many times the page is told of the download's progress. */
const STEPS = 20;
/** The names of all the files that Python starts from. */
export const PYTHONS_FILES = [...FIRST, "pyodide.js", "pyodide.asm.js", "lock.json"];
const WASM = "application/wasm";
const fromHost = fetch.bind(self);

/** @param {string} url */
export async function fetchFile(url) {
  const response = await fromHost(url);
  if (!response.ok) throw new Error(`${url} is missing`);
  return response;
}

/**
 * Resolves when all of a response has arrived, and leaves it unread.
 * @param {Response} response
 * @param {(bytes: number) => void} count
 */
async function arrival(response, count) {
  const write = (/** @type {Uint8Array} */ piece) => count(piece.length);
  await response.clone().body?.pipeTo(new WritableStream({ write }));
  return response;
}

/** @param {Response} response */
const bytesOf = async (response) => new Uint8Array(await response.arrayBuffer());

/**
 * Give a response the content type that Pyodide needs. One that has it is left untouched, because a
 * browser caches compiled code only for a response that came straight from the host.
 * @param {Response} response
 */
function asWasm(response) {
  if (response.headers.get("Content-Type") === WASM) return response;
  return new Response(response.body, { headers: { "Content-Type": WASM } });
}

/**
 * @param {Files} files
 * @param {(share: number) => void} onFetched
 */
export async function startPython(files, onFetched) {
  const total = FIRST.reduce((sum, name) => sum + files[name].bytes, 0);
  let arrived = 0;
  const count = (/** @type {number} */ bytes) => {
    const step = () => Math.floor((arrived / total) * STEPS);
    const before = step();
    arrived += bytes;
    if (step() > before) onFetched(step() / STEPS);
  };
  const counted = (/** @type {Response} */ response) => arrival(response, count);
  const [wasm, stdlib] = RUNTIME.map((name) => fetchFile(files[name].url));
  const runtime = Promise.all([wasm.then(counted), stdlib.then(counted)]);
  // The packs leave the line to Python's own files, and then arrive while Python starts.
  const packs = runtime.then(() =>
    Promise.all(PACKS.map((name) => fetchFile(files[name].url).then(counted).then(bytesOf))),
  );
  packs.catch(() => {}); // It is awaited below.
  // Pyodide fetches these two by name.
  self.fetch = async (url) =>
    String(url).endsWith(".wasm") ? asWasm(await wasm) : (await runtime)[1];
  const [{ loadPyodide }, { default: createPyodideModule }, lockFileContents] = await Promise.all([
    import(files["pyodide.js"].url),
    import(files["pyodide.asm.js"].url),
    fetchFile(files["lock.json"].url).then((response) => response.text()),
  ]);
  const settings = { createPyodideModule, lockFileContents, indexURL: "/", packageBaseUrl: "/" };
  // Pyodide waits for ever for a file that fails, so the failure must come from here.
  const [pyodide, packed] = await Promise.all([loadPyodide(settings), packs]);
  const add = pyodide.runPython("import gc, unpacking; gc.disable(); unpacking.add");
  for (const pack of packed) add(pack);

  const added = new Set();
  return {
    pyodide,
    /** Turn the collector on again, for all but what is there by now. It slows imports down. */
    collectGarbage: () => pyodide.runPython("gc.freeze(); gc.set_threshold(50_000); gc.enable()"),
    /**
     * Add the packs for the module which `error` says is missing. `later` has what only charts,
     * printing and the desk need. It throws `error` if they are here already.
     * @param {Error} error
     */
    async addMissing(error) {
      const [, own = "later"] = error.message.match(/named '(xlsxwriter|sympy)\b/) ?? [];
      if (added.has(own)) throw error;
      for (const pack of own === "sympy" ? ["later", own] : [own]) {
        if (!added.has(pack)) add(await bytesOf(await fetchFile(files[`${pack}.zst`].url)));
        added.add(pack);
      }
    },
  };
}
