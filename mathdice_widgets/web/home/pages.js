// Three simple pages of the home screen: the list of lessons, the things to print, and a notice to
// the teacher about damaged or restored records.

import { avatar, icon } from "../core/art.js";
import { backButton, buttonRow, cancelButton, FIRST } from "../core/buttons.js";
import { button, el, onSite, setText, textInput } from "../core/dom.js";
import { field, menuOf } from "../core/forms.js";
import { openSheet, toast } from "../core/overlays.js";
import { openPrintable } from "../core/printing.js";
import { SLOW_SECONDS } from "../core/requests.js";
import { gradeOf, topicPicker } from "../core/topic_picker.js";
import { say } from "../core/words.js";
import { withSets } from "./saved/naming.js";
import "./pages.css";

/** @import { Child } from "../core/types.js" */
/** @import { Home } from "./types.js" */
/** @import { LessonLink, PrintableLink, RecordsNotice } from "../generated.js" */

/** @type {(back: () => unknown, ...content: Child[]) => HTMLElement} */
const shelf = (back, ...content) =>
  el("div.scene.shelf", content, el("div.row.onward", backButton(back)));

/** @type {(place: number, title: string, about: string) => Child} */
const shelfLabel = (place, title, about) => [
  avatar(place),
  el("span.names", el("b", title), el("small.soft", about)),
];

/** @param {Home} home */
export function lessonsPage({ view: { lessons }, showGames: back }) {
  // A Jupyter server shows this page beside the lessons' folder, and the kiosk at its root.
  const root = location.pathname.includes("/voila/render/") ? "" : "/voila/render/";
  /** @type {(lesson: LessonLink, place: number) => Child} */
  const link = ({ file, title, grades, game, own }, place) => {
    const folder = own ? "own/" : onSite() ? "" : "lessons/";
    const href = `${onSite() ? "?lesson=" : root}${folder}${encodeURIComponent(file)}`;
    const label = shelfLabel(place, title, [grades, game].filter(Boolean).join(" · "));
    const node = el("a", { href, lang: own ? null : "en", "data-first": "" }, label);
    // The site keeps this screen behind the lesson, to come home to.
    if (onSite()) node.addEventListener("click", back);
    return node;
  };
  /** @param {boolean} own */
  const list = (own) => el("div.shelf-items", lessons.filter((one) => one.own === own).map(link));
  const theirs = lessons.some((one) => one.own) && [
    el("h2", say("lessons_own")),
    list(true),
    el("h2", say("lessons_ready")),
  ];
  return shelf(back, theirs, el("p", say("lessons_note")), list(false));
}

/** @param {Home} home */
export function printablesPage({ screen, ask, view, showGames }) {
  const { printables, printable_grade } = view;
  /**
   * Open a printable's choices or, if it has none, the printable itself.
   * @param {PrintableLink} printable
   */
  const choose = ({ what, title, grades, topic_preset }) => {
    let preset = grades.some(({ value }) => value === printable_grade)
      ? printable_grade
      : String(grades[0]?.value ?? printable_grade);
    const seed = textInput(String(1 + Math.floor(Math.random() * 999)), {
      maxlength: 20,
      inputmode: "numeric",
    });
    const menu = menuOf(
      grades.map(({ value, label }) => [value, label]),
      preset,
      (value) => {
        preset = String(value);
        if (picker) picker.suit({ grade: gradeOf(preset) });
      },
    );
    const [grade, about] = [field(say("sheet_grade"), menu), el("p", { role: "status" })];
    let topic = "";
    const picker =
      topic_preset &&
      topicPicker(ask, {
        sameForAll: true,
        own: withSets(screen, ask),
        likelyGrade: view.today?.grade,
        onChange(next, reading) {
          topic = next;
          grade.hidden = Boolean(topic);
          if (reading) setText(about, reading.title);
        },
      });
    const open = async () => {
      const wanted = {
        what,
        topic,
        preset: (topic && topic_preset) || preset,
        seed: seed.value.trim(),
      };
      const { html, refused } = await ask({ type: "Print", ...wanted }, SLOW_SECONDS);
      return refused ? toast(screen, refused) : openPrintable(screen, title, html);
    };
    if (!grades.length) return open();
    const go = button(".go", open, FIRST, icon("print"), say("see_sheet"));
    const cancel = cancelButton(() => close());
    const content = el(
      "div.panel.rows.fitted.sheet-choices",
      picker && [picker.node, about],
      el("div.filters.wrap", grade, field(say("sheet_seed"), seed)),
      buttonRow(go, cancel),
    );
    const close = openSheet(screen, title, content);
  };
  const items = printables.map((one, place) =>
    button("", () => choose(one), FIRST, shelfLabel(place, one.title, one.blurb)),
  );
  return shelf(showGames, el("div.shelf-items", items));
}

/**
 * A notice about the records, shown before anything else. It may offer to rescue a damaged file.
 * @type {(home: Home, notice: RecordsNotice, later: () => unknown) => HTMLElement}
 */
export function recordsPage({ tell }, { text, can_rescue }, later) {
  const page = el("div.scene.ready.records", el("p", { role: "alert" }, text));
  const rescue = () => {
    page.replaceChildren(el("h2.notice", say("rescuing")));
    tell({ type: "Rescue" });
  };
  const buttons = can_rescue
    ? [
        button(".plain.big", later, say("rescue_later")),
        button(".go.big", rescue, FIRST, say("rescue")),
      ]
    : button(".go.big", () => tell({ type: "PutNoticeAway" }), FIRST, say("notice_read"));
  page.append(buttonRow(buttons));
  return page;
}
