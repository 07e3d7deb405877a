// The panel in which a child answers a question's steps: the picture, the steps so far, one
// sentence, and a small question with its keys.

import { askedLine, digitKeys, extraKeys, widthOf } from "../core/answer.js";
import { icon, setMood } from "../core/art.js";
import { iconButton } from "../core/buttons.js";
import {
  button,
  el,
  focused,
  focusIn,
  redraws,
  replay,
  setAttributes,
  setText,
} from "../core/dom.js";
import { entry, typingGoesTo } from "../core/entry.js";
import { celebrate } from "../core/motion.js";
import { isReading } from "../core/sound_controls.js";
import { chime, ownVoice, speak } from "../core/voice.js";
import { grouped, say, unbroken } from "../core/words.js";
import { picture } from "../pictures/picture.js";
import "./panel.css";

/** @import { StepsPanel } from "./types.js" */
/** @import { StepsView } from "../generated.js" */

/** @param {string} text */
const printed = (text) => unbroken(grouped(text));

/** @param {Pick<StepsView, "at" | "count">} view */
const dots = ({ at, count }) =>
  Array.from({ length: count }, (_, place) =>
    el(place < at ? "i.passed" : place === at ? "i.now" : "i"),
  );

/**
 * A step that was shown has an eye where the others have a tick. One that is being broken down
 * waits at the end.
 * @param {Pick<StepsView, "done" | "broken">} view
 */
const trail = ({ done, broken }) => [
  done.map(({ line, shown, smaller }) =>
    el(
      `li.inline${shown ? ".seen" : ""}${smaller ? ".smaller" : ""}`,
      icon(shown ? "eye" : "check"),
      el("span", printed(line)),
    ),
  ),
  broken && el("li.inline.awaited", icon("flag"), el("span", printed(broken))),
];

/**
 * What has just been done for the child, after a miss.
 * @param {StepsView} view
 */
function helpGiven({ told, broken, done, solution }) {
  const last = done.at(-1);
  if (solution || told) return "";
  if (broken && !last?.smaller) return say("smaller_steps", { line: broken.replace(/ = □$/, "") });
  return last?.shown ? say("step_shown", { line: last.line }) : "";
}

