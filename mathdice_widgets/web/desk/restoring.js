// Takes in a backup, or a copy that the site saved by itself, which needs its PIN.

import { button, el, setText } from "../core/dom.js";
import { upload } from "../core/files.js";
import { fileField, note, panel, problemLine } from "../core/forms.js";
import { openSheet } from "../core/overlays.js";
import { pinPad } from "../core/pin.js";
import { say } from "../core/words.js";

/** @import { Desk } from "./types.js" */

/** As `classroom/sealing.py` begins a copy. */
const MARK = "MATHDICE-COPY";

/**
 * @param {Desk} desk
 * @param {string} label
 * @param {(said: string) => unknown} done
 * @param {string} [said]
 */
export function restoreField(desk, label, done, said = "") {
  const problem = problemLine();
  /**
   * @param {string} [pin]
   * @param {boolean} [erase]
   */
  async function restore(pin, erase) {
    const reply = await desk.ask({ type: "Restore", pin, delete: erase });
    if (reply.refused !== undefined) return reply;
    // A PIN's sheet closes first.
    if (reply.type === "question") setTimeout(() => askFirst(reply.question, pin));
    else done([reply.message, ...reply.more].join(" "));
    return reply;
  }
  /** @type {(question: string, pin?: string) => void} */
  function askFirst(question, pin) {
    /** @param {boolean} erase */
    const answer = (erase) => async () => {
      close();
      setText(problem, say("loading"));
      setText(problem, (await restore(pin, erase)).refused ?? "");
    };
    const choices = [
      button(".danger", answer(true), say("delete_records")),
      button(".go", answer(false), { "data-first": "" }, say("keep_them")),
    ];
    const content = el("div.stack.editing", el("p", question), el("div.row.wrap", choices));
    const close = openSheet(desk.screen, say("backup"), content);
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
 * For a desk with no class, since its browser may have erased one.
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
