// What the desk shows of a class that is shared with a colleague: a panel under Files and backups,
// and a line over every page while something waits for the teacher's answer.

import { icon } from "../core/art.js";
import { buttonRow, cancelButton, FIRST } from "../core/buttons.js";
import { button, el, fill, problemLine, setText } from "../core/dom.js";
import { copyFrom } from "../core/files.js";
import { field, note, panel } from "../core/forms.js";
import { confirmInSheet, openSheet, toast } from "../core/overlays.js";
import { say } from "../core/words.js";
import { keepInStep } from "./in_step.js";

/** @import { Desk, DeskAsk, Sharing } from "./types.js" */
/** @import { ShareChildren, ShareClass, ShareView, StopSharing } from "../generated.js" */

/**
 * @param {Desk} desk
 * @param {DeskAsk} ask It doesn't count as using the desk, which must still lock when left.
 * @param {() => void} onAdded
 * @returns {Sharing}
 */
export function sharing(desk, ask, onAdded) {
  const [notices, list] = [el("div.stack.shared-notices"), el("div.rows")];
  notices.hidden = true;
  let [group, drawnNotices, drawnList] = ["", "", ""];
  const inStep = keepInStep(ask, (added, doubts) => {
    if (doubts) toast(desk.screen, doubts);
    if (added) onAdded();
    draw();
  });
  const shown = () => inStep.shares.filter((share) => !share.stopped);

  /** @param {ShareClass | ShareChildren | StopSharing} request */
  const tell = (request) => desk.tell(request).then(inStep.step);

  /** Each part is drawn only when it has changed, so that the focus and a selection stay. */
  function draw() {
    const asks = shown().map((one) => [
      inStep.held.get(one.desk),
      one.unshared_names,
      one.unshared,
    ]);
    if (drawnNotices !== JSON.stringify(asks)) fill(notices, shown().flatMap(needs));
    notices.hidden = !notices.children.length;
    drawnNotices = JSON.stringify(asks);
    const all = JSON.stringify([group, inStep.isCutOff, shown().map(({ letters, ...one }) => one)]);
    if (all === drawnList) return;
    drawnList = all;
    const isShared = shown().some((one) => one.group === group && !one.is_over);
    const share = () => tell({ type: "ShareClass", group });
    fill(
      list,
      shown().map(standing),
      inStep.isCutOff && shown().length > 0 && el("p.problem", say("share_cut_off")),
      buttonRow(
        group && !isShared && button(".go", share, say("share_class", { name: group })),
        button(".plain", invitationSheet, say("take_invitation")),
      ),
    );
  }

  /** @param {ShareView} share */
  function needs({ desk: id, unshared, unshared_names, group }) {
    const { problem, question, about = "" } = inStep.held.get(id) ?? {};
    /** @type {(spec: string, erase: boolean, word: string) => HTMLElement} */
    const answer = (spec, erase, word) =>
      button(spec, () => inStep.answer(id, { delete: erase, about }), say(word));
    const shareToo = () => tell({ type: "ShareChildren", desk: id, ids: unshared });
    return [
      problem && [el("p", problem)],
      question && [
        el("p", question),
        buttonRow(answer(".danger", true, "delete_records"), answer(".go", false, "keep_them")),
      ],
      unshared.length > 0 && [
        el("p", say("not_shared_yet", { name: group, names: unshared_names })),
        buttonRow(button(".go", shareToo, say("share_too"))),
      ],
    ].flatMap((parts) => (parts ? [el("div.card.panel", { role: "status" }, parts)] : []));
  }

  /** @param {ShareView} share */
  function standing({ desk: id, group, status, invitation, is_over }) {
    const box = el("textarea", { readonly: "", rows: 3 });
    box.value = invitation;
    const copy = async () => toast(desk.screen, await copyFrom(box));
    const action = () => tell({ type: "StopSharing", desk: id });
    const [title, consequence] = [say("stop_sharing"), say("stop_sharing_sure")];
    const stop = () => confirmInSheet(desk.screen, { title, consequence, yes: title, action });
    return el(
      "div.stack.shared-class",
      el("p", { role: "status" }, group && [el("b", el("bdi", group)), ": "], status.join(" ")),
      invitation && [field(say("invitation"), box), note(say("invitation_note"))],
      buttonRow(
        invitation && button(".go", copy, icon("copy"), say("copy_invitation")),
        button(".plain", is_over ? action : stop, is_over ? say("close") : title),
      ),
    );
  }

  function invitationSheet() {
    const [box, problem] = [el("textarea", { rows: 3, ...FIRST }), problemLine()];
    async function accept() {
      const { refused } = await desk.ask({ type: "AcceptClass", invitation: box.value });
      if (refused !== undefined) return setText(problem, refused);
      close();
      inStep.step();
    }
    const buttons = [cancelButton(() => close()), button(".go", accept, say("accept_invitation"))];
    const fields = [field(say("invitation"), box), note(say("accept_note")), problem];
    const content = el("div.stack.fitted", fields, buttonRow(buttons));
    const close = openSheet(desk.screen, say("take_invitation"), content);
  }

  return {
    notices,
    step: inStep.step,
    stop: inStep.stop,
    panel(chosen) {
      group = chosen;
      draw();
      return panel(".sharing", say("sharing"), note(say("sharing_note")), list);
    },
  };
}
