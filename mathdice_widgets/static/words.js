// The words and colours that Python sends with every screen.

export const kit = { words: {}, colours: [] };

/** Fill a sentence's gaps. Where it has two forms, `count` chooses the one or the many. */
export function say(name, values = {}) {
  const forms = kit.words[name];
  const text = Array.isArray(forms) ? forms[values.count === 1 ? 0 : 1] : forms;
  return text.replace(/\{(\w+)\}/g, (_, gap) => values[gap]);
}

export const sayOneOf = (name, number) => {
  const choices = say(name).split("|");
  return choices[number % choices.length];
};

export const listed = (names) => new Intl.ListFormat("en").format(names);

const PRINTED = { "-": "−", "*": "×", x: "×", X: "×", "/": "÷" };

/** A typed sign, as a schoolbook prints it. */
export const printedSign = (sign) => PRINTED[sign] ?? sign;

/** Keep each sum in a sentence on one line. */
export const unbroken = (text) => text.replace(/ ([+−×÷=<>□]) (?=[\d(□])/g, "\u00a0$1\u00a0");

/** A game may have its own word, as for its rounds. */
export const sayIn = ({ game }, name) =>
  say(`${game}_${name}` in kit.words ? `${game}_${name}` : name);
