// A set-up on its way to a colleague, and from one.

import { icon } from "../../core/art.js";
import { button, el, onSite, setText } from "../../core/dom.js";
import { asBase64, copyFrom, saveFile } from "../../core/files.js";
import { field, fileField, note, problemLine } from "../../core/forms.js";
import { openSheet, toast } from "../../core/overlays.js";
import { say } from "../../core/words.js";

/** @import { Ask } from "../../core/types.js" */
/** @import { HomeSession, SetUpChoices, SetUpView } from "../../generated.js" */

/** More than Python takes, so that it refuses a huge one without being sent it all. */
const MOST_SENT = 2 ** 17;
const READING_SECONDS = 45;

/**
 * @param {HTMLElement} screen
 * @param {Ask<HomeSession>} ask
 * @param {SetUpView} setUp
 */
export async function shareSetUp(screen, ask, { id, name }) {
  const site = onSite() ? location.origin + location.pathname : "";
  const reply = await ask({ type: "ShareSetUp", id, site });
  if (reply.refused !== undefined) return toast(screen, reply.refused);
  const [box, copied] = [el("textarea", { readonly: "", rows: 4 }), el("p", { role: "status" })];
  box.value = reply.link;
  const copy = async () => setText(copied, await copyFrom(box));
  const save = () => saveFile(reply.file_name, reply.file, "text/plain");
  const close = openSheet(screen, name, [
    el(
      "div.stack.set-up-fields",
      field(say(reply.is_link ? "share_link" : "share_code"), box),
      note(say("share_note")),
      copied,
    ),
    el(
      "div.row.wrap",
      button(".go", copy, { "data-first": "" }, icon("copy"), say("copy_set_up")),
      button(".plain", save, icon("down"), say("save_file")),
      button(".plain", () => close(), say("close")),
    ),
  ]);
}

/**
 * With `linked`, the page was opened by that link, which is read at once.
 * @param {HTMLElement} screen
 * @param {Ask<HomeSession>} ask
 * @param {(choices: SetUpChoices) => unknown} onRead
 * @param {string} [linked]
 */
export function receiveSetUp(screen, ask, onRead, linked) {
  const [box, problem] = [el("textarea", { rows: 4, "data-first": "" }), problemLine()];
  let isOpen = true;
  /** @param {{ text: string } | { file: string }} sent */
  async function read(sent) {
    const reply = await ask({ type: "ReadSetUp", ...sent }, READING_SECONDS);
    if (reply.refused !== undefined) return setText(problem, reply.refused);
    if (!isOpen) return;
    close();
    onRead(reply.choices);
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
      "div.stack.set-up-fields",
      field(say("paste_set_up"), box),
      fileField(say("choose_set_up_file"), {}, readFile),
      problem,
    ),
    el(
      "div.row.wrap",
      button(".plain", () => close(), say("cancel")),
      button(".go", readText, say("open_set_up")),
    ),
  ];
  const close = openSheet(screen, say("from_colleague"), content, () => {
    isOpen = false;
  });
  box.value = linked ?? "";
  if (linked) readText();
}
