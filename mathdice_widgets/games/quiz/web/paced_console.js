// The console's panel for a quiz at the teacher's pace: who gave each answer, and what it may show.

import { icon } from "../../../web/core/art.js";
import { button, el, redraws, setText } from "../../../web/core/dom.js";
import { grouped, say } from "../../../web/core/words.js";
import { roundTitle, shiftLine } from "./paced_wall.js";
import { wayRows } from "./talk_wall.js";
import { promptText } from "./talk_words.js";

/** @import { ClassTable } from "./types.js" */
/** @import { AnswerGroup, PacedPanel, Recap } from "./generated.js" */
/** @import { Child } from "../../../web/core/types.js" */

/** @param {Recap[]} recap */
const recapList = (recap) =>
  recap.map(({ title, right }) =>
    el(
      "li.well.abreast.spread",
      el("bdi", grouped(title)),
      el("b", right.map(([right, count]) => say("mark_of", { right, count })).join(" → ")),
    ),
  );

/** @param {ClassTable} table */
export function pacedPanel(table) {
  const [head, list, waiting] = [el("div.paced-head"), el("ul"), el("p.soft")];
  /** @param {number[]} seats */
  const names = (seats) => seats.map((seat) => table.view.seats[seat]?.name).join(", ");
  /** @type {(group: AnswerGroup, now: { revealed: boolean, hasSteps: boolean, lit: string }) => Child} */
  function row({ answer, shown, right, seats, misconception, tip, shows }, now) {
    const teach = () => table.move({ type: "Teach", answer });
    const lit = { "aria-pressed": Boolean(answer) && now.lit === answer, title: shows };
    return el(
      `li.well.abreast${right ? ".on-grass" : ""}`,
      el("b.answer.inline", answer && icon(right ? "check" : "close"), grouped(shown)),
      el("b.count", seats.length),
      el(
        "div",
        misconception && el("b", misconception),
        el("bdi", names(seats)),
        tip && el("small.soft", tip),
      ),
      now.revealed &&
        answer &&
        !right &&
        (shows || now.hasSteps) &&
        button(".choice", teach, lit, icon("bulb"), say(shows ? "show_picture" : "show_steps")),
    );
  }
  const drawHead = redraws(
    head,
    (/** @type {Pick<PacedPanel, "solved" | "shift"> & { lines: string[] }} */ now) => [
      el("small.soft", now.lines[0]),
      now.lines[1] && el("bdi", now.lines[1]),
      now.solved && el("h2", grouped(now.solved)),
      now.shift && shiftLine(now.shift),
    ],
  );
  const drawList = redraws(
    list,
    (
      /** @type {Pick<PacedPanel, "groups" | "recap" | "talk"> & Parameters<typeof row>[1]} */ now,
    ) =>
      now.recap.length
        ? recapList(now.recap)
        : now.talk
          ? wayRows(table, now.talk, names)
          : now.groups.map((group) => row(group, now)),
  );
  return {
    node: el("div.card.quiz.paced-panel.tinted", head, list, waiting),
    /** @param {PacedPanel} panel */
    draw({ solved, groups, recap, talk, shift, waiting: seats }) {
      const { paced } = table.view.play;
      if (!paced?.wall) return;
      const { reveals, slide } = paced.wall;
      const { words, maths, ask } = paced.question;
      const lines = [roundTitle(paced), words || (ask === "true_or_false" ? grouped(maths) : "")];
      drawHead(
        recap.length
          ? { solved: say("right_each_try"), shift: null, lines: [] }
          : { solved: paced.talk?.makes ? promptText(paced.talk) : solved, shift, lines },
      );
      const [hasSteps, lit] = [Boolean(reveals?.has_steps), slide?.answer ?? ""];
      drawList({ groups, recap, talk, revealed: paced.revealed, hasSteps, lit });
      waiting.hidden = !seats.length || recap.length > 0;
      setText(waiting, say("yet_to_answer", { names: names(seats) }));
    },
  };
}
