// What a teacher must be told about the records, before anything else.

import { button, el } from "../core/dom.js";
import { say } from "../core/words.js";
import "./records.css";

/** @import { PutNoticeAway, RecordsNotice, Rescue } from "../generated.js" */

/**
 * @param {RecordsNotice} notice
 * @param {(request: Rescue | PutNoticeAway) => unknown} tell
 * @param {() => unknown} later
 */
export function recordsPage({ text, can_rescue }, tell, later) {
  const page = el("div.scene.records", el("p", { role: "alert" }, text));
  const rescue = () => {
    page.replaceChildren(el("h2.notice", say("rescuing")));
    tell({ type: "Rescue" });
  };
  const first = { "data-first": "" };
  page.append(
    el(
      "div.row.wrap",
      can_rescue
        ? [
            button(".plain.big", later, say("rescue_later")),
            button(".go.big", rescue, first, say("rescue")),
          ]
        : button(".go.big", () => tell({ type: "PutNoticeAway" }), first, say("notice_read")),
    ),
  );
  return page;
}
