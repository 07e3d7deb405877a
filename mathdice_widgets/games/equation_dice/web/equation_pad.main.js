// A widget for lessons: a keypad for equations and the list of those found, with no game.

import { icon } from "../../../web/core/art.js";
import { FIRST } from "../../../web/core/buttons.js";
import { button, el, fill, focused, redraws } from "../../../web/core/dom.js";
import { asWidget } from "../../../web/core/widget.js";
import { say } from "../../../web/core/words.js";
import { stepsPanel } from "../../../web/steps/panel.js";
import { bonusBanner } from "./bonus.js";
import { equationPad, writtenList } from "./pad.js";
import { tray } from "./tray.js";

/** @import { PadSession, PadView } from "./generated.js" */
/** @import { ScreenFor } from "../../../web/core/types.js" */

/** @type {ScreenFor<PadSession>} */
const lonePad = (root, ask) => {
  const [under, list] = [el("div.under"), el("div.list")];
  const words = { label: say("equation"), prompt: say("pad_prompt") };
  /** @type {ReturnType<typeof equationPad> | undefined} */
  let pad;
  const drawPad = redraws(under, (/** @type {Pick<PadView, "roll" | "keys">} */ given) => {
    pad = equationPad({ ...given, ...words, send: ask });
    return pad.node;
  });
  let step = 0;
  const leave = () => ask({ type: "PadStepMove", move: { type: "LeaveSteps" } });
  const panel = stepsPanel({
    async send(request) {
      const asked = step;
      const { refused, tone, message } = await ask({
        type: "PadStepMove",
        move:
          request.type === "answer"
            ? { type: "AnswerStep", text: request.text, step }
            : { type: "AskAnotherWay", step },
      });
      return { refused, advice: tone === "think" && step === asked ? message : null };
    },
    close: leave,
    onward: () => button(".go.big", leave, FIRST, say("resume"), icon("next")),
  });
  const [holder, place] = [el("div.steps-holder", panel.node), el("div.card.place", under)];
  const drawList = redraws(list, writtenList);
  const [bonus, dice] = [bonusBanner(), tray()];
  const own = el("div.card.own", dice.node, bonus.node, el("h2", say("your_list")), list);
  fill(root, el("div.part.wrap.equation-dice.lone-pad", place, own, holder));
  return {
    update({ roll, keys, written, bonus: earned, steps, corrected }) {
      const hadFocus = (steps ? place : holder).contains(focused());
      // With all ten digits for keys, the keys no longer show the roll.
      dice.node.hidden = !keys.free_answer;
      if (keys.free_answer && dice.node.dataset.roll !== roll) dice.show(roll, false);
      bonus.show(earned);
      drawPad({ roll, keys });
      drawList(written);
      pad?.correct(corrected);
      place.hidden = own.hidden = Boolean(steps);
      holder.hidden = !steps;
      step = steps?.step ?? 0;
      if (steps) panel.update(steps);
      if (hadFocus) (steps ? panel : pad)?.focus();
    },
  };
};

export default asWidget(lonePad);
