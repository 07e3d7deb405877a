// The topic picker's shelf of a teacher's own sets of questions. The sheet in which one is written
// is fetched from Python when it is first needed.

import { icon } from "./art.js";
import { iconButton } from "./buttons.js";
import { button, el } from "./dom.js";
import { importText, openPart } from "./parts.js";
import { SLOW_SECONDS } from "./requests.js";
import { kit, say } from "./words.js";

/** @import { OwnSets, SetEditor } from "../sets/types.js" */
/** @import { TopicCard } from "../generated.js" */

/** @param {string} topic */
export const isSet = (topic) => topic.startsWith("set:");

/** @type {Map<string, SetEditor>} For each language. */
const editors = new Map();

/**
 * @param {OwnSets} given
 * @param {object} picker
 * @param {(card: TopicCard) => HTMLElement} picker.cardButton
 * @param {(topic: string | null, edited: string | null) => unknown} picker.onDone
 * With the set that was saved, or with null if the one that was edited has been deleted.
 * @param {(text: string) => unknown} picker.onProblem
 */
export function ownSets({ screen, ask, unlock = async () => true }, picker) {
  /** @type {TopicCard[]} */
  let cards = [];
  let isOpening = false;

  /** Resolves with how many sets there are, or with null if Python didn't say. */
  async function refresh() {
    const reply = await ask({ type: "ListSets" }, SLOW_SECONDS);
    if (reply.refused !== undefined) picker.onProblem(reply.refused);
    else cards = reply.cards;
    return reply.refused === undefined ? cards.length : null;
  }

  /** @param {string | null} topic */
  async function open(topic) {
    if (!(await unlock())) return;
    const { language } = kit;
    if (!editors.has(language)) {
      const { script, words, refused } = await ask({ type: "FetchSetEditor" }, SLOW_SECONDS);
      if (!script) return picker.onProblem(refused ?? "");
      editors.set(language, openPart(await importText(script), words));
    }
    const opened = await ask({ type: "OpenSet", topic }, SLOW_SECONDS);
    if (opened.refused !== undefined) return picker.onProblem(opened.refused);
    /** @param {string | null} saved */
    const onDone = (saved) => {
      picker.onDone(saved, topic);
    };
    editors.get(language)?.(screen, ask, { topic, opened, unlock, onDone });
  }

  /** @param {string | null} topic */
  function edit(topic) {
    if (isOpening) return;
    isOpening = true;
    open(topic).finally(() => {
      isOpening = false;
    });
  }

  /** @param {TopicCard} card */
  const row = (card) =>
    el(
      "div.topic-set",
      picker.cardButton(card),
      iconButton(
        ".plain",
        () => edit(card.topic),
        "pencil",
        say("pick_edit", { name: card.title }),
      ),
    );

  return {
    refresh,
    edit,
    newButton: () => button(".plain", () => edit(null), icon("plus"), say("pick_new_set")),
    rows: () => el("div.topic-sets", cards.map(row)),
  };
}
