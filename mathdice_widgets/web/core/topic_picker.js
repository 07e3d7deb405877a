// The buttons with which a teacher chooses a topic. They only build its text, such as "times:6,7".
// Python reads that, gives it a title, and says which games can play it. A session that shows the
// picker must send PICKER_WORDS.

import { tenFrame } from "../pictures/ten_frames.js";
import { icon } from "./art.js";
import { button, el, problemLine, setAttributes, setText, textInput } from "./dom.js";
import { field } from "./forms.js";
import { latestOnly, SLOW_SECONDS } from "./requests.js";
import { printedSign, say } from "./words.js";
import "./topic_picker.css";

/** @import { Child, CommonAsk } from "./types.js" */
/** @import { TopicReading } from "../generated.js" */

const TABLES = [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12];
const NEXT = /^next ?/;
const OTHER_NUMBERS = /fractions|signed|tenths/;
/** Each kind of number, and an example for each of its signs. */
const EXAMPLES = {
  fractions: { "<": "1⁄3 < 1⁄2", "+": "1⁄2 + 1⁄3", "*": "1⁄2 * 3⁄4" },
  signed: { "<": "-5 < -2", "+": "-3 + 5", "-": "-3 - 4", "*": "-3 * 4" },
  tenths: { "<": "0.25 < 0.3", "+": "0.7 + 0.5", "-": "1.2 - 0.5", "*": "0.3 * 0.4" },
};

/** @type {(topic: string, kind: string) => number[]} */
const numbersOf = (topic, kind) =>
  topic.match(`${kind}:([\\d,]+)`)?.[1].split(",").map(Number) ?? [];

/** @param {string} text */
const printed = (text) => text.replace(/[-*/]/g, printedSign).replaceAll(".", say("decimal_sign"));

const arrayPicture = () =>
  el(
    "span.topic-array",
    Array.from({ length: 12 }, () => el("i")),
  );
const sumsPicture = () => el("span.topic-signs", icon("plus"), icon("minus"));

/**
 * `onChange` is called twice for each change: at once with a null reading, and again when Python
 * has read the topic. No topic is "". The returned `set` changes the topic as a tap does.
 * @param {CommonAsk} ask
 * @param {object} given
 * @param {string} [given.topic] As it is stored.
 * @param {(topic: string, reading: TopicReading | null) => unknown} given.onChange
 * @param {boolean} [given.homework]
 * @param {boolean} [given.sameForAll] Hide "Each child's next facts", as for a printed page.
 * @param {string} [given.none] What no topic is called.
 */
