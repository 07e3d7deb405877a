// Downloads and starts Pyodide (Python in the browser), with this package and its dependencies.

/** @import { Files } from "./types.js" */

const FIRST = ["pyodide.asm.wasm", "stdlib.zip", "engine.zst", "modules.zst"];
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
 * @param {Response} response
 * @param {(bytes: number) => void} count
 */
async function whole({ body }, count = () => {}) {
  const counting = new TransformStream({
    transform(piece, onward) {
      count(piece.length);
      onward.enqueue(piece);
    },
  });
  return new Uint8Array(await new Response(body?.pipeThrough(counting)).arrayBuffer());
}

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
    arrived += bytes;
    onFetched(arrived / total);
  };
  const [wasm, ...packs] = FIRST.map((name) => fetchFile(files[name].url));
  const wasmArrived = wasm.then((response) => whole(response.clone(), count));
  const [stdlib, engine, modules] = packs.map(async (pack) => whole(await pack, count));
  const all = Promise.all([wasmArrived, stdlib, engine, modules]);
  all.catch(() => {}); // It is awaited below.
  // Pyodide fetches these two by name.
  self.fetch = async (url) =>
    String(url).endsWith(".wasm") ? asWasm(await wasm) : new Response(await stdlib);
  const [{ loadPyodide }, { default: createPyodideModule }, lockFileContents] = await Promise.all([
    import(files["pyodide.js"].url),
    import(files["pyodide.asm.js"].url),
    fetchFile(files["lock.json"].url).then((response) => response.text()),
  ]);
  const settings = { createPyodideModule, lockFileContents, indexURL: "/", packageBaseUrl: "/" };
  // Pyodide waits for ever for a file that fails, so the failure must come from here.
  const [pyodide] = await Promise.all([loadPyodide(settings), all]);
  // The carrier turns the collector on again, once the games are imported.
  const add = pyodide.runPython("import gc, unpacking; gc.disable(); unpacking.add");
  add(await modules);
  add(await engine);

  const added = new Set();
  return {
    pyodide,
    /**
     * Add the pack that has the module which `error` says is missing: the one for workbooks, or
     * else what only charts, printing and the desk need. It throws `error` if that is here already.
     * @param {Error} error
     */
    async addMissing(error) {
      const pack = error.message.includes("named 'xlsxwriter'") ? "xlsxwriter.zst" : "later.zst";
      if (added.has(pack)) throw error;
      add(await whole(await fetchFile(files[pack].url)));
      added.add(pack);
    },
  };
}
