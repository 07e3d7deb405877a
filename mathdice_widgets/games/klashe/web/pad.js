// One player's keypad for answering a question in Klashe.

import { messageLine } from "../../../web/board/pad.js";
import { icon } from "../../../web/core/art.js";
import { el, focused } from "../../../web/core/dom.js";
import { entry, typingGoesTo } from "../../../web/core/entry.js";
import { say, signName, unbroken } from "../../../web/core/words.js";

/** @import { Help } from "./generated.js" */
/** @import { Reply } from "../../../web/core/types.js" */
/** @import { Response } from "../../../web/generated.js" */

/** @type {Record<string, string>} */
const KEY_NAMES = { ".": "point", "/": "over", " ": "space", r: "remainder" };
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
 * @param {() => Promise<Reply<Response>>} options.hint
 * @param {Help | null} options.help
 * @param {(reply: Reply<Response>) => void} options.onReply
 */
export function answerPad({ label, question, keys, send, steps, hint, help, onReply }) {
  const line = entry({ label, print: (sign) => sign, onChange: () => {}, onEnter: submit });
  /** @type {(spec: string, name: string, drawn: HTMLElement, ask: typeof hint) => HTMLElement} */
  const helpKey = (spec, name, drawn, ask) =>
    line.key(
      `.relation${spec}.sends`,
      async () => tell(await ask()),
      { "aria-label": name, title: name },
      drawn,
    );
  const showMe = helpKey("", say("show_me"), icon("eye"), steps);
  const askHint = helpKey(".bulb", say("hint"), icon("bulb"), hint);
  showMe.hidden = true;
  const message = messageLine(unbroken(help?.words ?? ""));
  const [before, after] = question.includes("□") ? question.split("□") : [`${question} =`, ""];
  // The question is one element so that it is read aloud whole. The part after the gap is hidden
  // here, and drawn again after the entry box.
  const asked = el("b.aloud", before.trim(), after && el("span.spoken", ` □${after}`));
  /** @param {string} number */
  const digit = (number) => line.key(".digit", () => line.type(number), number);
  /** @param {string} sign */
  function extra(sign) {
    const typed = { ".": say("decimal_sign"), "-": "−" }[sign] ?? sign;
    const name = { "aria-label": KEY_NAMES[sign] ? say(KEY_NAMES[sign]) : signName(sign) };
    // A comparison's answer is one sign, so a second tap replaces the first.
    const press = () => (compares ? line.set(sign) : line.type(typed));
    return line.key(
      compares ? ".extra.compares" : few ? ".extra" : ".operation",
      press,
      name,
      typed.trim() || icon("space"),
    );
  }
  const compares = keys.includes("<");
  const few = keys.length <= FEW_KEYS;
  const extras = [...keys].map(extra);
  const [rub, check] = line.actions();
  const node = el(
    "div.pad.numbers",
    el("div.asked", asked, line.node, after && el("b", { "aria-hidden": true }, after.trim())),
    message.node,
    !compares && el("div.keys", { "data-count": 10 }, [..."1234567890"].map(digit)),
    !few && el("div.keys", extras),
    el("div.keys.last-row", few && extras, askHint, showMe, !compares && rub, check),
  );
  typingGoesTo(line, node);
  if (help?.words) message.node.dataset.tone = "help";

  async function submit() {
    if (!line.text().trim()) return;
    const text = line.take();
    const reply = await send(text);
    if (!line.text()) line.set(reply.picture || reply.tone === "yes" ? "" : text);
    tell(reply);
    onReply(reply);
  }

  /** @param {Reply<Response>} reply */
  function tell(reply) {
    if (showMe === focused()) line.focus();
    showMe.hidden = !reply.can_show_values;
    message.show(reply.tone ?? "think", unbroken(reply.refused ?? reply.message));
  }

  /** @param {Help | null} now */
  function update(now) {
    const hidden = !now?.can_hint;
    if (hidden && askHint === focused()) line.focus();
    askHint.hidden = hidden;
  }

  return { node, update };
}
