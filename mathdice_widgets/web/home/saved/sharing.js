// Share a saved set-up with a colleague as a link or a file, and open one that a colleague sent.

import { icon } from "../../core/art.js";
import { buttonRow, cancelButton, FIRST } from "../../core/buttons.js";
import { button, el, onSite, problemLine, setText } from "../../core/dom.js";
import { asBase64, copyFrom, saveFile } from "../../core/files.js";
import { field, fileField, note } from "../../core/forms.js";
import { openSheet, toast } from "../../core/overlays.js";
import { SLOW_SECONDS } from "../../core/requests.js";
import { say } from "../../core/words.js";
import { isTheTeacher } from "./naming.js";

/** @import { Home } from "../types.js" */
/** @import { SetUpView, Shared } from "../../generated.js" */

/** A huge file is cut to this size, which is still big enough for Python to refuse it. */
const MOST_SENT = 5 * 2 ** 20;

/**
 * @param {Home} home
 * @param {SetUpView} setUp
 */
export async function shareSetUp({ screen, ask }, { id, name }) {
  const site = onSite() ? location.origin + location.pathname : "";
  const reply = await ask({ type: "ShareSetUp", id, site });
  if (reply.refused !== undefined) return toast(screen, reply.refused);
  showShared(screen, name, reply);
}

/** @type {(screen: HTMLElement, name: string, reply: Shared) => void} */
export function showShared(screen, name, reply) {
  const [box, copied] = [el("textarea", { readonly: "", rows: 4 }), el("p", { role: "status" })];
  box.value = reply.link;
  const copy = async () => setText(copied, await copyFrom(box));
  const save = () => saveFile(reply.file_name, reply.file, "text/plain");
  const close = openSheet(screen, name, [
    el(
      "div.rows.fitted.set-up-fields",
      reply.link
        ? field(say(reply.is_link ? "share_link" : "share_code"), box)
        : el("p", say("share_as_file")),
      note(say(reply.has_questions ? "share_questions" : "share_note")),
      copied,
    ),
    buttonRow(
      reply.link && button(".go", copy, FIRST, icon("copy"), say("copy_set_up")),
      button(reply.link ? ".plain" : ".go", save, icon("down"), say("save_file")),
      button(".plain", () => close(), say("close")),
    ),
  ]);
}

/**
 * The sheet for pasting a colleague's set-up. If the page was opened by a link, pass it as
 * `linked`.
 * @param {Home} home
 * @param {string} [linked]
 */
export function receiveSetUp({ screen, ask, showSetUp }, linked) {
  const [box, problem] = [el("textarea", { rows: 4, "data-first": "" }), problemLine()];
  let isOpen = true;
  /** @param {{ text: string } | { file: string }} sent @returns {Promise<unknown>} */
  async function read(sent) {
    const reply = await ask({ type: "ReadSetUp", ...sent }, SLOW_SECONDS);
    if (reply.refused !== undefined) return setText(problem, reply.refused);
    if (!isOpen) return;
    if (!reply.choices) return (await isTheTeacher({ screen, ask })) && read(sent);
    close();
    showSetUp(reply.choices.game, { choices: reply.choices });
    toast(screen, say("received"));
  }
  const readText = () => read({ text: box.value.slice(0, MOST_SENT) });
  /** @param {File[]} files */
  const readFile = ([file]) =>
    asBase64(file.slice(0, MOST_SENT)).then(
      (data) => read({ file: data }),
      () => setText(problem, say("unreadable_file", { name: file.name })),
    );
  const content = [
    el(
      "div.rows.fitted.set-up-fields",
      field(say("paste_set_up"), box),
      fileField(say("choose_set_up_file"), {}, readFile),
      problem,
    ),
    buttonRow(
      cancelButton(() => close()),
      button(".go", readText, say("open_set_up")),
    ),
  ];
  const close = openSheet(screen, say("from_colleague"), content, () => {
    isOpen = false;
  });
  box.value = linked ?? "";
  if (linked) readText();
}
