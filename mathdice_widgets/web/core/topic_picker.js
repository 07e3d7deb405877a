// The topic picker: buttons for choosing what to practise. Python supplies the buttons, in the kit
// of any session that has PICKER_WORDS. This script spells out the chosen topic, and Python then
// reads it, gives its title and says which games can play it.

import { tenFrame } from "../pictures/ten_frames.js";
import { icon } from "./art.js";
import { button, el, problemLine, setAttributes, setText, textInput } from "./dom.js";
import { field } from "./forms.js";
import { latestOnly, SLOW_SECONDS } from "./requests.js";
import { kit, printedSign, say } from "./words.js";
import "./topic_picker.css";

/** @import { Child, CommonAsk } from "./types.js" */
/** @import { Chip, ChipGroup, TopicMenu, TopicReading } from "../generated.js" */

/** For each picture that a group can have: the group's class, and how to draw the picture. */
const PICTURES = /** @satisfies {Record<string, [string, () => Child]>} */ ({
  "": ["", () => null],
  array: [
    ".topic-tables",
    () =>
      el(
        "span.topic-array",
        Array.from({ length: 12 }, () => el("i")),
      ),
  ],
  signs: [".topic-sums", () => el("span.topic-signs", icon("plus"), icon("minus"))],
  ten_frame: [".topic-pairs", () => tenFrame(10, 7, 3)],
  plus: ["", () => icon("plus")],
  minus: ["", () => icon("minus")],
});

/** @type {(part: string) => string} */
const kindOf = (part) => part.split(":")[0];

/** @param {string} text */
const printed = (text) => text.replace(/[×÷]/g, printedSign).replaceAll(".", say("decimal_sign"));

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
  const menu = /** @type {TopicMenu} */ (kit.topics);
  const perChild = menu.per_child.value;
  /** @type {[HTMLElement, () => boolean][]} */
  const chips = [];
  const problem = problemLine();
  const typed = textInput("", { placeholder: "times:6,7 add:20", autocapitalize: "off" }, useTyped);
  /** @type {Set<Chip>} The extras that are on. They may be tapped before any value is. */
  const extrasOn = new Set();
  const latest = latestOnly();

  const parts = () => topic.split(" ");
  const isPerChild = () => parts().includes(perChild);
  const chosenMaths = () =>
    parts()
      .filter((part) => part !== perChild)
      .join(" ");
  /** @param {string} text */
  const canBePerChild = (text) =>
    !text.split(" ").some((part) => menu.not_per_child.includes(kindOf(part)));

  /** The values of a group's kind that the topic has. @param {ChipGroup} group */
  function valuesIn({ kind, separator = ",", chips }) {
    const part = parts().find((each) => kind && kindOf(each) === kind);
    return part ? (part.split(":")[1]?.split(separator) ?? chips.map(({ value }) => value)) : [];
  }

  function draw() {
    for (const group of menu.groups.filter((each) => valuesIn(each).length)) {
      for (const extra of group.extras ?? []) {
        if (parts().map(kindOf).includes(kindOf(extra.value))) extrasOn.add(extra);
        else extrasOn.delete(extra);
      }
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
    extrasOn.clear();
    draw();
    onChange(topic, null);
    adopt(topic);
  }

  /** Each child's next facts stay on, if they can be chosen from this. @param {string} text */
  const setMaths = (text) =>
    set(isPerChild() && canBePerChild(text) ? `${perChild} ${text}` : text);

  /** @type {(group: ChipGroup, chosen: string[]) => void} */
  function setValues({ kind = "", separator, chips, all_label, extras = [] }, chosen) {
    /** @param {string} value */
    const place = (value) => chips.findIndex((each) => each.value === value);
    const list = [...chosen].sort((one, other) => place(one) - place(other)).join(separator);
    const added = extras
      .filter((extra) => extrasOn.has(extra))
      .map(({ value }) => value.replace("{}", list));
    const isAll = all_label && chosen.length === chips.length;
    setMaths(list && [isAll || chips.length === 1 ? kind : `${kind}:${list}`, ...added].join(" "));
  }

  /** @type {(spec: string, isOn: () => boolean, action: () => unknown, ...content: Child[]) => HTMLElement} */
  function chip(spec, isOn, action, ...content) {
    const node = button(`.choice${spec}`, action, content);
    chips.push([node, isOn]);
    return node;
  }

  /** A second tap takes the choice away. @type {(group: ChipGroup, offer: Chip) => HTMLElement} */
  function choiceChip(group, { value, label, example }) {
    const isOn = () => (group.kind ? valuesIn(group).includes(value) : chosenMaths() === value);
    const toggle = () => {
      if (!group.kind) return setMaths(isOn() ? "" : value);
      const others = valuesIn(group).filter((each) => each !== value);
      return setValues(group, isOn() ? others : [...others, value]);
    };
    if (!example) return chip(".topic-number", isOn, toggle, label);
    return chip(
      ".topic-example",
      isOn,
      toggle,
      el("b", printed(example)),
      label && el("small", label),
    );
  }

  /** @type {(group: ChipGroup, extra: Chip) => HTMLElement} */
  function extraChip(group, extra) {
    const toggle = () => {
      if (!extrasOn.delete(extra)) extrasOn.add(extra);
      if (valuesIn(group).length) setValues(group, valuesIn(group));
      else draw();
    };
    const sign = extra.example && el("b", { "aria-hidden": true }, printed(extra.example));
    return chip(".topic-extra", () => extrasOn.has(extra), toggle, sign, extra.label);
  }

  /** @param {ChipGroup} group */
  function allChip(group) {
    const every = group.chips.map(({ value }) => value);
    const isOn = () => valuesIn(group).length === every.length;
    return chip(".topic-extra", isOn, () => setValues(group, isOn() ? [] : every), group.all_label);
  }

  /** An extra that has a sign stands beside the title. @param {ChipGroup} group */
  function row(group) {
    const { title, extras = [] } = group;
    const [spec, picture] = PICTURES[group.picture ?? ""];
    return el(
      `div.topic-group.tinted.wrap.inline${spec}`,
      { role: "group", "aria-label": title },
      el("span.topic-label.inline", picture(), el("span", title)),
      extras.filter(({ example }) => example).map((extra) => extraChip(group, extra)),
      el(
        "div.topic-chips.wrap",
        group.all_label && allChip(group),
        group.chips.map((offer) => choiceChip(group, offer)),
        extras.filter(({ example }) => !example).map((extra) => extraChip(group, extra)),
      ),
    );
  }

  const rarer = el(
    "div.topic-rarer.wrap",
    { hidden: "" },
    menu.groups.filter(({ common }) => !common).map(row),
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
  const togglePerChild = () =>
    set(isPerChild() ? chosenMaths() : `${perChild} ${canBePerChild(topic) ? topic : ""}`);

  const node = el(
    "div.topic-picker.wrap",
    menu.groups.filter(({ common }) => common).map(row),
    el(
      "div.topic-others.wrap",
      chip(
        "",
        () => !topic,
        () => set(""),
        icon("die"),
        none ?? say("pick_anything"),
      ),
      !sameForAll && chip("", isPerChild, togglePerChild, icon("star"), menu.per_child.label),
      more,
    ),
    rarer,
    problem,
  );
  draw();
  adopt(topic);
  return { node, set };
}
