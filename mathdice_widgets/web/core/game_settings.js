// Works out which options a game starts with, from its preset, the chosen topic and the teacher's
// changes. A preset includes some maths, so choosing a topic sets aside the preset and the options
// that the topic decides. They apply again when the topic is cleared.

import { sameValue } from "./options.js";

/** @import { Choice, GameMenu, OnlyGame, Preset } from "../generated.js" */

/**
 * @param {GameMenu} menu
 * @param {{ preset: string, options: Preset["values"] }} kept It is changed in place.
 * @param {() => string} chosenTopic
 * @param {OnlyGame | null} [lesson]
 */
export function gameSettings(menu, kept, chosenTopic, lesson = null) {
  const { topic: lessonsTopic, ...fixed } = lesson?.options ?? {};
  /** @param {string} wanted */
  const called = (wanted) => menu.presets.find(({ id }) => id === wanted);
  /** Where the presets are different activities, the one that is chosen. */
  const activity = () =>
    menu.presets.some(({ offers }) => offers?.length)
      ? (called(kept.preset) ?? called(lessonsTopic ? menu.topic_preset : menu.presets[0].id))
      : undefined;
  /** @param {string} name */
  const applies = (name) => activity()?.offers?.includes(name) ?? true;
  const topic = () => (applies("topic") ? chosenTopic() : "");
  /** @param {string} name */
  const isOffered = (name) =>
    applies(name) && !((topic() || preset().values.topic) && menu.topic_decides.includes(name));
  /** @param {Preset["values"]} values */
  const offered = (values) =>
    Object.fromEntries(Object.entries(values).filter(([name]) => isOffered(name)));
  const isTheLessons = () => topic() === lessonsTopic;

  function preset() {
    const onTopic = lesson && isTheLessons() ? lesson.preset : menu.topic_preset;
    return activity() ?? called(topic() ? onTopic : kept.preset) ?? menu.presets[0];
  }
  /** @param {string} name */
  const usual = (name) => ({ ...preset().values, ...fixed })[name];

  return {
    preset,
    takesTopic: () => applies("topic"),
    activities: () => (activity() ? menu.presets : []),
    presets: () => (topic() || activity() ? [] : menu.presets),
    options: () => menu.options.filter(({ name }) => isOffered(name)),
    /** @param {string} name */
    get: (name) => (name in kept.options ? kept.options[name] : usual(name)),
    /** @type {(name: string, value: Choice["value"]) => void} */
    set(name, value) {
      if (sameValue(value, usual(name))) delete kept.options[name];
      else kept.options[name] = value;
    },
    // The options that differ from the preset. Those that agree are still kept, for the next
    // preset.
    changed: () =>
      Object.entries(offered(kept.options)).filter(([name, set]) => !sameValue(set, usual(name))),
    /** The preset and options to send to Python. */
    wanted: () => ({
      preset: preset().id,
      options: {
        ...(isTheLessons() ? fixed : offered(fixed)),
        ...offered(kept.options),
        // A lesson with no topic sends an empty one, so that a preset's own topic doesn't apply.
        ...((topic() || isTheLessons()) && { topic: topic() }),
      },
    }),
  };
}
