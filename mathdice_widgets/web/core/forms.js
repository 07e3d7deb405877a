// Labelled boxes, menus and tables, for the pages that a teacher fills in.

import { el } from "./dom.js";
import "./forms.css";

/** @import { Attributes, Child } from "./types.js" */

/** @type {(label: string, input: Child) => HTMLElement} */
export const field = (label, input) => el("label.field", el("span", label), input);

/** @type {(checked: boolean, onChange: (checked: boolean) => unknown) => HTMLInputElement} */
export function tickBox(checked, onChange) {
  const input = Object.assign(el("input", { type: "checkbox" }), { checked });
  input.addEventListener("change", () => onChange(input.checked));
  return input;
}

export const dateInput = () => el("input", { type: "date", max: "2999-12-31" });

/**
 * `choices` are `[value, label]`, and a value need not be text.
 * @template Value
 * @param {[Value, string][]} choices
 * @param {Value | null} value
 * @param {(value: Value) => unknown} onChange
 */
export function menuOf(choices, value, onChange) {
  const options = choices.map(([, label]) => el("option", label));
  const node = el("select", options);
  node.selectedIndex = Math.max(
    0,
    choices.findIndex(([each]) => each === value),
  );
  node.addEventListener("change", () => onChange(choices[node.selectedIndex][0]));
  return node;
}

/**
 * @param {string} label
 * @param {Attributes} attributes
 * @param {(files: File[]) => unknown} onFiles
 */
export function fileField(label, attributes, onFiles) {
  const input = el("input", { type: "file", ...attributes });
  input.addEventListener("change", () => {
    const files = [...(input.files ?? [])];
    input.value = ""; // So that the same file, mended, can be chosen again.
    if (files.length) onFiles(files);
  });
  return field(label, input);
}

/**
 * The first cell of each row names it.
 * @param {string} label
 * @param {Child[]} head
 * @param {Child[][]} rows
 */
export function tableOf(label, head, rows) {
  /** @param {Child[]} cells */
  const row = ([first, ...rest]) =>
    tableRow(
      el("bdi", first),
      rest.map((cell) => el("td", cell)),
    );
  const table = el("table", tableHead(head), el("tbody", rows.map(row)));
  return el("div.scrolls", { tabindex: 0, role: "group", "aria-label": label }, table);
}

/** @param {Child[]} titles */
export function tableHead(titles) {
  const cells = titles.map((title) => el("th", { scope: "col" }, title));
  return el("thead", el("tr", cells));
}

/** @type {(title: Child, cells: Child) => HTMLElement} */
export const tableRow = (title, cells) => el("tr", el("th", { scope: "row" }, title), cells);

/** @type {(spec: string, title: string, ...content: Child[]) => HTMLElement} */
export const panel = (spec, title, ...content) =>
  el(`section.card.panel${spec}`, el("h2", title), content);
/**
 * A panel with more in its heading than a title, such as a count or a button.
 * @type {(spec: string, title: Child, beside: Child, ...content: Child[]) => HTMLElement}
 */
export const panelWith = (spec, title, beside, ...content) =>
  el(`section.card.panel${spec}`, el("div.heading.wrap.inline", el("h2", title), beside), content);

/** @param {string | null} text */
export const note = (text) => text && el("p.note", text);
/** @type {(items: Child[], spec?: string) => HTMLElement} */
export function chips(items, spec = "") {
  const nodes = items.map((item) => el("li", item));
  return el(`ul.chips.wrap${spec}`, { role: "list" }, nodes);
}
