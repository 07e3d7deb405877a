// The panel that prints a page for each child, in a language that the teacher chooses.

import { icon } from "../core/art.js";
import { button, el } from "../core/dom.js";
import { field, menuOf, note, panel } from "../core/forms.js";
import { openPrintable } from "../core/printing.js";
import { kit, say } from "../core/words.js";

/** @import { Desk } from "./types.js" */
/** @import { Filters } from "../generated.js" */

/**
 * @param {Desk} desk
 * @param {Filters} filters
 */
export function childPagesPanel(desk, filters) {
  let language = "";
  async function open() {
    const { html } = await desk.tell({ type: "Print", what: "children", filters, language });
    if (html) openPrintable(desk.screen, say("child_pages"), html);
  }
  const languages = menuOf(
    [["", say("own_language")], ...Object.entries(kit.languages)],
    language,
    (code) => {
      language = code;
    },
  );
  return panel(
    ".for-parents",
    say("child_pages"),
    note(say("child_pages_note")),
    el(
      "div.filters",
      field(say("parents_language"), languages),
      button(".go", open, icon("print"), say("open_pages")),
    ),
  );
}
