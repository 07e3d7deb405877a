// Keys for the PIN, which Python checks.

import { icon } from "./art.js";
import { button, el, onSite, setText } from "./dom.js";
import { note, problemLine, textInput } from "./forms.js";
import { say } from "./words.js";
import "./pin.css";

/** @import { Refusal } from "./types.js" */

/**
 * With no PIN `known`, a new one is entered twice.
 * @param {(pin: string) => Promise<Partial<Refusal>>} send
 * @param {boolean} known
 * @param {() => void} [done]
 * @param {string} [help] In place of what to do about a forgotten one.
 */
export function pinPad(send, known, done, help) {
  const [prompt, problem] = [el("h2", say(known ? "enter_pin" : "choose_pin")), problemLine()];
  const attributes = {
    type: "password",
    inputmode: "none",
    maxlength: 8,
    "data-first": "",
    "aria-label": say("pin"),
  };
  const input = textInput("", attributes, submit);
  /** @type {string | null} */
  let first = null;

  async function submit() {
    const pin = input.value;
    if (!pin) return;
    input.value = "";
    setText(problem, "");
    if (!known) {
      const earlier = first;
      first = earlier ? null : pin;
      setText(prompt, say(first ? "repeat_pin" : "choose_pin"));
      if (first) return;
      if (pin !== earlier) return setText(problem, say("pins_differ"));
    }
    const { refused } = await send(pin);
    setText(problem, refused ?? "");
    if (!refused) done?.();
  }

  /** @param {string} text */
  const set = (text) => {
    input.value = text.slice(0, input.maxLength);
  };
  /** @param {string} number */
  const digit = (number) => button(".plain.repeats", () => set(input.value + number), number);
  return el(
    "div.stack.pin",
    prompt,
    input,
    el(
      "div.pin-keys",
      [..."123456789"].map(digit),
      button(
        ".plain.repeats",
        () => set(input.value.slice(0, -1)),
        { "aria-label": say("rub_out") },
        icon("rub"),
      ),
      digit("0"),
      button(".go", submit, { "aria-label": say("check") }, icon("check")),
    ),
    problem,
    known && note(help ?? say(onSite() ? "forgot_pin_here" : "forgot_pin")),
  );
}
