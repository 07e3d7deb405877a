// The words and the picture of a teacher's own question.

import { el } from "../core/dom.js";
import { SLOW_SECONDS } from "../core/requests.js";
import "./own_question.css";

/** @import { Child } from "../core/types.js" */
/** @import { TableAsks } from "./types.js" */

/**
 * The pictures that this page has been sent, by their ids.
 * @type {Map<string, string>}
 */
const pictures = new Map();

/** @type {(ask: TableAsks, picture: string, image: HTMLImageElement) => Promise<void>} */
async function load(ask, picture, image) {
  const { url, unsent } = pictures.has(picture)
    ? { url: pictures.get(picture), unsent: false }
    : await ask({ type: "FetchPicture", picture }, SLOW_SECONDS);
  if (unsent && image.isConnected) return load(ask, picture, image);
  if (!url?.startsWith("data:image/")) return;
  pictures.set(picture, url);
  image.src = url;
}

/** @type {(table: { ask: TableAsks }, question: { picture: string, alt: string }) => Child} */
export function ownPicture({ ask }, { picture, alt }) {
  if (!picture) return null;
  const image = el("img", { alt, draggable: false });
  load(ask, picture, image);
  return image;
}

/**
 * Null for a question that is only a calculation.
 * @param {{ ask: TableAsks }} table
 * @param {{ words: string, picture: string, alt: string }} question
 */
export function ownQuestion(table, question) {
  const { words, picture } = question;
  const text = words && el("p.aloud", { dir: "auto", "--length": words.length }, words);
  return words || picture ? el("div.own-question.column", ownPicture(table, question), text) : null;
}
