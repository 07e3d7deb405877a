// One question of a quiz, with its keys. The tables check's clock runs here, on the child's own
// screen, so that a slow link takes none of their time.

import { dial } from "../../../web/board/dial.js";
import { inertWhilePaused, mainButton, sceneOf } from "../../../web/board/frame.js";
import { icon, setMood } from "../../../web/core/art.js";
import { iconButton } from "../../../web/core/buttons.js";
import { el, fill, focused, focusIn } from "../../../web/core/dom.js";
import { isReading } from "../../../web/core/sound_controls.js";
import { speak } from "../../../web/core/voice.js";
import { say } from "../../../web/core/words.js";
import { picture } from "../../../web/pictures/picture.js";
import { card, hasNextButton, heading, readOut } from "./cards.js";
import { questionPad, spokenQuestion } from "./pad.js";

/** @import { GameTable, GameView } from "./types.js" */
/** @import { QuizQuestion, QuizView, ScriptView } from "./generated.js" */
/** @import { Child, Piece } from "../../../web/core/types.js" */

const LISTEN_MS = 150;
const LONGEST_READING_MS = 4000;

/**
 * Which question each page expects next, and since when. Any other has been seen before, as after a
 * reload, so its answer isn't timed.
 * @type {WeakMap<GameTable, { seat: number, number: number, at: number }>}
 */
const expected = new WeakMap();

/** @type {(play: QuizView, script: ScriptView) => HTMLElement} */
function progress({ kind, practice, count }, { number, extra }) {
  if (extra) return el("b.count", say("practice_of", { number: number - count + 1, count: extra }));
  const [place, all] = number < practice ? [number + 1, practice] : [number - practice + 1, count];
  const word = kind === "find_out" ? "question_number" : "question_of";
  return el(
    "b.count",
    say(number < practice ? "practice_of" : word, { number: place, count: all }),
  );
}

/** @type {(table: GameTable, seat: number, question: QuizQuestion) => Piece<GameView>} */
export function askingScene(table, seat, question) {
  const { play, paused } = table.view;
  const { seconds, practice } = play;
  const { number } = play.scripts[seat];
  const before = expected.get(table);
  const follows = before?.seat === seat && before.number === number;
  expected.delete(table);
  let [shownAt, timer, isOpen, isTimed] = [performance.now(), 0, !seconds, follows];

  const { node: pad, line, message, hint } = questionPad(table, question, answer);
  const text = spokenQuestion(question);
  let misses = -1;
  const hear = iconButton(".plain", () => speak(text), "speaker", say("hear_it"));
  const clock = seconds
    ? dial(() => ({ all: seconds, left: seconds - Number(isOpen) * elapsed() }))
    : null;
  const between = el("div.between");
  const head = heading(table, seat, progress(play, play.scripts[seat]), clock ? clock.node : hear);
  const node = card(seat, ".quiz-asking", head, el("div.under", pad, between));

  function elapsed() {
    return Math.max(0, performance.now() - shownAt) / 1000;
  }

  /** Show the question or, in its place, what comes between two. @param {Child} rest */
  function show(rest) {
    const root = /** @type {HTMLElement} */ (table.screen.closest(".mathdice"));
    const hadFocus = root.contains(focused());
    fill(between, rest);
    pad.classList.toggle("covered", Boolean(rest));
    line.node.querySelector("input")?.toggleAttribute("data-first", !rest);
    if (hadFocus && node.isConnected) focusIn(root);
  }

  /** @param {string} typed */
  async function answer(typed) {
    if (!isOpen) return;
    const tenths = isTimed ? Math.round(10 * elapsed()) : null;
    isOpen = false;
    clearTimeout(timer);
    expected.set(table, { seat, number: number + 1, at: performance.now() });
    line.take();
    if (seconds) show(el("p", say("get_ready")));
    const post = () => table.play({ type: "Answer", number, text: typed, tenths }, seat);
    let reply = await post();
    while (reply.unsent && node.isConnected) reply = await post();
    if (!reply.refused || !node.isConnected) return;
    if (seconds) {
      const again = () => {
        isOpen = true;
        return answer(typed);
      };
      return show([el("p", reply.refused), mainButton(again, icon("next"), say("next_question"))]);
    }
    isOpen = true;
    line.set(typed);
    message.show("think", reply.refused);
  }

  /** In practice, a missed question stays, with any working. @param {GameView} view */
  function coach(view) {
    const { coaching, number: now } = view.play.scripts[seat];
    if (!coaching || now !== number || coaching.misses === misses) return;
    misses = coaching.misses;
    fill(hint, coaching.picture && picture(coaching.picture));
    if (coaching.verdict) message.show(coaching.right ? "yes" : "think", coaching.verdict);
    setMood(head, misses ? "think" : coaching.right ? "cheer" : null);
    if (!misses) return;
    [isOpen, isTimed] = [true, false];
    expected.delete(table);
    readOut(table, coaching.verdict ?? "");
  }

  /** The clock starts once the question has been read out. @param {number} limit */
  function ask(limit) {
    const began = performance.now();
    const count = () => {
      const listens = play.aloud || isReading();
      const waited = performance.now() - began;
      const speaking = waited < 2 * LISTEN_MS || globalThis.speechSynthesis?.speaking;
      const waits = listens && speaking && waited < LONGEST_READING_MS;
      shownAt = performance.now() + (waits ? LISTEN_MS : 0);
      timer = waits ? setTimeout(count, LISTEN_MS) : setTimeout(answerNow, 1000 * limit);
    };
    const answerNow = () => answer(line.text());
    isOpen = true;
    show(null);
    readOut(table, text);
    count();
  }

  /** A child who isn't looking, or who has yet to say that they are ready, is waited for. */
  function lead(/** @type {number} */ limit) {
    const isFirst = number === practice;
    const gate = () =>
      show([
        isFirst && el("p.aloud", say("tries_done", { count: play.count })),
        mainButton(() => ask(limit), icon("next"), say(isFirst ? "begin" : "next_question")),
      ]);
    if (isFirst || hasNextButton(table, seat) || (number && !follows)) return gate();
    show(el("p", say("get_ready")));
    const waited = follows ? performance.now() - before.at : 0;
    const left = 1000 * play.pause_seconds - waited;
    timer = setTimeout(() => (document.hidden ? gate() : ask(limit)), left);
  }

  coach(table.view);
  if (!seconds) readOut(table, text);
  else if (paused) show(el("p"));
  else lead(seconds);
  const own = {
    update(/** @type {GameView} */ view) {
      isTimed &&= !view.paused;
      coach(view);
    },
    stop() {
      isOpen = false;
      clearTimeout(timer);
    },
  };
  return sceneOf(node, [own, inertWhilePaused(node), clock ?? {}]);
}
