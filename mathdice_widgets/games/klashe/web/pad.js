// One player's keypad for answering a question in Klashe.

import { messageLine } from "../../../web/board/pad.js";
import { askedLine, digitKeys, extraKeys, widthOf } from "../../../web/core/answer.js";
import { icon } from "../../../web/core/art.js";
import { button, el, focused } from "../../../web/core/dom.js";
import { entry, typingGoesTo } from "../../../web/core/entry.js";
import { grouped, say, unbroken } from "../../../web/core/words.js";
import { TRUTH_WORDS } from "./puzzle.js";

/** @import { Help } from "./generated.js" */
/** @import { Reply } from "../../../web/core/types.js" */
/** @import { Response } from "../../../web/generated.js" */

/** Up to this many extra keys fit in the bottom row, beside Check. */
const FEW_KEYS = 2;

/**
 * `send(text)` resolves with Python's reply, which `onReply` hears too.
 * @param {object} options
 * @param {string} options.label
 * @param {string} options.question
 * @param {string} options.keys What the answer may need besides digits.
 * @param {(text: string) => Promise<Reply<Response>>} options.send
 * @param {() => Promise<Reply<Response>>} options.steps
 * @param {Help | null} options.help
 * @param {(reply: Reply<Response>) => void} options.onReply
 */
export function answerPad({ label, question, keys, send, steps, help, onReply }) {
  const line = entry({ label, print: (sign) => sign, onChange: () => {}, onEnter: submit });
  const named = { "aria-label": say("show_me"), title: say("show_me") };
  const showMe = line.key(".relation.bulb.sends", askForSteps, named, icon("bulb"));
  const message = messageLine(unbroken(grouped(help?.words ?? "")));
  const asked = askedLine(line);
  asked.show(question);
  const compares = keys.includes("<");
  const few = keys.length <= FEW_KEYS;
  const extras = extraKeys(line, keys, few ? ".extra" : ".operation");
  const [rub, check] = line.actions();
  const node = el(
    "div.pad.numbers",
    asked.node,
    message.node,
    !compares && digitKeys(line),
    !few && el("div.keys", extras),
    el("div.keys.last-row", few && extras, showMe, !compares && rub, check),
  );
  typingGoesTo(line, node);
  if (help?.words) message.node.dataset.tone = "help";

  async function submit() {
    if (!line.text().trim()) return;
    const text = line.take();
    const reply = await send(text);
    if (!line.text()) line.set(reply.refused ? text : "");
    message.show(reply.tone ?? "think", unbroken(grouped(reply.refused ?? reply.message)));
    onReply(reply);
  }

  async function askForSteps() {
    const { refused } = await steps();
    if (refused) message.show("think", refused);
  }

  /** @param {Help | null} now */
  function update(now) {
    const hidden = !now?.can_hint;
    if (hidden && showMe === focused()) line.focus();
    showMe.hidden = hidden;
  }

  return { node, update };
}

/** The two keys for true or false. @type {typeof answerPad} */
export function truthPad({ label, question, send, help, onReply }) {
  const message = messageLine(help?.words ?? "");
  /** @param {string} text */
  async function submit(text) {
    const reply = await send(text);
    message.show(reply.tone ?? "think", reply.refused ?? reply.message);
    onReply(reply);
  }
  const maths = grouped(question);
  const node = el(
    "div.klashe-truths",
    { role: "group", "aria-label": label },
    question !== "□" && el("b.sum-line.aloud", { "--letters": widthOf(maths) }, maths),
    message.node,
    Object.entries(TRUTH_WORDS).map(([text, word]) =>
      button(".plain", () => submit(text), say(word)),
    ),
  );
  return { node, update() {} };
}
