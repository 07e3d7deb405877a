// Helpers that build and change HTML elements, and read and write the browser's storage. Strings
// are always inserted as text, never parsed as HTML.

import { onTap } from "./taps.js";
import { typeset } from "./typeset.js";
import { kit } from "./words.js";
import "./base.css";
import "./motion.css";
import "./pieces.css";
import "./tokens.css";

/** @import { Attributes, BrowserStorage, Child, ElementOf } from "./types.js" */

/**
 * `el("div.card.big", {title: "…"}, child, "text")`. The attributes may be left out.
 * @template {string} Spec
 * @param {Spec} spec
 * @param {...(Child | Attributes)} parts
 * @returns {ElementOf<Spec>}
 */
export function el(spec, ...parts) {
  const [tag, ...classes] = spec.split(".");
  const node = document.createElement(tag || "div");
  if (classes.length) node.className = classes.join(" ");
  if (parts[0]?.constructor === Object)
    setAttributes(node, /** @type {Attributes} */ (parts.shift()));
  return /** @type {ElementOf<Spec>} */ (fill(node, /** @type {Child[]} */ (parts)));
}

/** @type {(child: Child) => (Node | string)[]} */
const nodesIn = (child) => {
  if (Array.isArray(child)) return child.flatMap(nodesIn);
  if (child instanceof Node) return [child];
  return child || child === 0 ? [typeset(String(child))] : [];
};

/**
 * @template {Element} Parent
 * @param {Parent} node
 * @param {...Child} children
 */
export function fill(node, ...children) {
  node.replaceChildren(...children.flatMap(nodesIn));
  return node;
}

/**
 * @param {HTMLElement} node
 * @param {Attributes} attributes
 */
export function setAttributes(node, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("--")) node.style.setProperty(name, String(value ?? ""));
    else if (value === null || value === undefined) node.removeAttribute(name);
    else node.setAttribute(name, String(value));
  }
}

/**
 * Show which of some buttons are pressed.
 * @param {HTMLElement[]} nodes
 * @param {(place: number) => boolean} isPressed
 */
export function press(nodes, isPressed) {
  for (const [place, node] of nodes.entries())
    setAttributes(node, { "aria-pressed": isPressed(place) });
}

/**
 * @param {Element} node
 * @param {string | number | null | undefined} text
 */
export function setText(node, text) {
  const shown = typeset(String(text ?? ""));
  const words = typeof shown === "string" ? shown : shown.textContent;
  if (node.textContent !== words) node.replaceChildren(...(words ? [shown] : []));
}

/**
 * Returns a function that rebuilds `node` when, and only when, it is given new data.
 * @template Data
 * @param {Element} node
 * @param {(data: Data) => Child} build
 * @returns {(data: Data) => void}
 */
export function redraws(node, build) {
  let drawn = "";
  return (data) => {
    const now = JSON.stringify(data ?? null);
    if (now === drawn) return;
    drawn = now;
    fill(node, build(data));
  };
}

/**
 * @param {string} spec
 * @param {(event: MouseEvent) => unknown} action
 * @param {...(Child | Attributes)} parts
 */
export function button(spec, action, ...parts) {
  const node = /** @type {HTMLButtonElement} */ (el(`button${spec}`, ...parts));
  node.type = "button";
  return onTap(node, action, node.classList.contains("key"));
}

/**
 * A box for one line of text. `onEnter` lets the Enter key do what the button beside it does.
 * @param {string} [value]
 * @param {Attributes} [attributes]
 * @param {(() => unknown) | null} [onEnter]
 */
export function textInput(value = "", attributes = {}, onEnter = null) {
  const input = el("input", { autocomplete: "off", spellcheck: false, ...attributes });
  input.value = value;
  input.addEventListener("keydown", (event) => event.key === "Enter" && onEnter?.());
  return input;
}

/** A line for an error message. It has no background while it is empty. */
export const problemLine = (text = "") => el("p.problem", { role: "alert" }, text);

/**
 * Start a CSS animation again, even if it has run before.
 * @param {Element} node
 * @param {string} className
 */
export function replay(node, className) {
  node.classList.remove(className);
  node.getBoundingClientRect();
  node.classList.add(className);
}

/**
 * @param {Element | null} node
 * @returns {node is HTMLElement}
 */
export const isShown = (node) => node instanceof HTMLElement && node.offsetParent !== null;

/** The focused element. The document sees no further than a shadow root, so this looks inside. */
export function focused() {
  let node = document.activeElement;
  while (node?.shadowRoot?.activeElement) node = node.shadowRoot.activeElement;
  return node;
}

/**
 * Change a screen without dropping the keyboard's focus out of it.
 * @param {HTMLElement} root
 * @param {() => unknown} change
 */
export function keepingFocus(root, change) {
  const had = root.contains(focused());
  change();
  const now = focused();
  if (had && (now === root || !root.contains(now) || !isShown(now))) focusIn(root);
}

/**
 * Make a screen's root element. It shows a focus ring only while someone is using a keyboard.
 * @param {string} spec
 * @param {Attributes} [attributes]
 */
export function screenRoot(spec, attributes) {
  const root = el(`${spec}.mathdice`, { tabindex: -1, lang: kit.language, ...attributes });
  for (const name of ["keydown", "keyup"]) {
    root.addEventListener(name, () => root.classList.add("by-keyboard"));
  }
  root.addEventListener("pointerdown", () => root.classList.remove("by-keyboard"));
  return root;
}

/** @param {HTMLElement} root */
export function focusIn(root) {
  const first = [...root.querySelectorAll("[data-first]")].find(isShown);
  (first ?? root).focus({ preventScroll: true });
}

export const inVoila = () => "voila" in document.body.dataset;

export const onSite = () => "site" in document.body.dataset;

/** Whether the page is ours, as the kiosk's and the site's are, rather than a notebook's. */
export const ownPage = () => inVoila() || onSite();

export const calm = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

/**
 * Uses the first of `storages` that the browser allows. It may allow none.
 * @param {...("localStorage" | "sessionStorage")} storages
 * @returns {BrowserStorage}
 */
function storedIn(...storages) {
  /**
   * @template Found
   * @param {(storage: Storage) => Found} use
   */
  const withOne = (use) => {
    for (const storage of storages) {
      try {
        return use(globalThis[storage]);
      } catch {
        // Try the next.
      }
    }
    return null;
  };
  /**
   * On the static site a key includes the site's path, since one host may serve several sites.
   * @param {string} name
   */
  const key = (name) => `mathdice ${document.body.dataset.site ?? ""}${name}`;
  return {
    get: (name) => withOne((storage) => JSON.parse(storage.getItem(key(name)) ?? "null")),
    set: (name, value) =>
      withOne((storage) =>
        value ? storage.setItem(key(name), JSON.stringify(value)) : storage.removeItem(key(name)),
      ),
  };
}

/** Storage that lasts through a reload, until this tab is closed. */
export const memory = storedIn("sessionStorage");

/** Storage that outlasts the tab. If the browser blocks that, it lasts as long as the tab. */
export const lastingMemory = storedIn("localStorage", "sessionStorage");

/** The name of the window that a room's console opens in. */
export const CONSOLE_WINDOW = "mathdice-console";
