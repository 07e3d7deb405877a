// Draw a QR code from the rows that Python sends.

import { drawing } from "./art.js";
import { el } from "./dom.js";
import "./forms.css";

const QUIET_SQUARES = 4;

/**
 * @param {{ squares: string[], link: string | null }} code
 * @param {string} words
 */
export function qrCode({ squares, link }, words) {
  /** @type {(row: string, y: number) => string[]} */
  const dark = (row, y) =>
    [...row].map((square, x) =>
      square === "1" ? `M${x + QUIET_SQUARES} ${y + QUIET_SQUARES}h1v1h-1z` : "",
    );
  const path = `<path d="${squares.flatMap(dark).join("")}"/>`;
  const label = { role: "img", "aria-label": words, "data-link": link };
  return el("div.qr", label, drawing("squares", squares.length + 2 * QUIET_SQUARES, path));
}
