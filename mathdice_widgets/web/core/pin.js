// The keypad on which a teacher enters or chooses the PIN. Python checks the PIN.

import { iconButton } from "./buttons.js";
import { button, el, onSite, problemLine, setText, textInput } from "./dom.js";
import { note } from "./forms.js";
import { say } from "./words.js";
import "./forms.css";

/** @import { Refusal } from "./types.js" */

/**
 * If a PIN is `known`, it asks for that. Otherwise it asks for a new one, twice.
 * @param {(pin: string) => Promise<Partial<Refusal>>} send
 * @param {boolean} known
 * @param {() => void} [done]
 * @param {string} [help] Replaces the note about a forgotten PIN.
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
  const rubOut = () => set(input.value.slice(0, -1));
  return el(
    "div.stack.pin",
    prompt,
    input,
    el(
      "div.pin-keys",
      [..."123456789"].map(digit),
      iconButton(".plain.repeats", rubOut, "rub", say("rub_out")),
      digit("0"),
      iconButton(".go", submit, "check", say("check")),
    ),
    problem,
    known && note(help ?? say(onSite() ? "forgot_pin_here" : "forgot_pin")),
  );
}
