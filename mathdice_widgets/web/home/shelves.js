// The lessons, and the things to print.

import { avatar, icon } from "../core/art.js";
import { button, el, onSite, setText } from "../core/dom.js";
import { field, menuOf, textInput } from "../core/forms.js";
import { toast } from "../core/overlays.js";
import { openPrintable } from "../core/printing.js";
import { topicPicker } from "../core/topic_picker.js";
import { say } from "../core/words.js";
import "./shelves.css";

/** @import { Ask, Child } from "../core/types.js" */
/** @import { HomeSession, HomeView, LessonLink, PrintableLink } from "../generated.js" */

/** The first page waits for Python to import SymPy. */
const PRINTING_SECONDS = 45;

/** @type {(back: () => unknown, ...content: Child[]) => HTMLElement} */
const shelf = (back, ...content) =>
  el(
    "div.scene.shelf",
    content,
    el("div.row.onward", button(".plain.big", back, icon("back"), say("back"))),
  );

/** @type {(place: number, title: string, about: string) => Child} */
const shelfLabel = (place, title, about) => [
  avatar(place),
  el("span.names", el("b", title), el("small", about)),
];

/**
 * @param {HomeView} view
 * @param {() => unknown} back
 */
export function lessonsPage({ lessons }, back) {
  // A Jupyter server shows this page beside the lessons' folder, and the kiosk at its root.
  const folder = location.pathname.includes("/voila/render/") ? "lessons" : "/voila/render/lessons";
  /** @type {(lesson: LessonLink, place: number) => Child} */
  const link = ({ file, title, grades, game }, place) => {
    const href = `${onSite() ? "?lesson=" : `${folder}/`}${encodeURIComponent(file)}`;
    const label = shelfLabel(place, title, [grades, game].filter(Boolean).join(" · "));
    const node = el("a", { href, lang: "en", "data-first": "" }, label);
    // The site keeps this screen behind the lesson, to come home to.
    if (onSite()) node.addEventListener("click", back);
    return node;
  };
  return shelf(back, el("p", say("lessons_note")), el("div.shelf-items", lessons.map(link)));
}

/**
 * @param {HTMLElement} screen
 * @param {HomeView} view
 * @param {Ask<HomeSession>} ask
 * @param {() => unknown} back
 */
export function printablesPage(screen, { printables, printable_grade }, ask, back) {
  /**
   * @param {PrintableLink} printable
   * @param {number} place
   */
  const offer = ({ what, title, blurb, grades, topic_preset }, place) => {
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
      },
    );
    const [grade, about] = [field(say("sheet_grade"), menu), el("p", { role: "status" })];
    let topic = "";
    const picker =
      topic_preset &&
      topicPicker(ask, {
        sameForAll: true,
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
      const { html, refused } = await ask({ type: "Print", ...wanted }, PRINTING_SECONDS);
      return refused ? toast(screen, refused) : openPrintable(screen, title, html);
    };
    return {
      item: button("", open, { "data-first": "" }, shelfLabel(place, title, blurb)),
      choices:
        grades.length > 0 &&
        el(
          "div.card.panel",
          { role: "group", "aria-label": title },
          picker && [picker.node, about],
          el(
            "div.filters",
            grade,
            field(say("sheet_seed"), seed),
            button(".go", open, icon("print"), title),
          ),
        ),
    };
  };
  const offers = printables.map(offer);
  return shelf(
    back,
    el(
      "div.shelf-items",
      offers.map(({ item }) => item),
    ),
    offers.map(({ choices }) => choices),
  );
}