export function topicPicker(
  ask,
  { topic = "", onChange, homework = false, sameForAll = homework, none },
) {
  /** @type {[HTMLElement, () => boolean][]} */
  const chips = [];
  const problem = problemLine();
  const typed = textInput("", { placeholder: "times:6,7 add:20", autocapitalize: "off" }, useTyped);
  // "And dividing" and "to 12" can be switched on before any times table is chosen.
  const extras = { dividing: false, toTwelve: false };
  const latest = latestOnly();

  const facts = () => topic.replace(NEXT, "");
  const tables = () => numbersOf(topic, "times");

  function draw() {
    if (tables().length) {
      extras.dividing = numbersOf(topic, "divide").length > 0;
      extras.toTwelve = numbersOf(topic, "to").length > 0;
    }
    for (const [node, isOn] of chips) setAttributes(node, { "aria-pressed": isOn() });
    typed.value = topic;
    setText(problem, "");
  }

  /** @param {string} text */
  async function adopt(text) {
    const reading = await latest(ask({ type: "ReadTopic", text, homework }, SLOW_SECONDS));
    if (!reading) return;
    if (reading.refused) return setText(problem, reading.refused);
    topic = reading.topic;
    draw();
    onChange(topic, reading);
  }

  function useTyped() {
    return adopt(typed.value);
  }

  /** @param {string} next */
  function set(next) {
    topic = next.trim();
    if (!tables().length) Object.assign(extras, { dividing: false, toTwelve: false });
    draw();
    onChange(topic, null);
    adopt(topic);
  }

  /**
   * Choose some facts. If "next facts" is on, it stays on and picks among them.
   * @param {string} text
   */
  const setFacts = (text) =>
    set(NEXT.test(topic) && !OTHER_NUMBERS.test(text) ? `next ${text}` : text);

  /** @param {number[]} chosen */
  function setTables(chosen) {
    const list = [...chosen].sort((one, other) => one - other).join();
    const parts = [
      `times:${list}`,
      extras.dividing && `divide:${list}`,
      extras.toTwelve && "to:12",
    ];
    setFacts(list && parts.filter(Boolean).join(" "));
  }

  /** @type {(spec: string, isOn: () => boolean, action: () => unknown, ...content: Child[]) => HTMLElement} */
  function chip(spec, isOn, action, ...content) {
    const node = button(`.choice${spec}`, action, content);
    chips.push([node, isOn]);
    return node;
  }

  /** @param {number} table */
  function tableChip(table) {
    const isOn = () => tables().includes(table);
    const toggle = () =>
      setTables(isOn() ? tables().filter((each) => each !== table) : [...tables(), table]);
    return chip(".topic-number", isOn, toggle, table);
  }

  /** @type {(name: keyof typeof extras, ...content: Child[]) => HTMLElement} */
  function extraChip(name, ...content) {
    const toggle = () => {
      extras[name] = !extras[name];
      if (tables().length) setTables(tables());
      else draw();
    };
    return chip(".topic-extra", () => extras[name], toggle, content);
  }

  /**
   * A button for a whole topic. A second tap clears it.
   * @type {(spec: string, text: string, ...content: Child[]) => HTMLElement}
   */
  function whole(spec, text, ...content) {
    const isOn = () => facts() === text;
    return chip(spec, isOn, () => setFacts(isOn() ? "" : text), content);
  }

  /** @type {(numbers: number[], ...kinds: string[]) => Child} */
  const limits = (numbers, ...kinds) =>
    numbers.map((most) =>
      whole(".topic-number", kinds.map((kind) => `${kind}:${most}`).join(" "), most),
    );

  /** @type {(text: string, title: string, sum: string) => Child} */
  const example = (text, title, sum) =>
    whole(".topic-example", text, el("b", printed(sum)), el("small", title));

  /**
   * The buttons for one kind of number, such as fractions. Several of its signs can be on at once.
   * @type {(kind: keyof typeof EXAMPLES, title: string) => Child}
   */
  function numberGroup(kind, title) {
    const all = Object.keys(EXAMPLES[kind]).join("");
    const chosen = () => {
      const found = topic.match(`${kind}(?::(\\S+))?`);
      return found ? (found[1] ?? all) : "";
    };
    /** @param {string} signs */
    const choose = (signs) => setFacts(signs && (signs === all ? kind : `${kind}:${signs}`));
    const each = Object.entries(EXAMPLES[kind]).map(([sign, sum]) => {
      const isOn = () => chosen().includes(sign);
      const toggle = () =>
        choose([...all].filter((one) => chosen().includes(one) !== (one === sign)).join(""));
      return chip(".topic-example", isOn, toggle, el("b", printed(sum)));
    });
    const isAll = () => chosen() === all;
    const every = chip(
      ".topic-extra",
      isAll,
      () => choose(isAll() ? "" : all),
      say("pick_all_signs"),
    );
    return group("", title, null, [every, each]);
  }

  const rarer = el(
    "div.topic-rarer.wrap",
    { hidden: "" },
    group("", say("pick_add"), icon("plus"), limits([10, 20, 100], "add")),
    group("", say("pick_subtract"), icon("minus"), limits([10, 20, 100], "subtract")),
    group("", say("pick_regrouping"), null, [
      example("carry:100", say("pick_carry"), "38 + 7"),
      example("borrow:100", say("pick_borrow"), "42 - 7"),
    ]),
    group("", say("pick_forms"), null, [
      example("compare", say("pick_compare"), "7 < 9"),
      example("balance", say("pick_balance"), "2 + 6 = 4 + 4"),
      example("order", say("pick_order"), "2 + 3 * 4"),
    ]),
    numberGroup("fractions", say("pick_fractions")),
    numberGroup("signed", say("pick_signed")),
    numberGroup("tenths", say("pick_tenths")),
    el(
      "div.filters.wrap",
      field(say("pick_typed"), typed),
      button(".plain", useTyped, say("pick_use")),
    ),
  );
  const toggleRarer = () => {
    rarer.hidden = !rarer.hidden;
    setAttributes(more, { "aria-expanded": !rarer.hidden });
    rarer.scrollIntoView({ block: "nearest" });
  };
  const more = button(
    ".plain",
    toggleRarer,
    { "aria-expanded": false },
    icon("down"),
    say("pick_more"),
  );
  const isNext = () => NEXT.test(topic);
  const toggleNext = () =>
    set(isNext() ? facts() : `next ${OTHER_NUMBERS.test(topic) ? "" : topic}`);

  const node = el(
    "div.topic-picker.wrap",
    group(
      ".topic-tables",
      say("pick_tables"),
      arrayPicture(),
      [TABLES.map(tableChip), extraChip("toTwelve", say("pick_to_12"))],
      extraChip("dividing", el("b", { "aria-hidden": true }, printed("/")), say("pick_dividing")),
    ),
    group(".topic-sums", say("pick_sums"), sumsPicture(), limits([10, 20, 100], "add", "subtract")),
    group(".topic-pairs", say("pick_pairs"), tenFrame(10, 7, 3), limits([5, 10, 20, 100], "pairs")),
    el(
      "div.topic-others.wrap",
      chip(
        "",
        () => !topic,
        () => set(""),
        icon("die"),
        none ?? say("pick_anything"),
      ),
      !sameForAll && chip("", isNext, toggleNext, icon("star"), say("pick_next")),
      more,
    ),
    rarer,
    problem,
  );
  draw();
  adopt(topic);
  return { node, set };
}

/** @type {(spec: string, title: string, picture: Child, content: Child, beside?: Child) => HTMLElement} */
const group = (spec, title, picture, content, beside) =>
  el(
    `div.topic-group.tinted.wrap.inline${spec}`,
    { role: "group", "aria-label": title },
    el("span.topic-label.inline", picture, el("span", title)),
    beside,
    el("div.topic-chips.wrap", content),
  );
