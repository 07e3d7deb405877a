// Spreadsheets, a page for each child, and the backup.

import { icon } from "../core/art.js";
import { button, el, onSite } from "../core/dom.js";
import { saveFile } from "../core/files.js";
import { note, panel } from "../core/forms.js";
import { say } from "../core/words.js";
import { childPagesPanel } from "./child_pages.js";
import { restoreField } from "./restoring.js";

/** @import { Desk, Outcome } from "./types.js" */
/** @import { Child } from "../core/types.js" */
/** @import { Download } from "../generated.js" */

/**
 * @param {Desk} desk
 * @param {Outcome} outcome
 */
export function filesTab(desk, { restored }) {
  /** @type {(what: Download["what"], word: string) => Child} */
  const download = (what, word) => {
    const get = async () => {
      node.disabled = true;
      let file = await desk.tell({ type: "Download", what, filters: desk.filters });
      const pieces = [file.buffers?.[0]];
      while (file.more) {
        file = await desk.tell({ type: "DownloadMore" });
        pieces.push(file.buffers?.[0]);
      }
      node.disabled = false;
      if (!file.refused)
        saveFile(file.name, new Blob(pieces.filter((piece) => piece !== undefined)));
    };
    const node = button(".go", get, icon("down"), say(word));
    return node;
  };
  return {
    node: el(
      "div.panels.narrow",
      panel(
        "",
        say("spreadsheets"),
        note(say("spreadsheets_note")),
        el(
          "div.row.wrap",
          download("csv", "download_csv"),
          !onSite() && download("xlsx", "download_xlsx"),
        ),
        onSite() && note(say("no_xlsx_here")),
      ),
      childPagesPanel(desk, desk.filters),
      panel(
        "",
        say("backup"),
        note(say("backup_note")),
        el("div", download("backup", "download_backup")),
        !desk.view().binder &&
          restoreField(
            desk,
            say("restore"),
            (said) => desk.look("files", { restored: said }),
            restored,
          ),
      ),
    ),
  };
}
