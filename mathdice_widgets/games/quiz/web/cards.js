// The card that a child has before a quiz and after it, and its heading.

import { canDo } from "../../../web/board/can_do.js";
import { mainButton } from "../../../web/board/frame.js";
import { avatar, badge, icon, seatColour, setMood } from "../../../web/core/art.js";
import { iconButton } from "../../../web/core/buttons.js";
import { button, el, press } from "../../../web/core/dom.js";
import { isReading } from "../../../web/core/sound_controls.js";
import { speak } from "../../../web/core/voice.js";
import { grouped, say } from "../../../web/core/words.js";
import "../../../web/board/place.css";
import "../../../web/board/sideways.css";
import "./quiz.css";

/** @import { GameTable, GameView } from "./types.js" */
/** @import { Marked, Miss } from "./generated.js" */
/** @import { Child, Piece } from "../../../web/core/types.js" */

/** @type {(seat: number, spec: string, ...content: Child[]) => HTMLElement} */
export const card = (seat, spec, ...content) =>
  el(
    "div.scene.quiz.one-child",
    el(`div.card.place.rests${spec}`, { "data-seat": seat, "--seat": seatColour(seat) }, content),
  );

/** @type {(table: GameTable, seat: number, ...more: Child[]) => HTMLElement} */
export const heading = (table, seat, ...more) => el("div.head", badge(table.view, seat), more);

/**
 * Say something to a child who can't read it yet. With Read aloud on, the screen says it anyway.
 * @type {(table: GameTable, text: string) => unknown}
 */
export const readOut = (table, text) => table.view.play.aloud && !isReading() && speak(text);

/** @param {string} given */
const inWords = (given) =>
  given === "true" ? say("it_is_true") : given === "false" ? say("it_is_false") : given;

/** @type {(table: GameTable, seat: number) => boolean} */
export const hasNextButton = (table, seat) =>
  table.shows[`next button ${seat}`] ?? table.view.play.next_button;

/** @type {(table: GameTable, seat: number) => Piece<GameView>} */
export function welcomeScene(table, seat) {
  const { play, seats } = table.view;
  const { seconds, practice, count } = play;
  const lines = seconds
    ? [say("mtc_how", { seconds }), say("mtc_first", { practice, count })]
    : [say(play.kind === "find_out" ? "some_are_new" : "no_hurry"), say("if_unsure")];
  const showChoice = () => press([choice], () => hasNextButton(table, seat));
  const flip = () => {
    table.shows[`next button ${seat}`] = !hasNextButton(table, seat);
    showChoice();
  };
  const choice = button(".choice", flip, say("with_next_button"));
  showChoice();
  readOut(table, lines.join(" "));
  const start = () => table.move({ type: "AskToStart" }, seat);
  return {
    node: card(
      seat,
      ".welcome",
      avatar(seat, seats[seat]),
      el("h2", el("bdi", say("hello_name", { name: seats[seat].name }))),
      (seconds || play.subject) &&
        el("p.subject.label.on-sky", seconds ? say("only_practice") : play.subject),
      el("p.aloud", lines[0]),
      el("p.aloud", lines[1], !seconds && el("b.unsure.disc", { "aria-hidden": true }, "?")),
      el(
        "div.row.wrap",
        seconds
          ? choice
          : iconButton(".plain.big", () => speak(lines.join(" ")), "speaker", say("read_aloud")),
        mainButton(start, icon("play"), say("begin")),
      ),
    ),
  };
}

/**
 * Find out gives no mark, since it asks everybody some questions that are too hard. Nor does practice.
 * @param {GameTable} table
 * @param {number} seat
 * @param {Marked} marked
 * @param {(table: GameTable) => Child} onward
 * @returns {Piece<GameView>}
 */
export function markedScene(table, seat, { right, answered, misses, has_more }, onward) {
  const { kind } = table.view.play;
  const hasMark = (kind === "check" || kind === "mtc") && answered > 0;
  const { coaching } = table.view.play.scripts[seat];
  const thanks = say(table.view.today ? "today_done" : "thank_you");
  /** @type {(miss: Miss) => Child} */
  const line = ({ number, words, solved, given, has_steps }) =>
    el(
      "li.well.abreast.spread",
      el(
        "span",
        words && el("bdi", words),
        el("b", grouped(solved)),
        given && el("small.soft", say("you_put", { given: inWords(given) })),
      ),
      has_steps &&
        iconButton(
          ".go",
          () => table.move({ type: "AskAbout", number }, seat),
          "bulb",
          `${say("see_steps")}: ${solved}`,
        ),
    );
  const askForMore = () => table.move({ type: "AskForMore" }, seat);
  const more = button(".go.big", askForMore, icon("again"), say("more_like_these"));
  const head = heading(
    table,
    seat,
    hasMark && el("b.count", say("mark_of", { right, count: answered })),
  );
  setMood(head, "cheer"); // For finishing, whatever the mark.
  readOut(table, thanks);
  return {
    node: card(
      seat,
      ".marked",
      head,
      coaching?.right && el("p", icon("check"), " ", coaching.verdict),
      el("h2.aloud", icon("star"), " ", thanks),
      canDo(table.view),
      kind === "mtc" && el("small.soft", say("only_practice")),
      (kind === "practice" ? misses.length : answered) > 0 &&
        el("p", say(misses.length ? (hasMark ? "to_look_at" : "to_learn") : "none_missed")),
      el("ul.misses", misses.map(line)),
      el("div.row.wrap", has_more && !table.view.challenge && more, onward(table)),
    ),
  };
}
