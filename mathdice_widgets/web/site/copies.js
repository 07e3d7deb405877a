// Saves a copy of the static site's records outside the browser, which may erase its own storage.
// The copy is downloaded, or written to a file that the teacher chose. Python says when one is due.

import { el } from "../core/dom.js";
import { saveFile } from "../core/files.js";
import { hasLink } from "../core/homework_link.js";
import { fromBase64 } from "./slot.js";

/** @import { ChosenFile, Message, News, Reply } from "./types.js" */

const ID = "copy";
const SHOWN_MS = 15_000;
/** @type {{ mode: "readwrite" }} */
const WRITING = { mode: "readwrite" };

/**
 * Only IndexedDB can keep a file's handle.
 * @param {string} name
 * @param {(store: IDBObjectStore) => IDBRequest} use
 * @returns {Promise<ChosenFile | undefined>}
 */
const withHandles = (name, use) =>
  new Promise((resolve, reject) => {
    const opening = indexedDB.open(name, 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore("handles");
    opening.onerror = reject;
    opening.onsuccess = () => {
      const asked = use(opening.result.transaction("handles", "readwrite").objectStore("handles"));
      [asked.onsuccess, asked.onerror] = [() => resolve(asked.result), reject];
      opening.result.close();
    };
  });

/**
 * The browser writes beside the file and then swaps them, so a failure leaves the last copy whole.
 * @param {ChosenFile} chosen
 * @param {File} copy
 */
async function write(chosen, copy) {
  const stream = await chosen.createWritable?.();
  await stream.write(copy);
  await stream.close();
}

/**
 * @param {string} place
 * @param {Record<string, string>} words
 * @param {(message: Message) => void} send
 */
export function copies(place, words, send) {
  const handles = `mathdice ${place} copy`;
  const strip = document.body.appendChild(el("div.site-copy", { hidden: true }));
  /** @type {ChosenFile | undefined} */
  let chosen;
  let [screen, atOpenDesk, hiding] = [0, false, 0];
  const recalled = (async () => {
    if (globalThis.showSaveFilePicker) chosen = await withHandles(handles, (all) => all.get(ID));
  })().catch(() => {});
  const mayWrite = async () => {
    await recalled;
    return (await chosen?.queryPermission?.(WRITING)) === "granted";
  };
  const hide = () => {
    strip.hidden = true;
  };
  // The message covers some of the screen's buttons, so a tap anywhere else hides it.
  addEventListener("pointerdown", ({ target }) => {
    if (hiding && target instanceof Node && !strip.contains(target)) hide();
  });

  /**
   * @param {string} said
   * @param {...[string, () => unknown]} actions
   */
  function show(said, ...actions) {
    /** @param {[string, () => unknown]} action */
    const button = ([text, onclick]) => Object.assign(el("button", text), { onclick });
    const status = el("span", { role: "status" }, said);
    strip.replaceChildren(status, ...actions.map(button), button([words.site_ok, hide]));
    strip.hidden = false;
    clearTimeout(hiding);
    hiding = setTimeout(hide, SHOWN_MS);
  }

  /** @param {File} copy */
  async function keepInOneFile(copy) {
    try {
      if ((await chosen?.requestPermission(WRITING)) !== "granted") {
        if (!atOpenDesk) return;
        chosen = await globalThis.showSaveFilePicker?.({ suggestedName: copy.name });
      }
      if (!chosen) return;
      await write(chosen, copy);
      await withHandles(handles, (all) => all.put(chosen, ID));
      show(words.copy_in_file.replace("{name}", () => chosen?.name ?? ""));
    } catch {
      // The teacher cancelled, or the file can't be written. Later copies are downloaded.
      chosen = undefined;
    }
  }

  /** @param {File} copy */
  async function keep(copy) {
    if (chosen && (await mayWrite())) {
      try {
        return await write(chosen, copy);
      } catch {
        chosen = undefined;
      }
    }
    // An app on an iPad's home screen has no Downloads, and its share sheet opens only in a tap.
    if ("standalone" in navigator && navigator.standalone) {
      const share = () => navigator.share?.({ files: [copy] }).then(hide, () => {});
      show(words.copy_to_save, [words.copy_save, share]);
      clearTimeout(hiding);
      hiding = 0;
      return;
    }
    const download = () => saveFile(copy.name, copy);
    download();
    /** @type {[string, () => unknown][]} */
    const actions = [[words.copy_again, download]];
    if (globalThis.showSaveFilePicker && (atOpenDesk || chosen))
      actions.push([words.copy_one_file, () => keepInOneFile(copy)]);
    show(words.copy_downloaded, ...actions);
  }

  return {
    /** @param {News} news The latest view of the main screen. */
    async follow(news) {
      const view = /** @type {{ winners?: unknown, locked?: boolean }} */ (news.view);
      if (news.screen !== screen) hide();
      [screen, atOpenDesk] = [news.screen, view.locked === false];
      const inLesson = new URLSearchParams(location.search).has("lesson");
      if (view.winners === null || hasLink() || inLesson) return;
      send({ id: ID, request: { type: "KeepCopy", quietly: await mayWrite() } });
    },
    /** @param {Reply} reply */
    hear({ id, refused, name, buffers }) {
      if (id !== ID) return;
      if (refused) show(`${words.copy_failed} ${refused}`);
      else if (Array.isArray(buffers)) keep(new File(buffers.map(fromBase64), String(name)));
    },
  };
}
