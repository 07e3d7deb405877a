// The desk's Files page: download spreadsheets, print a page for each child, and make or restore
// a backup.

import { icon } from "../core/art.js";
import { buttonRow, FIRST } from "../core/buttons.js";
import { button, el, problemLine, setText } from "../core/dom.js";
import { saveFile, upload } from "../core/files.js";
import { field, fileField, menuOf, note, panel } from "../core/forms.js";
import { askInSheet, openSheet } from "../core/overlays.js";
import { pinPad } from "../core/pin.js";
import { kit, say } from "../core/words.js";
import { narrowing } from "./parts.js";

/** @import { Desk, Outcome } from "./types.js" */
/** @import { Child } from "../core/types.js" */
/** @import { Download, FilesTab, Filters } from "../generated.js" */

/**
 * @param {Desk} desk
 * @param {FilesTab} tab
 * @param {Outcome} outcome
 */
export function filesTab(desk, tab, { restored }) {
  const filters = { ...desk.filters, ...(desk.everyone && { group: null }) };
  /** @type {(what: Download["what"], word: string) => Child} */
  const download = (what, word) => {
    const get = async () => {
      node.disabled = true;
      let file = await desk.tell({ type: "Download", what, filters });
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
  /** @param {string} said */
  const showRestored = (said) => desk.look("files", { restored: said });
  return {
    node: el(
      "div.panels.narrow",
      desk.sharing?.panel(tab.group),
      panel(
        "",
        say("spreadsheets"),
        note(say("spreadsheets_note")),
        narrowing(desk, tab),
        buttonRow(download("csv", "download_csv"), download("xlsx", "download_xlsx")),
      ),
      childPagesPanel(desk, desk.filters),
      panel(
        "",
        say("backup"),
        note(say("backup_note")),
        el("div", download("backup", "download_backup")),
        !desk.view().binder && restoreField(desk, say("restore"), showRestored, restored),
      ),
    ),
  };
}

/**
 * The panel that prints a page for each child, in a language that the teacher chooses.
 * @param {Desk} desk
 * @param {Filters} filters
 */
export function childPagesPanel(desk, filters) {
  let language = "";
  const open = () => desk.print(say("child_pages"), { what: "children", filters, language });
  /** @type {[string, string][]} */
  const choices = [["", say("own_language")], ...Object.entries(kit.languages)];
  const languages = menuOf(choices, language, (code) => {
    language = code;
  });
  return panel(
    ".for-parents",
    say("child_pages"),
    note(say("child_pages_note")),
    el(
      "div.filters.wrap",
      field(say("parents_language"), languages),
      button(".go", open, icon("print"), say("open_pages")),
    ),
  );
}

/** The first bytes of an encrypted copy that the static site saved. Opening one needs its PIN. */
const MARK = "MATHDICE-COPY";

/**
 * @param {Desk} desk
 * @param {string} label
 * @param {(said: string) => unknown} done
 * @param {string} [said]
 */
function restoreField(desk, label, done, said = "") {
  const problem = problemLine();
  /**
   * @param {string} [pin]
   * @param {boolean} [erase]
   */
  async function restore(pin, erase) {
    const reply = await desk.ask({ type: "Restore", pin, delete: erase });
    if (reply.refused !== undefined) return reply;
    // Wait for the PIN's sheet to close before opening another.
    if (reply.type === "question") setTimeout(() => askFirst(reply.question, pin));
    else done([reply.message, ...reply.more].join(" "));
    return reply;
  }
  /** @type {(question: string, pin?: string) => Promise<void>} */
  async function askFirst(question, pin) {
    /** @type {boolean | null} */
    const erase = await askInSheet(desk.screen, say("backup"), (answer) => {
      const yes = button(".danger", () => answer(true), say("delete_records"));
      const no = button(".go", () => answer(false), FIRST, say("keep_them"));
      return el("div.stack.fitted", el("p", question), buttonRow(yes, no));
    });
    if (erase === null) return;
    setText(problem, say("loading"));
    setText(problem, (await restore(pin, erase)).refused ?? "");
  }
  /** @param {File[]} files */
  async function take(files) {
    setText(problem, say("loading"));
    const sent = await upload(desk.ask, "backup", files);
    if (sent.refused) return setText(problem, sent.refused);
    if ((await files[0].slice(0, MARK.length).text()) !== MARK)
      return setText(problem, (await restore()).refused ?? "");
    setText(problem, "");
    const pad = pinPad(restore, true, () => close(), say("copy_pin"));
    const close = openSheet(desk.screen, say("open_copy"), pad);
  }
  setText(problem, said);
  return el("div.stack", fileField(label, {}, take), problem);
}

/**
 * Offer to restore a copy, on a desk with no class. The browser may have erased its records.
 * @param {Desk} desk
 * @param {(said: string) => unknown} done
 */
export const copyOffer = (desk, done) =>
  panel(
    ".copy-offer",
    say("records_gone"),
    note(say("records_gone_note")),
    restoreField(desk, say("open_copy"), done),
  );
