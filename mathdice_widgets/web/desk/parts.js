// Pieces that several of the desk's tabs use: a child's name, a way to a page, and rare filters.

import { icon } from "../core/art.js";
import { button, el } from "../core/dom.js";
import { dateInput, field, menuOf } from "../core/forms.js";
import { say } from "../core/words.js";

/** @import { Desk } from "./types.js" */
/** @import { IconName } from "../core/types.js" */
/** @import { Look, Tab } from "../generated.js" */

/**
 * A child's name, which opens their page. With no id it is only text.
 * @type {(desk: Desk, id: string, name: string) => HTMLElement}
 */
export const childLink = (desk, id, name) =>
  id ? button(".plain.child-link", () => desk.openChild(id), el("bdi", name)) : el("bdi", name);

/** @type {(desk: Desk, children: { id: string, name: string }[]) => HTMLElement} */
export const childLinks = (desk, children) =>
  el(
    "ul.row.wrap.doors",
    { role: "list" },
    children.map(({ id, name }) => el("li", childLink(desk, id, name))),
  );

/** @type {(desk: Desk, page: Look["tab"], picture: IconName, text: string) => HTMLElement} */
export const doorTo = (desk, page, picture, text) =>
  button(".quiet", () => desk.look(page), icon(picture), text);

/**
 * Menus that narrow this page to a game or some dates, or widen it to everyone. They are folded
 * away until one is used.
 * @param {Desk} desk
 * @param {Omit<Tab, "kind">} tab
 */
export function narrowing(desk, { group, games }) {
  const { child, game = null, since, until } = desk.filters;
  /** @param {"since" | "until"} name */
  const day = (name) => {
    const input = dateInput();
    input.value = desk.filters[name] ?? "";
    // Redrawing would interrupt typing, so a typed date counts once the box is left.
    let typed = false;
    const use = () => desk.filter({ [name]: input.value || null });
    input.addEventListener("keydown", (event) => {
      typed = event.key !== "Enter";
      if (!typed) use();
    });
    input.addEventListener("change", () => typed || use());
    input.addEventListener("blur", () => {
      if (typed && input.value !== (desk.filters[name] ?? "")) use();
    });
    return field(say(name), input);
  };
  /** @type {[boolean, string][]} */
  const whose = [
    [false, group],
    [true, say("everyone")],
  ];
  const who = menuOf(whose, desk.everyone, (everyone) => {
    desk.everyone = everyone;
    desk.look();
  });
  /** @type {[string | null, string][]} */
  const titles = games.map(({ value, label }) => [String(value), label]);
  const which = menuOf([[null, say("all")], ...titles], game, (game) => desk.filter({ game }));
  return el(
    "details.narrowing",
    { open: desk.everyone || game || since || until ? "" : null },
    el("summary", say("narrowing")),
    el(
      "div.filters.wrap",
      group && !child && field(say("whose"), who),
      field(say("game"), which),
      day("since"),
      day("until"),
    ),
  );
}
