// A game's preset and options, as they stand beside a topic. A preset names some maths of its own, so
// a topic takes the place of the preset, and of the options that it decides. Both come back without it.

import { sameValue } from "./options.js";

/** @import { Choice, GameMenu, OnlyGame, Preset } from "../generated.js" */

/**
 * @param {GameMenu} menu
 * @param {{ preset: string, options: Preset["values"] }} kept It is changed in place.
 * @param {() => string} topic
 * @param {OnlyGame | null} [lesson]
 */
export function gameSettings(menu, kept, topic, lesson = null) {
  const { topic: lessonsTopic, ...fixed } = lesson?.options ?? {};
  /** @param {string} name */
  const isOffered = (name) =>
    !((topic() || preset().values.topic) && menu.topic_decides.includes(name));
  /** @param {Preset["values"]} values */
  const offered = (values) =>
    Object.fromEntries(Object.entries(values).filter(([name]) => isOffered(name)));
  const isTheLessons = () => topic() === lessonsTopic;

  function preset() {
    const onTopic = lesson && isTheLessons() ? lesson.preset : menu.topic_preset;
    return (
      menu.presets.find(({ id }) => id === (topic() ? onTopic : kept.preset)) ?? menu.presets[0]
    );
  }
  /** @param {string} name */
  const usual = (name) => ({ ...preset().values, ...fixed })[name];

  return {
    preset,
    presets: () => (topic() ? [] : menu.presets),
    options: () => menu.options.filter(({ name }) => isOffered(name)),
    /** @param {string} name */
    get: (name) => (name in kept.options ? kept.options[name] : usual(name)),
    /** @type {(name: string, value: Choice["value"]) => void} */
    set(name, value) {
      if (sameValue(value, usual(name))) delete kept.options[name];
      else kept.options[name] = value;
    },
    // An option that was set outlasts a change of preset, even one that happens to agree with it.
    changed: () =>
      Object.entries(offered(kept.options)).filter(([name, set]) => !sameValue(set, usual(name))),
    /** What Python is asked for. */
    wanted: () => ({
      preset: preset().id,
      options: {
        ...(isTheLessons() ? fixed : offered(fixed)),
        ...offered(kept.options),
        // A lesson on no topic has none at any grade, though a grade may have its own.
        ...((topic() || isTheLessons()) && { topic: topic() }),
      },
    }),
  };
}
