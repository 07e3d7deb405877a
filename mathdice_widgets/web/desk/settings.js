// The desk's Levels and Albums pages, where a teacher sets each child's topic and supports, and
// turns each kind of reward on or off.

import { button, el, press } from "../core/dom.js";
import { note, panel } from "../core/forms.js";
import { say } from "../core/words.js";
import { levelsList } from "../levels/levels.js";

/** @import { Desk } from "./types.js" */
/** @import { LevelsTab, RewardsTab, TurnReward } from "../generated.js" */

/**
 * @param {Desk} desk
 * @param {LevelsTab} tab
 */
export function levelsTab(desk, { group, children, levels }) {
  const inClass = new Set(children.filter((one) => one.group === group).map(({ id }) => id));
  const own = levels.filter(({ id }) => inClass.has(id));
  return { node: panel("", say("levels"), levelsList(desk.ask, own, desk.look)) };
}

/** @type {[TurnReward["reward"], string, string][]} */
const REWARDS = [
  ["animals", "reward_animals", "reward_animals_note"],
  ["pictures", "reward_pictures", "reward_pictures_note"],
  ["badges", "reward_badges", "reward_badges_note"],
  ["goal", "reward_goal", "reward_goal_note"],
];

/**
 * @param {Desk} desk
 * @param {RewardsTab} data
 */
export function rewardsTab(desk, data) {
  const panels = REWARDS.map(([reward, title, about]) => {
    /** @param {boolean} on */
    const show = (on) => press(both, (place) => on === (place === 0));
    /** @param {boolean} on */
    const turn = async (on) =>
      (await desk.tell({ type: "TurnReward", reward, on })).refused ?? show(on);
    /** @type {HTMLElement[]} */
    const both = [
      button(".choice", () => turn(true), say("reward_on")),
      button(".choice", () => turn(false), say("reward_off")),
    ];
    show(data.on.includes(reward));
    const choices = el("div.row", { role: "group", "aria-label": say(title) }, both);
    return panel("", say(title), note(say(about)), choices);
  });
  return { node: el("div.stack", el("p", say("rewards_note")), el("div.panels.narrow", panels)) };
}
