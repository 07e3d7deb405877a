// A sheet that previews pages which Python has made, with buttons to print them or save them.

import { icon } from "./art.js";
import { buttonRow, FIRST } from "./buttons.js";
import { button, el } from "./dom.js";
import { saveFile } from "./files.js";
import { openSheet } from "./overlays.js";
import { say } from "./words.js";
import "./overlays.css";

/**
 * @param {HTMLElement} screen
 * @param {string} title
 * @param {string} html
 */
export function openPrintable(screen, title, html) {
  const frame = el("iframe.paper", { title, sandbox: "allow-same-origin allow-modals" });
  frame.srcdoc = html;
  const save = () => saveFile(`${title}.html`, html, "text/html");
  const close = openSheet(screen, title, [
    frame,
    buttonRow(
      button(".plain", () => close(), say("close")),
      button(".plain", save, icon("down"), say("save_file")),
      button(".go", () => frame.contentWindow?.print(), FIRST, icon("print"), say("print")),
    ),
  ]);
}
