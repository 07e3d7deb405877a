// A quiz at the teacher's pace on the board alone. Children hold up whiteboards, and the teacher
// taps what they see.

import { likelyAnswers } from "../../../web/board/whiteboards.js";
import { icon } from "../../../web/core/art.js";
import { button, el, fill, redraws } from "../../../web/core/dom.js";
import { present } from "../../../web/core/present.js";
import { say } from "../../../web/core/words.js";
import { leadButtons, leadStep, pacedScene } from "./paced_wall.js";
import { wayPad } from "./talk_pad.js";
import "./no_devices.css";

/** @import { GameTable, GameView } from "./types.js" */
/** @import { OnWall, TalkView } from "./generated.js" */
/** @import { Piece } from "../../../web/core/types.js" */

/** What stands where a room has its count and its chart. @param {OnWall} wall */
function prompt({ reveals, likely }) {
  if (!reveals) return el("p.paced-note.aloud", icon("pencil"), " ", say("everybody_writes"));
  if (likely.some(({ answer, seen }) => answer === "right" && seen))
    return el("p.paced-note.all-right.aloud", icon("star"), " ", say("all_were_right"));
  return el(
    "div.paced-note",
    el("p", say("what_do_you_see")),
    el("small", say("tap_what_you_see")),
  );
}

/**
 * The teacher types each way as a child tells it, and it goes on the board.
 * @type {(table: GameTable, talk: TalkView) => Piece<GameView>}
 */
function talkScene(table, talk) {
  const [row, holder] = [el("div.row.wrap.onward"), el("div.card.talk-typing", { hidden: true })];
  const close = () => {
    holder.hidden = true;
  };
  function open() {
    const { node, line } = wayPad(talk, async (text) => {
      const { refused } = await table.play({ type: "Share", text });
      if (!refused) close();
      return refused;
    });
    fill(holder, button(".plain", close, icon("close"), say("close")), node);
    holder.hidden = false;
    line.focus();
  }
  const drawRow = redraws(row, () => [
    table.view.play.paced?.revealed &&
      button(".plain.leads", open, icon("pencil"), say("type_a_way")),
    leadButtons(table),
  ]);
  const update = (/** @type {GameView} */ view) => drawRow(leadStep(view));
  const onward = { node: el("div.from-the-board.rows", row, holder), update };
  return pacedScene(table, onward, (wall) => !wall.reveals && prompt(wall));
}

/** @param {GameTable} table */
export function whiteboardsScene(table) {
  const talk = table.view.play.paced?.talk;
  if (talk) return talkScene(table, talk);
  const likely = likelyAnswers((answer, seen) => table.move({ type: "See", answer, seen }));
  const row = el("div.row.wrap.onward");
  const drawRow = redraws(row, () => leadButtons(table));
  /** @param {GameView} view */
  function update(view) {
    likely.update(present(view.play.paced?.wall).likely);
    drawRow(leadStep(view));
  }
  return pacedScene(
    table,
    { node: el("div.from-the-board.rows", likely.node, row), update },
    prompt,
  );
}
