// Lets a teacher set each child's topic and supports, at the desk or in a room's console. It lists
// the children grouped by topic, and opens an editor for those who are tapped.

import { icon } from "../core/art.js";
import { cancelButton, FIRST } from "../core/buttons.js";
import { button, el, fill, focusIn, problemLine, setAttributes, setText } from "../core/dom.js";
import { field, menuOf, note } from "../core/forms.js";
import { topicPicker } from "../core/topic_picker.js";
import { kit, say } from "../core/words.js";
import "./levels.css";

/** @import { IconName, PickerAsk, Refusal } from "../core/types.js" */
/** @import { ChangeLevels, LevelledChild } from "../generated.js" */

/** @typedef {PickerAsk & ((request: ChangeLevels) => Promise<Partial<Refusal>>)} LevelsAsk */

/** @type {["more_time" | "pictures" | "aloud", IconName, string][]} */
const SUPPORTS = [
  ["more_time", "clock", "support_time"],
  ["pictures", "frame", "support_pictures"],
  ["aloud", "speech", "support_aloud"],
];

/**
 * Edits several children at once. Only the settings that the teacher touches are saved.
 * @param {LevelsAsk} ask
 * @param {LevelledChild[]} children
 * @param {() => unknown} onSaved
 * @param {() => unknown} onCancel
 */
export function levelEditor(ask, children, onSaved, onCancel) {
  /** @type {ChangeLevels} */
  const request = { type: "ChangeLevels", people: children.map(({ id }) => id) };
  /**
   * The value of a setting that all the children share, or null if they differ.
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
    learners: { people: request.people },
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
    "div.level-editor.rows",
    el(
      "h3",
      children.map(({ name }, place) => [place > 0 && ", ", el("bdi", name)]),
    ),
    picker.node,
    remark,
    el(
      "div.level-supports.wrap",
      { role: "group", "aria-label": say("supports") },
      supports,
      field(say("language"), language),
    ),
    problem,
    el(
      "div.level-go.wrap",
      cancelButton(onCancel, FIRST),
      button(".go", save, icon("check"), say("save_level")),
    ),
  );
}

/** @param {LevelledChild} child */
const badges = (child) => [
  SUPPORTS.filter(([name]) => child[name]).map(([, picture, word]) =>
    el("span.support", { role: "img", "aria-label": say(word), title: say(word) }, icon(picture)),
  ),
  child.language &&
    el("small.support", { title: kit.languages[child.language] }, child.language.toUpperCase()),
];

/**
 * @param {LevelsAsk} ask
 * @param {LevelledChild[]} children
 * @param {() => unknown} onSaved
 */
export function levelsList(ask, children, onSaved) {
  const node = el("div.levels.rows");
  /** @type {Set<LevelledChild>} */
  const picked = new Set();
  const label = el("span");
  const give = button(".go", () => edit([...picked]), icon("sliders"), label);

  function showPicked() {
    give.hidden = !picked.size;
    setText(label, say("give_level", { count: picked.size }));
  }

  /** @param {LevelledChild[]} some */
  function edit(some) {
    node.classList.add("editing");
    fill(node, levelEditor(ask, some, onSaved, showList));
    focusIn(node);
    node.scrollIntoView({ block: "nearest" });
  }

  /** @param {LevelledChild} child */
  function chip(child) {
    const toggle = () => {
      if (!picked.delete(child)) picked.add(child);
      setAttributes(own, { "aria-pressed": picked.has(child) });
      showPicked();
    };
    const own = button(
      ".choice",
      toggle,
      { "aria-pressed": false },
      el("bdi", child.name),
      badges(child),
    );
    return own;
  }

  /** @param {string} topic */
  function group(topic) {
    const members = children.filter((child) => child.topic === topic);
    const title = members[0].title || say("games_topic");
    const named = { "aria-label": say("change_group", { title }), "data-first": "" };
    return el(
      `div.level.well.column.tinted${topic ? ".on-sky" : ""}`,
      { role: "group", "aria-label": title },
      el(
        "div.heading.wrap.inline",
        el("h3", title),
        button(".plain", () => edit(members), named, icon("pencil"), say("change_all")),
      ),
      el("div.level-members.wrap", members.map(chip)),
    );
  }

  const topics = [...new Set(children.map(({ topic }) => topic))].sort((one, other) =>
    one.localeCompare(other, "en", { numeric: true }),
  );
  const list = [
    note(say("levels_how")),
    el("div.level-groups.wrap", topics.map(group)),
    el("div.level-go.wrap", give),
  ];
  function showList() {
    node.classList.remove("editing");
    fill(node, list);
    focusIn(node);
  }
  showPicked();
  return fill(node, list);
}
