// The lessons, and the things to print.

import { avatar, icon } from "./art.js";
import { button, el } from "./dom.js";
import { field, menuOf, textInput } from "./forms.js";
import { toast } from "./overlays.js";
import { openPrintable } from "./printing.js";
import { say } from "./words.js";

const shelf = (back, ...content) =>
  el(
    "div.scene.shelf",
    content,
    el("div.row.onward", button(".plain.big", back, icon("back"), say("back"))),
  );

const shelfLabel = (place, title, about) => [
  avatar(place),
  el("span.names", el("b", title), el("small", about)),
];

export function lessonsPage({ lessons }, back) {
  // A Jupyter server shows this page beside the lessons' folder, and the kiosk at its root.
  const folder = location.pathname.includes("/voila/render/") ? "lessons" : "/voila/render/lessons";
  const link = ({ file, title, grades, game }, place) =>
    el(
      "a",
      { href: `${folder}/${encodeURIComponent(file)}`, lang: "en", "data-first": "" },
      shelfLabel(place, title, [grades, game].filter(Boolean).join(" · ")),
    );
  return shelf(back, el("p", say("lessons_note")), el("div.shelf-items", lessons.map(link)));
}

export function printablesPage(screen, { games }, ask, back) {
  let preset = "grade2";
  const seed = textInput(1 + Math.floor(Math.random() * 999), {
    maxlength: 20,
    inputmode: "numeric",
  });
  const levels = menuOf(
    games[0].presets.map(({ id, title }) => [id, title]),
    preset,
    (id) => {
      preset = id;
    },
  );
  const item = (what, place) => {
    const open = async () => {
      const { html, refused } = await ask({ type: "Print", what, preset, seed: seed.value.trim() });
      return html ? openPrintable(screen, say(`print_${what}`), html) : toast(screen, refused);
    };
    return button(
      "",
      open,
      { "data-first": "" },
      shelfLabel(place, say(`print_${what}`), say(`print_${what}_blurb`)),
    );
  };
  return shelf(
    back,
    el("div.shelf-items", ["scorecards", "worksheet", "cards", "rules"].map(item)),
    el(
      "div.card.panel",
      el("div.filters", field(say("sheet_level"), levels), field(say("sheet_seed"), seed)),
    ),
  );
}
