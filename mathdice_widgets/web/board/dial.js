// A countdown that shows the time left as digits inside a ring that empties. It never flashes.

import { el, setAttributes, setText } from "../core/dom.js";
import { say } from "../core/words.js";
import "./dial.css";

/**
 * `read()` gives the seconds `left` and the seconds in `all`.
 * @param {() => { left: number, all: number }} read
 */
export function dial(read) {
  const digits = el("span.centred");
  const node = el("div.dial", { role: "timer" }, digits);
  const draw = () => {
    const { left, all } = read();
    const exact = Math.max(0, Math.min(left, all));
    const count = Math.ceil(exact);
    setText(digits, `${Math.floor(count / 60)}:${String(count % 60).padStart(2, "0")}`);
    setAttributes(node, { "--left": exact / all, "aria-label": say("seconds_left", { count }) });
    node.classList.toggle("nearly", count <= 10);
  };
  const timer = setInterval(draw, 200);
  draw();
  return { node, update: draw, stop: () => clearInterval(timer) };
}
