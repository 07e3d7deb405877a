// A lesson's widget with a ten-frame to fill with counters. It asks how many more would fill it.

import { icon } from "../core/art.js";
import { button, el, setAttributes, setText } from "../core/dom.js";
import { asWidget } from "../core/widget.js";
import { say } from "../core/words.js";
import "./counters.css";

/** @import { ScreenFor } from "../core/types.js" */
/** @import { TenFrameSession } from "../generated.js" */

/** @type {ScreenFor<TenFrameSession>} */
const tenFrame = (root, ask) => {
  const [frame, sum, words] = [
    el("div.big-frame"),
    el("p.big-sum", { "aria-hidden": true }),
    el("h2", { role: "status" }),
  ];
  const showMe = button(".go.big", () => ask({ type: "Reveal" }), icon("eye"), say("show_me"));
  root.append(el("div.part.warm-up", el("p", say("frame_prompt")), frame, sum, words, showMe));
  /** @param {number} count */
  const box = (count) =>
    button(
      "",
      () => ask({ type: "Fill", count }),
      { "aria-label": say("frame_box", { count }) },
      el("i"),
    );
  /** @type {HTMLElement[]} */
  const boxes = [];
  return {
    update({ size, count, rest }) {
      while (boxes.length < size) boxes.push(frame.appendChild(box(boxes.length + 1)));
      for (const [place, node] of boxes.entries()) {
        setAttributes(node, {
          "data-holds": place < count ? "first" : rest === null ? "" : "second",
        });
      }
      setText(sum, `${count} + ${rest ?? "?"} = ${size}`);
      setText(words, say(rest === null ? "frame_question" : "frame_answer", { count, rest, size }));
    },
  };
};

export default asWidget(tenFrame);
