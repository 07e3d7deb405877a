// The sheets in which a set-up is given its name.

import { button, el, setText } from "../../core/dom.js";
import { field, note, problemLine, textInput } from "../../core/forms.js";
import { openSheet, questionBody, toast } from "../../core/overlays.js";
import { say } from "../../core/words.js";
import { isTheTeacher } from "./guard.js";

/** @import { Ask } from "../../core/types.js" */
/** @import { ToSave } from "../types.js" */
/** @import { HomeSession, HomeView, SetUpView } from "../../generated.js" */

/** The first save waits for Python to import SymPy. */
const SAVING_SECONDS = 45;

/**
 * `send` resolves with a refusal, or else the sheet closes.
 * @param {HTMLElement} screen
 * @param {{ title: string, name: string, longest: number, about?: string | null }} shown
 * @param {(name: string) => Promise<string | undefined>} send
 */
function askName(screen, { title, name, longest, about = null }, send) {
  const problem = problemLine();
  async function submit() {
    if (go.disabled) return;
    go.disabled = true;
    const refused = await send(input.value.trim());
    go.disabled = false;
    setText(problem, refused);
    if (!refused) close();
  }
  const input = textInput(name.slice(0, longest), { maxlength: longest, "data-first": "" }, submit);
  const go = button(".go", submit, say("save"));
  const close = openSheet(screen, title, [
    el("div.stack.set-up-fields", field(say("set_up_name"), input), note(about), problem),
    el(
      "div.row.wrap",
      button(".plain", () => close(), say("cancel")),
      go,
    ),
  ]);
  input.select();
}

/**
 * @param {HTMLElement} screen
 * @param {Ask<HomeSession>} ask
 * @param {HomeView} view
 * @param {ToSave} toSave
 * @param {() => unknown} goHome
 */
export async function saveSetUp(screen, ask, view, { suggested, replaces, ...wanted }, goHome) {
  if (!(await isTheTeacher(screen, ask))) return;
  const listed = view.classes.find(([name]) => name === wanted.class_name)?.[1] ?? [];
  const typed = wanted.players.some((one) => ![...listed, ...view.nicknames].includes(one));

  /** @type {(name: string, replace: boolean) => Promise<string | undefined>} */
  async function send(name, replace) {
    const reply = await ask({ type: "SaveSetUp", name, replace, ...wanted }, SAVING_SECONDS);
    if (reply.refused) return reply.refused;
    // Once the sheet with the name has gone.
    setTimeout(() => (reply.taken ? askToReplace(name) : saved(name)));
  }
  /** @param {string} name */
  function saved(name) {
    goHome();
    toast(screen, say("saved_as", { name }));
  }
  /** @param {string} name */
  function askToReplace(name) {
    const question = {
      title: say("replace_sure", { name }),
      consequence: say("replace_means"),
      yes: say("replace_yes"),
      action: () => send(name, true).then((refused) => refused && toast(screen, refused)),
    };
    const close = openSheet(
      screen,
      question.title,
      questionBody(question, () => close()),
    );
  }

  const shown = {
    title: say("save_set_up"),
    name: replaces ?? suggested,
    longest: view.longest_name,
    about: typed ? say("guests_not_saved") : null,
  };
  askName(screen, shown, (name) => send(name, name === replaces));
}

/**
 * @param {HTMLElement} screen
 * @param {Ask<HomeSession>} ask
 * @param {HomeView} view
 * @param {SetUpView} setUp
 */
export async function renameSetUp(screen, ask, view, { id, name }) {
  if (!(await isTheTeacher(screen, ask))) return;
  const shown = { title: say("rename_set_up"), name, longest: view.longest_name };
  askName(screen, shown, async (name) => (await ask({ type: "RenameSetUp", id, name })).refused);
}