/** @type {StepsPanel} */
export const stepsPanel = ({ send, close, onward, badge, oneTap, speaks, calm }) => {
  const onChange = (/** @type {string} */ text) => text && badge && setMood(badge, "think");
  const line = entry({ label: "", print: (sign) => sign, onChange, onEnter: submit });
  const asked = askedLine(line);
  const [whole, progress] = [el("h2"), el("div.step-dots", { role: "img" })];
  const [title, drawn, done] = [el("h3"), el("div.step-picture"), el("ul.step-trail.wrap")];
  const [note, sentence] = [el("p.step-note.aloud"), el("p.step-sentence.aloud")];
  const digits = digitKeys(line);
  const [rub, check] = line.actions();
  const another = button(
    ".another-way",
    () => ask({ type: "another" }),
    { "aria-label": say("another_way"), title: say("another_way") },
    icon("ways"),
    el("span", say("another_way")),
  );
  const repeat = iconButton(".plain.say-again", sayAgain, "speaker", say("say_again"));
  repeat.hidden = ownVoice() === undefined;
  const lastRow = el("div.keys");
  const answering = el(
    "div.pad",
    el("div.step-words.inline", el("div", { role: "status" }, note, sentence), repeat),
    asked.node,
    digits,
    lastRow,
  );
  const ending = el("div.step-ending", { role: "status" });
  const node = el(
    "section.card.steps-panel",
    { tabindex: -1 },
    el(
      "div.step-head.inline",
      badge,
      el("div.step-whole", whole, progress),
      another,
      close && iconButton(".close-steps", close, "close", say("close_steps")),
    ),
    el("div.step-figure.column", title, drawn, done),
    el("div.step-turn", answering, ending),
  );
  typingGoesTo(line, node);
  node.addEventListener("keydown", (event) => event.key === "Escape" && close?.());
  // A step's answer is no draft of the game's own.
  node.addEventListener("draft", (event) => event.stopPropagation());

  /** @type {StepsView["picture"]} */
  let pictured = null;
  const drawDots = redraws(progress, dots);
  const drawPicture = redraws(drawn, (/** @type {StepsView["picture"]} */ data) => {
    const svg = data && picture(data, pictured);
    pictured = data;
    return svg;
  });
  const drawTrail = redraws(done, trail);
  const drawKeys = redraws(lastRow, (/** @type {string} */ keys) => {
    const isOneTap = Boolean(oneTap) && !keys;
    rub.hidden = keys.includes("<");
    digits.hidden = rub.hidden || isOneTap;
    lastRow.classList.toggle("one-tap", isOneTap);
    if (isOneTap) return Array.from({ length: Number(oneTap) + 1 }, (_, number) => tapKey(number));
    return [extraKeys(line, keys), rub, check];
  });
  const drawEnding = redraws(
    ending,
    (/** @type {string | null} */ solution) =>
      solution && [
        el("div.step-stars", icon("star"), badge?.cloneNode(true) ?? icon("star"), icon("star")),
        el("h3.aloud", say("worked_out")),
        el("b.aloud", { "--letters": widthOf(solution) }, printed(solution)),
        onward(),
        !calm && celebrate({ handfuls: 4, sound: null }),
      ],
  );
  let [step, lastDone, isSending] = ["", "", false];

  /** @param {number} number */
  function tapKey(number) {
    const answer = () => {
      if (!isSending) line.set(String(number));
      return submit();
    };
    return line.key(".digit.sends", answer, number);
  }

  function sayAgain() {
    const parts = [note, sentence, asked.node.firstElementChild];
    speak(parts.map((part) => part?.textContent).join(" "));
  }

  /** @type {(text: string, tone: "help" | "think") => void} */
  function tell(text, tone) {
    setText(note, printed(text));
    note.dataset.tone = tone;
  }

  /** @param {Parameters<typeof send>[0]} request */
  async function ask(request) {
    const before = step;
    const { refused, advice } = await send(request);
    const problem = step === before && (refused ?? advice);
    if (problem) tell(problem, "think");
    return problem;
  }

  /** One answer goes at a time, so that none is taken for the answer to a step not yet seen. */
  async function submit() {
    if (isSending || !line.text().trim()) return;
    isSending = true;
    const text = line.take();
    const problem = await ask({ type: "answer", text });
    isSending = false;
    if (!line.text()) line.set(problem ? text : "");
  }

  /** @param {StepsView} view */
  function update(view) {
    const now = JSON.stringify({ ...view, step: 0 });
    if (now === step) return;
    const [isFirst, hadFocus] = [!step, node.contains(focused())];
    step = now;
    const { question, at, count, solution } = view;
    setAttributes(node, { "aria-label": say("steps_for", { question }) });
    setAttributes(whole, { "--letters": widthOf(question) });
    setText(whole, printed(question));
    const number = Math.min(at + 1, count);
    setAttributes(progress, { "aria-label": say("step_of", { number, count }) });
    drawDots({ at, count });
    another.hidden = !view.has_another_way;
    setText(title, view.title);
    drawPicture(view.picture);
    if (!view.picture) drawn.replaceChildren(el("b.centred", printed(question)));
    drawTrail({ done: view.done, broken: view.broken });
    tell(helpGiven(view), "help");
    setText(
      sentence,
      printed(view.told ? say("step_told", { answer: view.told }) : (view.say ?? "")),
    );
    setAttributes(answering, {
      "--letters": note.textContent.length + sentence.textContent.length,
    });
    if (view.asked) {
      asked.show(view.asked);
      line.name(view.asked.replaceAll("⁄", "/"));
      replay(asked.node, "fresh");
    }
    if (!isSending) line.set("");
    drawKeys(view.keys);
    const last = view.done.at(-1);
    const wasRight = last && !last.shown && last.line !== lastDone;
    lastDone = last?.line ?? "";
    if (badge) setMood(badge, solution || wasRight ? "cheer" : "think");
    [answering.hidden, ending.hidden] = [Boolean(solution), !solution];
    drawEnding(solution);
    if (solution && !isFirst && !calm) chime("win");
    if (speaks && !isReading()) solution ? speak(`${solution}. ${say("worked_out")}`) : sayAgain();
    if (hadFocus) focusIn(node);
  }

  return { node: el("div.steps-room", node), update, focus: () => focusIn(node) };
};
