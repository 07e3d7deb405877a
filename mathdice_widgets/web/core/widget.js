// Runs a screen as an anywidget, in a notebook or under Voilà.

import { animals } from "./art.js";
import { button, el, inVoila, keepingFocus, screenRoot, setText } from "./dom.js";
import { requests } from "./requests.js";
import { kit, say } from "./words.js";
import "./widget.css";

/** @import { Drawn, Model } from "./types.js" */
/** @import { SeatView } from "../generated.js" */

/**
 * `screen(root, ask)` draws into `root` and returns `{update(view), stop()}`.
 * It is given no more than that, so it can run wherever its requests can be carried.
 * @template View
 * @template Asker
 * @param {(root: HTMLElement, ask: Asker) => Drawn<View>} screen
 */
export const asWidget = (screen) => ({
  /** @param {{ model: Model<View>, el: HTMLElement }} widget */
  render({ model, el: holder }) {
    Object.assign(kit, model.get("_kit"));
    const root = screenRoot("div", { "data-lm-suppress-shortcuts": true });
    // JupyterLab would take a child's x for "cut this cell".
    root.addEventListener("keydown", (event) => event.stopPropagation());
    root.addEventListener("pointerdown", () => {
      if (!root.contains(document.activeElement)) root.focus({ preventScroll: true });
    });
    holder.classList.add("mathdice-holder");
    holder.append(root);

    const banner = lostBanner();
    const link = requests(
      (message) => model.send(message),
      (lost) => (lost ? root.append(banner) : banner.remove()),
      Boolean(model.patient),
    );
    const pinging = setInterval(() => link.isLost() && link.ask({ type: "Ping" }), 3000);
    const shown = screen(root, /** @type {Asker} */ (link.ask));
    const update = () => {
      const view = model.get("_view");
      const { seats = [], stage } = /** @type {{ seats?: SeatView[], stage?: string }} */ (view);
      animals.seats = stage ? [] : seats;
      keepingFocus(root, () => shown.update(view));
    };
    model.on("msg:custom", link.hear);
    model.on("change:_view", update);
    update();
    return () => {
      clearInterval(pinging);
      model.off("msg:custom", link.hear);
      model.off("change:_view", update);
      shown.stop?.();
    };
  },
});

function lostBanner() {
  const text = el("span", say(inVoila() ? "lost" : "lost_in_notebook"));
  let retry = 0;
  // With no server, reloading would swap this page for the browser's own error.
  function reload() {
    clearTimeout(retry);
    fetch(`${document.body.dataset.baseUrl}../join/ping`, { mode: "no-cors" }).then(
      () => location.reload(),
      () => {
        setText(text, say("not_running"));
        retry = setTimeout(() => text.isConnected && reload(), 1000);
      },
    );
  }
  return el("div.lost", { role: "alert" }, text, inVoila() && button(".go", reload, say("reload")));
}
