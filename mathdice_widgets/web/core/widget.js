// Wraps a screen as an anywidget, which a notebook, Voilà or the static site can show.

import { animals } from "./art.js";
import { button, el, focused, inVoila, keepingFocus, onSite, screenRoot, setText } from "./dom.js";
import { lendToBridge } from "./relay.js";
import { requests } from "./requests.js";
import { keepStyled } from "./styles.js";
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
    const root = screenRoot("div", { "data-fills-page": pageIsForFilling() });
    // JupyterLab would take a child's x for "cut this cell".
    root.addEventListener("keydown", (event) => event.stopPropagation());
    root.addEventListener("pointerdown", () => {
      if (!root.contains(focused())) root.focus({ preventScroll: true });
    });
    holder.classList.add("mathdice-holder");
    const stopStyling = enclose(root, holder);
    const stopReaching = reachThePage(holder, () => model.get("_css"));

    const banner = lostBanner();
    const link = requests(
      (message) => model.send(message),
      (lost) => (lost ? root.append(banner) : banner.remove()),
      Boolean(model.patient),
    );
    const pinging = setInterval(() => link.isLost() && link.ask({ type: "Ping" }), 3000);
    const lent = kit.relay && lendToBridge(link.ask);
    const shown = screen(root, /** @type {Asker} */ (link.ask));
    const update = () => {
      const view = model.get("_view");
      const { seats = [], stage } = /** @type {{ seats?: SeatView[], stage?: string }} */ (view);
      animals.seats = stage ? [] : seats;
      keepingFocus(root, () => shown.update(view));
      lent?.look();
    };
    model.on("msg:custom", link.hear);
    model.on("change:_view", update);
    update();
    return () => {
      clearInterval(pinging);
      model.off("msg:custom", link.hear);
      model.off("change:_view", update);
      shown.stop?.();
      lent?.stop();
      stopStyling();
      stopReaching?.();
    };
  },
});

/** Whether a screen may fill the window: in the kiosk and on the site, but not in a dashboard. */
const pageIsForFilling = () => onSite() || Boolean(document.getElementById("way-home"));

/**
 * Put `root` in a shadow root, which no host's styles enter and none of ours leave.
 * @param {HTMLElement} root
 * @param {HTMLElement} holder
 */
function enclose(root, holder) {
  const host = el("mathdice-screen", { "data-lm-suppress-shortcuts": true });
  const shadow = host.attachShadow({ mode: "open" });
  shadow.append(root, el("div.natural-width"));
  const stopStyling = keepStyled(shadow);
  holder.append(host);
  return stopStyling;
}

/**
 * marimo keeps the holder and its styles in a shadow root, where a font can't be declared. So give
 * the page those styles too, and mark that root's host for them.
 * @param {HTMLElement} holder
 * @param {() => string} styles
 */
function reachThePage(holder, styles) {
  const tree = holder.getRootNode();
  if (!(tree instanceof ShadowRoot)) return null;
  const id = "mathdice-holder-styles";
  if (!document.getElementById(id))
    document.head.appendChild(el("style", { id })).textContent = styles();
  tree.host.classList.add("mathdice-holder-host");
  return () => tree.host.classList.remove("mathdice-holder-host");
}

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
