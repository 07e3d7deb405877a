// The line where an answer is built. A hidden input holds the text, so that keyboards and screen
// readers work as usual; what is seen is drawn from it, so that a place can be pointed at.

import { icon } from "./art.js";
import { button, el, fill } from "./dom.js";
import { settleMs } from "./taps.js";
import { printedSign, say, signName } from "./words.js";
import "./entry.css";

/** @import { Entry } from "./types.js" */

/** More than Python takes, so that it is Python that says "too long". */
const MOST_CHARACTERS = 201;

/**
 * The characters as they are seen: a keycap digit is one, though it has three code points.
 * @param {string} text
 */
const signsIn = (text) => text.match(/.[\ufe0e-\ufe0f]?\u20e3?/gsu) ?? [];

/**
 * Makes keys that bring the typing back to `line()` when they are touched. They take every tap, as
 * in 77 or 100, unless they are of the class `sends`.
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

/** Whether this language writes 0,5. Python is told, since a game's rules know no language. */
export const hasDecimalComma = () => say("decimal_sign") === ",";

/**
 * The key for a sign. A point brings its zero with it, since that takes no die.
 * @type {(line: Entry, spec: string) => (sign: string) => HTMLElement}
 */
export const signKeys = (line, spec) => (sign) => {
  const typed = sign === "." ? say("decimal_sign") : printedSign(sign);
  const type = () => line.type(sign === "." && !/\d$/.test(line.text()) ? `0${typed}` : typed);
  const face = sign === "^" ? el("span", "a", el("sup.exponent", "n")) : typed;
  return line.key(spec, type, { "aria-label": signName(sign) }, face);
};

/** What is drawn as an exponent while it is being typed. */
const EXPONENT = /\^\u2060?[-−]?(\([^)]*\)?|[\d.,]*)/g;
/** A keyboard's ** is drawn as ^, and an unseen character keeps the second star's place. */
const withCarets = (/** @type {string} */ text) => text.replaceAll("**", "^\u2060");
/** A minus that is a number's sign sits close to it. */
const NO_NUMBER_YET = /(^|[^\d)\s])\s*$/;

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
  let ghost = "";
  /** When a judged answer was put back in the line, if nobody has changed it since. */
  let setAt = -Infinity;
  /** @type {HTMLButtonElement | undefined} */
  let tick;

  const selection = () => ({ start: input.selectionStart ?? 0, end: input.selectionEnd ?? 0 });

  function draw() {
    const text = withCarets(input.value || ghost);
    const signs = signsIn(text);
    const caret = signsIn(input.value.slice(0, selection().end)).length;
    // Python counts code points.
    const [from, to] = (span ?? []).map((at) => signsIn([...text].slice(0, at).join("")).length);
    const exponents = [...text.matchAll(EXPONENT)];
    const hasFractions = /[÷:]/.test(text);
    const drawn = signs.map((sign, place) => {
      const marked = span && place >= from && place < to;
      const before = signs.slice(0, place).join("");
      // Beside a ÷, a stroke makes a fraction, so it mustn't be drawn as another ÷.
      const isBar = sign === "\u2044" || (sign === "/" && hasFractions);
      const isSpaced = /[-−]/.test(sign)
        ? !NO_NUMBER_YET.test(before)
        : !isBar && /[+*/:=<>a-z×÷·]/i.test(sign);
      const exponent = exponents.find(({ index, 0: all }) => {
        return before.length >= index && before.length < index + all.length;
      });
      const kind = exponent ? ".raised" : isSpaced ? ".sign" : "";
      // A caret is an empty box until its exponent comes. One on an exponent stays in sight.
      const hides =
        sign === "^" && !exponents.some((one) => one.index + one[0].length === before.length);
      const face = hides
        ? /^\^\u2060?$/.test(exponent?.[0] ?? "")
          ? "□"
          : ""
        : sign === "\u2060"
          ? ""
          : isBar
            ? "/"
            : print(sign);
      return el(`${marked ? "mark" : "span"}${kind}`, { "data-place": place }, face);
    });
    if (span && from >= to) drawn.splice(from, 0, el("mark.gap"));
    else if (input.value || !ghost) drawn.splice(caret, 0, el("i.caret"));
    node.classList.toggle("sent", Boolean(ghost) && !input.value);
    node.style.setProperty("--length", String(Math.max(signs.length, 1)));
    fill(shown, drawn);
  }

  function changed() {
    [span, ghost, setAt] = [null, "", -Infinity];
    draw();
    onChange(input.value);
    node.dispatchEvent(new CustomEvent("draft", { bubbles: true, detail: input.value }));
  }

  /** An answer that has only just come back was not sent again on purpose. */
  function enter() {
    if (!tick || performance.now() - setAt >= settleMs(tick)) onEnter();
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
    /** Put `text` in, and point at the characters in `pointAt`. */
    set(text, pointAt = null) {
      const wasTaken = Boolean(ghost);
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
      ghost = text;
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
