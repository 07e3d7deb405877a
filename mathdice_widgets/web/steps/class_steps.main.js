// A lesson's widget in which the class answers one question's steps together.

import { icon } from "../core/art.js";
import { FIRST } from "../core/buttons.js";
import { button, el } from "../core/dom.js";
import { listeningControls } from "../core/sound_controls.js";
import { chime } from "../core/voice.js";
import { asWidget } from "../core/widget.js";
import { say } from "../core/words.js";
import { stepsPanel } from "./panel.js";
import "../core/screen.css";

/** @import { ScreenFor } from "../core/types.js" */
/** @import { ClassStepsSession } from "../generated.js" */

/** @type {ScreenFor<ClassStepsSession>} */
const classSteps = (root, ask) => {
  let ways = 1;
  const another = () => ask({ type: "NextWay" });
  const panel = stepsPanel({
    async send(request) {
      if (request.type === "another") return another();
      const reply = await ask({ type: "ClassAnswer", text: request.text });
      chime(reply.tone);
      return reply;
    },
    onward: () =>
      ways > 1
        ? button(".go.big", another, FIRST, icon("ways"), say("another_way"))
        : button(".go.big", another, FIRST, icon("again"), say("from_the_start")),
  });
  const screen = el("div.screen.class-steps");
  const listening = listeningControls(screen);
  screen.append(el("div.bar", el("div.title"), el("div.controls", listening.nodes)), panel.node);
  root.classList.add("board");
  root.append(screen);
  return {
    update(view) {
      ways = view.ways;
      panel.update(view.steps);
    },
    stop: listening.stop,
  };
};

export default asWidget(classSteps);
