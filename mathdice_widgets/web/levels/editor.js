// One level for some children. Only what is touched is saved, so each keeps the rest.

import { icon } from "../core/art.js";
import { button, el, setAttributes, setText } from "../core/dom.js";
import { field, menuOf, problemLine } from "../core/forms.js";
import { topicPicker } from "../core/topic_picker.js";
import { kit, say } from "../core/words.js";
import "./levels.css";

/** @import { CommonAsk, IconName, Refusal } from "../core/types.js" */
/** @import { LevelledChild, ChangeLevels } from "../generated.js" */

/** @typedef {CommonAsk & ((request: ChangeLevels) => Promise<Partial<Refusal>>)} LevelsAsk */

/** @type {["more_time" | "pictures" | "aloud", IconName, string][]} */
export const SUPPORTS = [
  ["more_time", "clock", "support_time"],
  ["pictures", "frame", "support_pictures"],
  ["aloud", "speech", "support_aloud"],
];

/**
 * @param {LevelsAsk} ask
 * @param {LevelledChild[]} children
 * @param {() => unknown} onSaved
 * @param {() => unknown} onCancel
 */
export function levelEditor(ask, children, onSaved, onCancel) {
  /** @type {ChangeLevels} */
  const request = { type: "ChangeLevels", people: children.map(({ id }) => id) };
  /**
   * Null if they differ.
   * @template {keyof LevelledChild} Name
   * @param {Name} name
   */
  const shared = (name) =>
    children.every((child) => child[name] === children[0][name]) ? children[0][name] : null;
  const [problem, remark] = [problemLine(), el("p.note", { role: "status" })];

  const first = shared("topic");
  const picker = topicPicker(ask, {
    topic: first ?? "",
    none: say("games_topic"),
    onChange(topic, reading) {
      // The picker also reads the topic that it opens with, which nobody has tapped.
      if (!reading || topic !== (first ?? "") || "topic" in request) request.topic = topic;
      const differ = first === null && !("topic" in request);
      picker.node.classList.toggle("undecided", differ);
      const remarks = differ ? "topics_differ" : topic && "topic_if_it_can";
      setText(remark, remarks && say(remarks));
    },
  });

  const supports = SUPPORTS.map(([name, picture, word]) => {
    const toggle = () => {
      request[name] = !(request[name] ?? shared(name));
      setAttributes(node, { "aria-pressed": request[name] });
    };
    const pressed = { "aria-pressed": shared(name) ?? "mixed" };
    const node = button(".choice", toggle, pressed, icon(picture), say(word));
    return node;
  });
  /** @type {[string | null, string][]} */
  const languages = [["", say("class_language")], ...Object.entries(kit.languages)];
  if (shared("language") === null) languages.unshift([null, say("each_their_own")]);
  const language = menuOf(languages, shared("language"), (code) => {
    request.language = code;
  });

  async function save() {
    const { refused } = await ask(request);
    if (refused) setText(problem, refused);
    else onSaved();
  }

  return el(
    "div.level-editor",
    el(
      "h3",
      children.map(({ name }, place) => [place > 0 && ", ", el("bdi", name)]),
    ),
    picker.node,
    remark,
    el(
      "div.level-supports",
      { role: "group", "aria-label": say("supports") },
      supports,
      field(say("language"), language),
    ),
    problem,
    el(
      "div.level-go",
      button(".plain", onCancel, { "data-first": "" }, say("cancel")),
      button(".go", save, icon("check"), say("save_level")),
    ),
  );
}
