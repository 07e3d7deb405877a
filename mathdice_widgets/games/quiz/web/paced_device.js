// A quiz at the teacher's pace, on a child's device. Once they have answered it is quiet, so that
// they look up.

import { inertWhilePaused, sceneOf } from "../../../web/board/frame.js";
import { icon, setMood } from "../../../web/core/art.js";
import { iconButton } from "../../../web/core/buttons.js";
import { button, el } from "../../../web/core/dom.js";
import { present } from "../../../web/core/present.js";
import { speak } from "../../../web/core/voice.js";
import { grouped, say } from "../../../web/core/words.js";
import { card, heading, readOut } from "./cards.js";
import { questionFace, questionPad, spokenQuestion } from "./pad.js";
import { sharedScene, sharingScene } from "./talk_pad.js";
import "./paced_device.css";

/** @import { GameTable, GameView } from "./types.js" */
/** @import { Move, PacedView } from "./generated.js" */
/** @import { KeyedScene } from "../../../web/board/types.js" */

/** @param {PacedView} paced */
const place = ({ why, number, count }) =>
  el(
    "b.count",
    say({ next: "question_of", again: "second_try", similar: "similar_one" }[why], {
      number,
      count,
    }),
  );

/** @type {(table: GameTable, seat: number, paced: PacedView) => ReturnType<typeof sceneOf<GameView>>} */
function answeringScene(table, seat, paced) {
  const { line, message, node: pad } = questionPad(table, paced.question, answer);
  const text = spokenQuestion(paced.question);
  const hear = iconButton(".plain", () => speak(text), "speaker", say("hear_it"));
  const head = heading(table, seat, place(paced), hear);
  const node = card(seat, ".quiz-asking", head, el("div.under", pad));
  let isSending = false;
  /** @param {string} typed */
  async function answer(typed) {
    if (isSending) return;
    isSending = true;
    line.take();
    const { refused } = await table.play({ type: "Respond", text: typed }, seat);
    isSending = false;
    if (!refused || !node.isConnected) return;
    line.set(typed);
    message.show("think", refused);
  }
  readOut(table, text);
  return sceneOf(node, [inertWhilePaused(node)]);
}

/** @type {(table: GameTable, seat: number, paced: PacedView) => { node: HTMLElement }} */
function restingScene(table, seat, paced) {
  const { given, right, count, may_respond } = present(paced.own);
  const change = () => table.goTo(`change ${count}`);
  const news = right ? "that_is_right" : paced.revealed ? "look_up" : "answer_is_in";
  readOut(table, say(news));
  const body = el(
    "div.paced-rest.stack",
    el("div.paced-asked", questionFace(table, paced.question)),
    given !== null &&
      el(
        `b.given.label${right ? ".on-grass" : ""}`,
        given ? say("you_put", { given: grouped(given) }) : say("not_yet"),
      ),
    el(
      "p.aloud.abreast",
      { role: "status" },
      icon(right ? "star" : paced.revealed ? "eye" : "send"),
      say(news),
    ),
    may_respond && button(".plain", change, icon("pencil"), say("change_answer")),
  );
  const head = heading(table, seat, place(paced));
  setMood(head, right ? "cheer" : null);
  return { node: card(seat, "", head, body) };
}

/** @type {(view: GameView, seat: number, stage: string | null) => KeyedScene<GameView, Move>} */
export function pacedChild({ play: { paced }, winners }, seat, stage) {
  if (winners || !paced) {
    const body = el(
      "div.paced-rest.stack",
      el("h2.aloud", say(winners ? "thank_you" : "get_ready")),
    );
    return [`${winners}`, (table) => ({ node: card(seat, "", heading(table, seat), body) })];
  }
  if (paced.talk?.own) {
    const { may_share } = paced.talk.own;
    const scene = may_share ? sharingScene : sharedScene;
    const step = `${paced.round} ${may_share} ${paced.revealed}`;
    return [step, (table) => scene(table, seat, paced, place(paced))];
  }
  const { count, may_respond, right } = present(paced.own);
  const key = `${paced.round} ${count}`;
  if (may_respond && (!count || stage === `change ${count}`))
    return [key, (table) => answeringScene(table, seat, paced)];
  return [`${key} ${paced.revealed} ${right}`, (table) => restingScene(table, seat, paced)];
}
