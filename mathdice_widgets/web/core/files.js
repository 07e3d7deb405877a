// Upload a file to Python in pieces, download one to the device, and copy text to the clipboard.

import { el } from "./dom.js";
import { say } from "./words.js";

/** @import { Asking } from "./types.js" */
/** @import { DeskSession, Upload } from "../generated.js" */

const PIECE_BYTES = 2 ** 20;

/** @type {(blob: Blob) => Promise<string>} */
export const asBase64 = (blob) =>
  new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(",")[1] ?? "");
    reader.onerror = reject;
    reader.readAsDataURL(blob);
  });

/**
 * Resolves with Python's refusal, if there is one.
 * @param {Asking<DeskSession["asks"]>} ask
 * @param {Upload["purpose"]} purpose
 * @param {File[]} files
 * @returns {Promise<{ refused?: string }>}
 */
export async function upload(ask, purpose, files) {
  const size = files.reduce((sum, file) => sum + file.size, 0);
  for (const [number, file] of files.entries()) {
    for (let at = 0; at === 0 || at < file.size; at += PIECE_BYTES) {
      const data = await asBase64(file.slice(at, at + PIECE_BYTES)).catch(() => null);
      if (data === null) return { refused: say("unreadable_file", { name: file.name }) };
      const [first, name] = [!number && !at, file.name.slice(0, 100)];
      const reply = await ask({ type: "Upload", purpose, size, first, number, name, data });
      if (reply.refused) return reply;
    }
  }
  return {};
}

/**
 * @param {string} name
 * @param {BlobPart} content
 * @param {string} [type]
 */
export function saveFile(name, content, type = "application/octet-stream") {
  const url = URL.createObjectURL(new Blob([content], { type }));
  el("a", { href: url, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(url), 60_000);
}

/**
 * Copy a box's text, and say how it went. A page on plain HTTP has no clipboard of its own.
 * @param {HTMLInputElement | HTMLTextAreaElement} box
 */
export async function copyFrom(box) {
  box.select();
  try {
    await navigator.clipboard.writeText(box.value);
    return say("copied");
  } catch {
    return say(document.execCommand("copy") ? "copied" : "copy_by_hand");
  }
}
