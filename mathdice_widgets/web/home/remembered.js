// Remembers the set-up page's last choices, so that the next lesson starts with them. Children's
// names last only as long as the tab. Lasting storage holds a class's name, but nothing about a
// child.

import { lastingMemory, memory } from "../core/dom.js";
import { present } from "../core/present.js";
import { A_FEW, named, takesAClass } from "./players.js";

/** @import { Chosen, KeptSettings, SetUpActions } from "./types.js" */
/** @import { GameMenu, HomeView, WayToPlay } from "../generated.js" */

/**
 * Forget the remembered names if a child was deleted since this tab last looked. Returns whether
 * so.
 * @param {HomeView} view
 */
export function forgetDeleted({ deletions }) {
  if ((memory.get("deletions") ?? 0) === deletions) return false;
  memory.set("deletions", deletions);
  for (const key of ["names", "class", "known"]) memory.set(key, null);
  return true;
}

/**
 * The players for a whole-class game. If the last players were a few children from one class list,
 * that whole class plays.
 * @param {HomeView} view
 * @param {Pick<Chosen, "names" | "className" | "known">} who
 */
export function wholeClass(view, who) {
  const { names, known } = named(who);
  const className = who.className ?? (names.length ? null : lastingMemory.get("class"));
  const listed = view.classes.find(([name]) => name === className)?.[1];
  return listed && names.length <= A_FEW && names.every((name) => listed.includes(name))
    ? { names: [...listed], className, known: [] }
    : { names, className: who.className, known };
}

/**
 * The class that is most likely at the board: the one chosen, the last, or the only one.
 * @param {HomeView} view
 * @param {string | null} chosen
 */
export function usualClass({ classes }, chosen) {
  const names = classes.map(([name]) => name);
  const only = names.length === 1 ? names[0] : null;
  return [chosen, lastingMemory.get("class")].find((name) => names.includes(name)) ?? only;
}

/**
 * @param {HomeView} view
 * @param {GameMenu} menu
 * @returns {Chosen}
 */
export function lastWho(view, menu) {
  const usual = menu.ways.find((way) => way.id === menu.usual_way) ?? menu.ways[0];
  /** @type {Partial<Chosen & {level: string}> | null} */
  const before = lastingMemory.get(`who ${menu.game}`);
  const way = menu.ways.find(({ id }) => id === before?.way) ?? usual;
  // Earlier versions stored the strength as `level`.
  const chosen = before?.strength ?? before?.level;
  const strength = (view.strengths.find(({ value }) => value === chosen) ?? view.strengths[0])
    .value;
  const onDevices = menu.ways.find(({ devices }) => devices);
  if (view.gathered && onDevices) {
    const { names, group } = view.gathered;
    const waiting = { names: [...names], className: group, known: [] };
    return { way: onDevices.id, count: names.length, strength, ...waiting };
  }
  /** @type {string[] | null} */
  const typed = memory.get("names");
  /** @type {Chosen["known"]} */
  const known = memory.get("known") ?? [];
  /** @type {(name: string, seat: number) => string} */
  const label = (name, seat) => view.regulars.find(({ id }) => id === known[seat])?.name ?? name;
  const last = { names: (typed ?? []).map(label), className: memory.get("class") ?? null, known };
  const count = before?.count ?? way.usual;
  if (!way.most) last.className = usualClass(view, last.className);
  if (!takesAClass(view, way)) return { way: way.id, count, strength, ...last };
  const isForAll = way.devices || Math.max(count, way.usual) > A_FEW;
  const who =
    !typed || (isForAll && memory.get("way") !== way.id)
      ? wholeClass(view, last)
      : { ...last, ...named(last) };
  return { way: way.id, count: who.names.length || (way.devices ? 0 : count), strength, ...who };
}

/**
 * Remember the players, after the question of which class or child they are has been answered.
 * @param {HomeView} view
 * @param {string[]} players
 * @param {string | null} className
 * @param {(string | null)[]} known
 */
export function rememberNames({ nicknames }, players, className, known) {
  const names = players.map((name) => (nicknames.includes(name) ? "" : name));
  /** @type {string[]} The rest of a pasted class, which may play next. */
  const others = className ? [] : (memory.get("names") ?? []).slice(names.length);
  memory.set("names", [...names, ...others.filter((name) => name && !names.includes(name))]);
  memory.set("class", className);
  memory.set("known", known);
}

/**
 * @param {HomeView} view
 * @param {GameMenu} menu
 * @returns {KeptSettings}
 */
export const lastSettings = ({ only }, { game, presets }) =>
  (!only && lastingMemory.get(`settings ${game}`)) || {
    preset: only?.preset ?? presets[0].id,
    options: {},
  };

/** @param {HomeView} view */
export const lastTopic = ({ only }) =>
  String((only ? only.options.topic : lastingMemory.get("topic")) ?? "");

/**
 * Remember the choices with which a game starts. From a lesson, only the players are remembered.
 * @param {HomeView} view
 * @param {string} game
 * @param {WayToPlay} way
 * @param {Chosen} who
 * @param {KeptSettings} settings
 * @param {string} topic
 */
export function remember(view, game, way, { names, className, known, ...who }, settings, topic) {
  memory.set("names", takesAClass(view, way) ? names.slice(0, who.count) : names);
  memory.set("known", known);
  memory.set("way", way.id);
  memory.set("class", className);
  const listed = view.classes.find(([name]) => name === className)?.[1] ?? [];
  // Change the remembered class only if more than half of it plays.
  const isMost = !way.most || who.count > listed.length / 2;
  if (!listed.length || isMost) lastingMemory.set("class", className);
  if (view.only) return;
  lastingMemory.set(`who ${game}`, who);
  lastingMemory.set(`settings ${game}`, settings);
  lastingMemory.set("topic", topic);
}

/**
 * Turn a saved set-up into the set-up page's choices. If its way to play isn't offered on this
 * device, the game's usual way is used.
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
    strength: choices.robot ?? view.strengths[0].value,
    names: [...children],
    className: group,
    known: [],
  };
  return { who, settings: { preset: choices.preset, options }, topic: String(topic) };
}
