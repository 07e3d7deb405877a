// The last choices, for the next lesson. Names last only as long as the tab: a class is kept by its
// own name, so the browser holds nothing about a child.

import { keepsake, memory } from "../core/dom.js";
import { present } from "../core/present.js";

/** @import { Chosen, KeptSettings, SetUpActions } from "./types.js" */
/** @import { GameMenu, HomeView } from "../generated.js" */

/**
 * Says whether anybody has been deleted since this tab last looked.
 * @param {HomeView} view
 */
export function forgetDeleted({ deletions }) {
  if ((memory.get("deletions") ?? 0) === deletions) return false;
  memory.set("deletions", deletions);
  memory.set("names", null);
  memory.set("class", null);
  return true;
}

/**
 * @param {HomeView} view
 * @param {GameMenu} menu
 * @returns {Chosen}
 */
export function lastWho(view, menu) {
  const usual = present(menu.ways.find((way) => way.id === menu.usual_way));
  /** @type {Partial<Chosen> | null} */
  const before = keepsake.get(`who ${menu.game}`);
  const way = menu.ways.find(({ id }) => id === before?.way) ?? usual;
  const level = (view.levels.find(({ value }) => value === before?.level) ?? view.levels[0]).value;
  const onDevices = menu.ways.find(({ devices }) => devices);
  if (view.gathered && onDevices) {
    const { names, group } = view.gathered;
    return { way: onDevices.id, count: names.length, level, names: [...names], className: group };
  }
  const takesAClass = way.most === view.nicknames.length;
  const wholeClass = view.classes.find(([name]) => takesAClass && name === keepsake.get("class"));
  /** @type {string[] | null} */
  const typed = memory.get("names");
  const names = typed ?? [...(wholeClass?.[1] ?? [])];
  const isListed = way.devices || (wholeClass && !typed);
  return {
    way: way.id,
    count: isListed ? names.length : (before?.count ?? way.usual),
    level,
    names,
    className: typed ? memory.get("class") : (wholeClass?.[0] ?? null),
  };
}

/**
 * @param {HomeView} view
 * @param {GameMenu} menu
 * @returns {KeptSettings}
 */
export const lastSettings = ({ only }, { game, presets }) =>
  (!only && keepsake.get(`settings ${game}`)) || {
    preset: only?.preset ?? presets[0].id,
    options: {},
  };

/** @param {HomeView} view */
export const lastTopic = ({ only }) =>
  String((only ? only.options.topic : keepsake.get("topic")) ?? "");

/**
 * A lesson's choices are its own, but for who played.
 * @param {HomeView} view
 * @param {string} game
 * @param {Chosen} who
 * @param {KeptSettings} settings
 * @param {string} topic
 */
export function remember(view, game, { names, className, ...who }, settings, topic) {
  memory.set("names", names);
  memory.set("class", className);
  const listed = view.classes.find(([name]) => name === className)?.[1] ?? [];
  // A few of its children who had a turn don't make it forget the class.
  if (!listed.length || who.count > listed.length / 2) keepsake.set("class", className);
  if (view.only) return;
  keepsake.set(`who ${game}`, who);
  keepsake.set(`settings ${game}`, settings);
  keepsake.set("topic", topic);
}

/**
 * A set-up's choices, as the set-up screen holds them. Its way may be one that isn't offered here.
 * @param {HomeView} view
 * @param {GameMenu} menu
 * @param {NonNullable<SetUpActions["from"]>} from
 * @returns {{ who: Chosen, settings: KeptSettings, topic: string }}
 */
export function choicesFrom(view, menu, { choices, children = [], group = null }) {
  const { topic = "", ...options } = choices.options;
  const wayCalled = (/** @type {string} */ name) => menu.ways.find(({ id }) => id === name);
  const way = wayCalled(choices.way) ?? present(wayCalled(menu.usual_way));
  const who = {
    way: way.id,
    count: children.length + choices.animals || way.usual,
    level: choices.robot ?? view.levels[0].value,
    names: [...children],
    className: group,
  };
  return { who, settings: { preset: choices.preset, options }, topic: String(topic) };
}
