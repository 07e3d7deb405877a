// Save a set-up under a name, or rename one. Both ask for the teacher's PIN if there is one.

import { buttonRow, cancelButton } from "../../core/buttons.js";
import { button, el, problemLine, setText, textInput } from "../../core/dom.js";
import { field, note } from "../../core/forms.js";
import { askInSheet, confirmInSheet, openSheet, toast } from "../../core/overlays.js";
import { pinPad } from "../../core/pin.js";
import { SLOW_SECONDS } from "../../core/requests.js";
import { say } from "../../core/words.js";

/** @import { Home, ToSave } from "../types.js" */
/** @import { SetUpView } from "../../generated.js" */

/**
 * Ask for the teacher's PIN if one is needed, and resolve with whether to go ahead. With
 * `mustExist`, a teacher who has no PIN chooses one now.
 * @type {(home: Pick<Home, "screen" | "ask">, mustExist?: boolean) => Promise<boolean | null>}
 */
export async function isTheTeacher({ screen, ask }, mustExist = false) {
  const { locked, has_pin, refused } = await ask({ type: "AskGuard" });
  // After a refusal, go ahead: the next request is refused too, and its caller shows the reason.
  if (refused || (!locked && (has_pin || !mustExist))) return true;
  const type = has_pin ? "Unlock" : "SetPin";
  return askInSheet(screen, say("pin"), (answer) => [
    pinPad(
      (pin) => ask({ type, pin }),
      Boolean(has_pin),
      () => answer(true),
    ),
    cancelButton(() => answer(false)),
  ]);
}

/**
 * What the topic picker needs to offer a teacher's own sets.
 * @type {(screen: HTMLElement, ask: Home["ask"]) => import("../../sets/types.js").OwnSets}
 */
export const withSets = (screen, ask) => ({
  screen,
  ask,
  unlock: () => isTheTeacher({ screen, ask }),
});

/**
 * A sheet that asks for a name. It stays open and shows the error if `send` resolves with one.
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
  const fields = el(
    "div.rows.fitted.set-up-fields",
    field(say("set_up_name"), input),
    note(about),
    problem,
  );
  const cancel = cancelButton(() => close());
  const close = openSheet(screen, title, [fields, buttonRow(cancel, go)]);
  input.select();
}

/**
 * @param {Home} home
 * @param {ToSave} toSave
 */
export async function saveSetUp(home, { suggested, replaces, ...wanted }) {
  const { screen, ask, view } = home;
  if (!(await isTheTeacher(home))) return;
  const listed = view.classes.find(([name]) => name === wanted.class_name)?.[1] ?? [];
  const typed = wanted.players.some((one) => ![...listed, ...view.nicknames].includes(one));

  /** @type {(name: string, replace: boolean) => Promise<string | undefined>} */
  async function send(name, replace) {
    const reply = await ask({ type: "SaveSetUp", name, replace, ...wanted }, SLOW_SECONDS);
    if (reply.refused) return reply.refused;
    // Wait for the name's sheet to close.
    setTimeout(() => (reply.taken ? askToReplace(name) : saved(name)));
  }
  /** @param {string} name */
  function saved(name) {
    home.showGames();
    toast(screen, say("saved_as", { name }));
  }
  /** @param {string} name */
  function askToReplace(name) {
    confirmInSheet(screen, {
      title: say("replace_sure", { name }),
      consequence: say("replace_means"),
      yes: say("replace_yes"),
      action: () => send(name, true).then((refused) => refused && toast(screen, refused)),
    });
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
 * @param {Home} home
 * @param {SetUpView} setUp
 */
export async function renameSetUp(home, { id, name }) {
  const { screen, ask, view } = home;
  if (!(await isTheTeacher(home))) return;
  const shown = { title: say("rename_set_up"), name, longest: view.longest_name };
  askName(screen, shown, async (name) => (await ask({ type: "RenameSetUp", id, name })).refused);
}
