// A number talk on the wall and on the console: the ways that were found, and the two that are chosen.

import { widthOf } from "../../../web/core/answer.js";
import { icon } from "../../../web/core/art.js";
import { button, el } from "../../../web/core/dom.js";
import { present } from "../../../web/core/present.js";
import { grouped, say, unbroken } from "../../../web/core/words.js";
import { picture } from "../../../web/pictures/picture.js";
import { invitation } from "./talk_words.js";
import "./talk.css";

/** @import { Move, TalkPanel, TalkView, WayCard, WayChoice } from "./generated.js" */
/** @import { Child } from "../../../web/core/types.js" */

/** @typedef {{ move: (move: Move) => unknown }} Chooser */

/** @type {(table: Chooser, way: WayChoice, ...label: Child[]) => Child} */
const chooser = (table, { number, lit }, ...label) =>
  button(
    ".choice",
    () => table.move({ type: "ShowWay", number, on: !lit }),
    { "aria-pressed": lit },
    label,
  );

/** @param {WayCard} way */
const wayCard = ({ title, lines, picture: drawn }) =>
  el(
    "div.card.talk-way",
    { "--letters": Math.max(...lines.map(widthOf)), "--lines": lines.length },
    title && el("h3", title),
    el(
      "div.lines",
      lines.map((line) => el("b.aloud", unbroken(grouped(line)))),
    ),
    drawn && el("div.figure", picture(drawn)),
  );

/** @type {(table: Chooser, talk: TalkView) => Child} */
export function waysOnWall(table, talk) {
  const { different, cards, offered } = present(talk.wall);
  const tally = different ? say("class_has_ways", { count: different }) : invitation(talk);
  /** @param {WayChoice} way */
  const choice = (way) =>
    chooser(
      table,
      way,
      grouped(way.shown) || way.title,
      way.count > 0 && el("b.label.on-sky", way.count),
    );
  return [
    cards.length > 0 && el("div.talk-ways", cards.map(wayCard)),
    cards.length > 1 && el("p.talk-compare", say("same_and_different")),
    (cards.length === 0 || (talk.makes && cards.length === 1)) && el("p.talk-tally", tally),
    offered.length > 0 && el("div.row.wrap.talk-offered", offered.map(choice)),
  ];
}

/** @type {(table: Chooser, panel: TalkPanel, names: (seats: number[]) => string) => Child} */
export const wayRows = (table, { ways, stuck }, names) => [
  ways.map((way) =>
    el(
      "li.well.abreast",
      el("b.count", way.count),
      el(
        "div",
        el("b", grouped(way.shown)),
        way.title && el("span", way.title),
        el("bdi.soft", names(way.seats)),
      ),
      chooser(table, way, icon("eye"), say("on_the_wall")),
    ),
  ),
  stuck.map(({ seat, text, misconception }) =>
    el(
      "li.well.abreast.on-sun",
      icon("close"),
      el(
        "div",
        el("bdi", text),
        misconception && el("b", misconception),
        el("bdi.soft", names([seat])),
      ),
    ),
  ),
];
