// Building and changing elements. Text only ever goes in as text.

import { onTap } from "./taps.js";
import { typeset } from "./typeset.js";
import { kit } from "./words.js";
import "./base.css";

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

/** What has the keyboard's focus. The document itself sees no further than a shadow root's host. */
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
 * The root of a screen. It shows where the focus is only to someone who is using a keyboard.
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
  /** The static site gives its path, since a host may have several. @param {string} name */
  const key = (name) => `mathdice ${document.body.dataset.site ?? ""}${name}`;
  return {
    get: (name) => withOne((storage) => JSON.parse(storage.getItem(key(name)) ?? "null")),
    set: (name, value) =>
      withOne((storage) =>
        value ? storage.setItem(key(name), JSON.stringify(value)) : storage.removeItem(key(name)),
      ),
  };
}

/** What this tab remembers across a reload. */
export const memory = storedIn("sessionStorage");

/** What this browser keeps when the tab is closed, or for as long as it is allowed to. */
export const keepsake = storedIn("localStorage", "sessionStorage");

/** The name of the window that a room's console opens in. */
export const CONSOLE_WINDOW = "mathdice-console";
