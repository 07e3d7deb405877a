// Gives text in the screen's language. Python sends each screen a "kit" of translated words and
// seat colours, and `say` looks a sentence up in it.

/** @import { Gaps } from "./types.js" */
/** @import { Kit } from "../generated.js" */

/** @type {Kit} */
export const kit = { words: {}, colours: [], language: "en", languages: {} };

/**
 * Fill a sentence's gaps. Where it has plural forms, `count` chooses among them.
 * @param {string} name
 * @param {Gaps} [values]
 */
export function say(name, values = {}) {
  const forms = kit.words[name];
  const text =
    typeof forms === "string"
      ? forms
      : (forms[new Intl.PluralRules(kit.language).select(Number(values.count))] ?? forms.other);
  return text.replace(/\{(\w+)\}/g, (_, gap) => String(values[gap]));
}

/** @type {(name: string, number: number) => string} */
export const sayOneOf = (name, number) => {
  const choices = say(name).split("|");
  return choices[number % choices.length];
};

/** @param {string[]} names */
export const listed = (names) => new Intl.ListFormat(kit.language).format(names);

/**
 * A typed sign, as a schoolbook in this language prints it.
 * @param {string} sign
 */
export function printedSign(sign) {
  if ("*xX×·".includes(sign)) return say("times_sign");
  if ("/÷:".includes(sign)) return say("divide_sign");
  return sign === "-" ? "−" : sign;
}

/** @param {string} sign */
export const signName = (sign) => sayOneOf("sign_names", "+-*/()=<>^.".indexOf(sign));

/**
 * Keep each sum in a sentence on one line.
 * @param {string} text
 */
export const unbroken = (text) => text.replace(/ ([+−×÷·:=<>□]) (?=[\d(□−])/g, "\u00a0$1\u00a0");

/**
 * Part the thousands of each number of five digits or more with a space, as all languages may.
 * @param {string} text
 */
export const grouped = (text) =>
  text.replace(/(\d[.,])?\d{5,}/g, (number, isDecimals) =>
    isDecimals ? number : number.replace(/\B(?=(\d{3})+$)/g, "\u00a0"),
  );

/**
 * "Friday 8 January", or nothing if it is no day.
 * @param {string} day As 2027-01-08.
 */
export function dayInWords(day) {
  const noon = new Date(`${day}T12:00`);
  if (Number.isNaN(noon.getTime())) return "";
  return noon.toLocaleDateString(kit.language, { weekday: "long", day: "numeric", month: "long" });
}
