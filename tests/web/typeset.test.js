// How maths is drawn and spoken, both in Python's text and while a child types it.

import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "./modules.js";

const { signsIn, typedSigns, typeset } = await load("web/core/typeset.js");
const { signsInWords } = await load("web/core/voice.js");
const { grouped, kit, printedSign } = await load("web/core/words.js");
kit.words = {
  over: "over",
  power_of: "to the power of",
  whole_and: "and",
  box: "what",
  remainder: "remainder",
  times_sign: "×",
  divide_sign: "÷",
  sign_names: "plus|minus|times|divided by|open|close|equals|less than|more than|power|point",
};
document.createElement = () => ({
  append(...parts) {
    this.parts = parts;
  },
});

/** What is seen, with [ ] round a fraction's two parts and { } round an exponent. */
function seen(node) {
  if (typeof node === "string") return node;
  const parts = node.parts.filter((part) => part.className !== "spoken").map(seen);
  if (node.className === "fraction") return `[${parts.join("|")}]`;
  return node.className === "exponent" ? `{${parts.join("")}}` : parts.join("");
}

const heard = (node) => (typeof node === "string" ? node : node.parts.map(heard).join(""));

test("fractions are stacked and exponents raised", () => {
  assert.equal(seen(typeset("1⁄2 + □⁄12 = 2³")), "[1|2] + [□|12] = 2{3}");
  assert.equal(seen(typeset("10⁻¹² < (1 + 1)^(3 − 1)")), "10{−12} < (1 + 1){(3 − 1)}");
  assert.equal(seen(typeset("2^3² = 512")), "2{3{2}} = 512");
});

test("text with no maths stays a string", () => {
  for (const text of ["Ana ^_^", "3/4 of <b>", ""]) assert.equal(typeset(text), text);
});

test("a screen reader hears a mixed number and a power in words", () => {
  assert.equal(
    heard(typeset("2 1⁄3 < 2²")).replace(/ +/g, " "),
    "2 and 1 over 3 < 2 to the power of 2",
  );
});

/** A line being typed, with a space round each spaced sign and ' before each raised character. */
const typed = (text) =>
  typedSigns(text, printedSign)
    .map(({ kind, face }) => (kind === ".sign" ? ` ${face} ` : kind && face ? `'${face}` : face))
    .join("");

test("a minus is spaced when it subtracts, and not when it makes a number negative", () => {
  assert.equal(typed("-3*-2=(8)-2"), "−3 × −2 = (8) − 2");
});

test("a stroke is a division sign, unless the line has one already", () => {
  assert.equal(typed("6/2"), "6 ÷ 2");
  assert.equal(typed("1/2÷3"), "1/2 ÷ 3");
});

test("an exponent is an empty box until it is typed", () => {
  assert.equal(typed("2^"), "2'□");
  assert.equal(typed("2^10+1"), "2'1'0 + 1");
  assert.equal(typed("2^3^"), "2'3'^");
});

test("two stars are a power, and each keeps its place for the caret", () => {
  assert.equal(typed("2**3"), "2'3");
  assert.equal(typedSigns("2**3", printedSign).length, 4);
  assert.deepEqual(signsIn("1\ufe0f\u20e3+2"), ["1\ufe0f\u20e3", "+", "2"]);
});

test("signs are spoken as words, but punctuation is left alone", () => {
  assert.equal(signsInWords("Try: 12 : 3 = □ (again)"), "Try: 12 divided by 3 equals what (again)");
});

test("long numbers are grouped and spoken whole, and so is a remainder", () => {
  assert.equal(grouped("654321 + 1234 + 0.12345"), "654\u00a0321 + 1234 + 0.12345");
  assert.equal(signsInWords(grouped("12345 = 3 r 2")), "12,345 equals 3 remainder 2");
});
