// The box in which a child types an answer, and its on-screen keys. A hidden input holds the text,
// so that keyboards and screen readers work as usual. The visible text is drawn from it a character
// at a time, so that a mistake can be highlighted.

import { icon } from "./art.js";
import { button, el, fill } from "./dom.js";
import { tapDelayMs } from "./taps.js";
import { signsIn, typedSigns } from "./typeset.js";
import { printedSign, say, signName } from "./words.js";
import "./entry.css";

/** @import { Entry } from "./types.js" */

/** One more than Python accepts, so that a child who types too much gets Python's message. */
const MOST_CHARACTERS = 201;

/**
 * Returns a function that makes on-screen keys for the box `line()`. A key acts on every tap, so
 * that 77 can be typed. One with the class `sends` ignores a double tap.
 * @type {(line: () => Entry) => Entry["key"]}
 */
export const keysFor =
  (line) =>
  (spec, action, ...parts) => {
    /** @param {MouseEvent} event */
    const press = (event) => {
      if (event.type === "pointerdown") line().focus();
      action();
    };
    return button(`.key${spec}${spec.includes(".sends") ? "" : ".repeats"}`, press, ...parts);
  };

/** Whether this language writes 0,5 for 0.5. Moves pass it on, since rules know no language. */
export const hasDecimalComma = () => say("decimal_sign") === ",";

/**
 * Returns a function that makes the key for a sign. The decimal point types "0." at the start of a
 * number, since that zero uses no die.
 * @type {(line: Entry, spec: string) => (sign: string) => HTMLElement}
 */
export const signKeys = (line, spec) => (sign) => {
  const typed = sign === "." ? say("decimal_sign") : printedSign(sign);
  const type = () => line.type(sign === "." && !/\d$/.test(line.text()) ? `0${typed}` : typed);
  if (sign !== "^") return line.key(spec, type, { "aria-label": signName(sign) }, typed);
  const face = el("span", { "aria-hidden": true }, "a", el("sup.exponent", "n"));
  return line.key(spec, type, face, el("span.spoken", signName(sign)));
};

/**
 * @param {object} options
 * @param {string} options.label
 * @param {(sign: string) => string} [options.print]
 * @param {(text: string) => unknown} options.onChange
 * @param {() => unknown} options.onEnter
 * @returns {Entry}
 */
export function entry({ label, print = printedSign, onChange, onEnter }) {
  const input = el("input", {
    "aria-label": label,
    "data-first": "",
    inputmode: "none",
    autocomplete: "off",
    autocapitalize: "off",
    spellcheck: false,
    maxlength: MOST_CHARACTERS,
  });
  const shown = el("span.shown", { "aria-hidden": true });
  const node = el("div.entry", input, shown);
  /** @type {[number, number] | null} */
  let span = null;
  let sentText = "";
  /** When a rejected answer was put back in the box, if nobody has changed it since. */
  let setAt = -Infinity;
  /** @type {HTMLButtonElement | undefined} */
  let tick;

  const selection = () => ({ start: input.selectionStart ?? 0, end: input.selectionEnd ?? 0 });

  function draw() {
    const text = input.value || sentText;
    const signs = typedSigns(text, print);
    const caret = signsIn(input.value.slice(0, selection().end)).length;
    // Python counts code points.
    const [from, to] = (span ?? []).map((at) => signsIn([...text].slice(0, at).join("")).length);
    const drawn = signs.map(({ kind, face }, place) => {
      const tag = span && place >= from && place < to ? "mark" : "span";
      return el(`${tag}${kind}`, { "data-place": place }, face);
    });
    if (span && from >= to) drawn.splice(from, 0, el("mark.gap"));
    else if (input.value || !sentText) drawn.splice(caret, 0, el("i.caret"));
    node.classList.toggle("sent", Boolean(sentText) && !input.value);
    node.style.setProperty("--length", String(Math.max(signs.length, 1)));
    fill(shown, drawn);
  }

  function changed() {
    [span, sentText, setAt] = [null, "", -Infinity];
    draw();
    onChange(input.value);
    node.dispatchEvent(new CustomEvent("draft", { bubbles: true, detail: input.value }));
  }

  /**
   * Enter is ignored just after a rejected answer has come back, as the second half of a double
   * tap.
   */
  function enter() {
    if (!tick || performance.now() - setAt >= tapDelayMs(tick)) onEnter();
  }

  input.addEventListener("input", changed);
  // Tab selects all of a box on its way through, and the next key would then replace it.
  const deselect = () => input.setSelectionRange(input.selectionEnd, input.selectionEnd);
  input.addEventListener("blur", deselect);
  input.addEventListener("keyup", (event) => {
    if (event.key === "Tab") deselect();
    draw();
  });
  input.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && !event.isComposing && !event.repeat) enter();
  });
  node.addEventListener("mousedown", (event) => event.preventDefault());
  node.addEventListener("pointerdown", (event) => {
    const target = /** @type {HTMLElement} */ (event.target);
    const { place } = target.dataset;
    const box = target.getBoundingClientRect();
    const after = Number(place) + Number(event.clientX > box.left + box.width / 2);
    const at = place ? signsIn(input.value).slice(0, after).join("").length : input.value.length;
    input.focus({ preventScroll: true });
    input.setSelectionRange(at, at);
    draw();
  });
  draw();

  /** @type {Entry} */
  const line = {
    node,
    key: keysFor(() => line),
    actions() {
      const rub = line.key(".rub", line.rubOut, { "aria-label": say("rub_out") }, icon("rub"));
      tick = line.key(".submit.sends", enter, { "aria-label": say("check") }, icon("check"));
      return [rub, tick];
    },
    name: (text) => input.setAttribute("aria-label", text),
    text: () => input.value,
    focus: () => input.focus({ preventScroll: true }),
    type(text) {
      if (input.value.length >= MOST_CHARACTERS) return;
      input.setRangeText(text, selection().start, selection().end, "end");
      changed();
    },
    rubOut() {
      const { start, end } = selection();
      const last = start === end ? (signsIn(input.value.slice(0, start)).pop() ?? "") : "";
      input.setRangeText("", start - last.length, end, "end");
      changed();
    },
    /** Replace the text, and highlight the characters in the range `pointAt`. */
    set(text, pointAt = null) {
      const wasTaken = Boolean(sentText);
      input.value = text;
      changed();
      if (wasTaken) setAt = performance.now();
      span = pointAt;
      draw();
    },
    /** Empty the line for the next answer at once, but show this one until it has been judged. */
    take() {
      const text = input.value;
      input.value = "";
      changed();
      sentText = text;
      draw();
      return text;
    },
  };
  return line;
}

/**
 * Let typing reach `line` while the focus is on one of the buttons in `node`.
 * @param {Entry} line
 * @param {HTMLElement} node
 */
export function typingGoesTo(line, node) {
  node.addEventListener("keydown", (event) => {
    const types = (event.key.length === 1 && event.key !== " ") || event.key === "Backspace";
    if (types && !event.ctrlKey && !event.metaKey) line.focus();
  });
}
