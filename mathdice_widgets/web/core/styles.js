// Puts the bundles' stylesheets on the page. The bundler turns `import "./x.css"` into a call of
// `addStyles`.

// The list is global, because a game's part is a separate bundle that styles the screen it is in.
globalThis.mathdiceStyles ??= { sheets: new Map(), places: new Set() };
const { sheets, places } = globalThis.mathdiceStyles;

/**
 * Add or replace one sheet. Sheets are sorted by key, so the order of loading doesn't matter.
 * @param {ParentNode} place
 * @param {string} key
 * @param {string} text
 */
function put(place, key, text) {
  const there = [...place.children].filter((node) => node instanceof HTMLStyleElement);
  const next = there.find((sheet) => (sheet.dataset.mathdice ?? "") >= key) ?? null;
  const sheet =
    next?.dataset.mathdice === key
      ? next
      : place.insertBefore(document.createElement("style"), next);
  sheet.dataset.mathdice = key;
  sheet.textContent = text;
}

/**
 * @param {string} key
 * @param {string} rules
 */
export function addStyles(key, rules) {
  // A shadow root inherits CSS variables, so reset ours in case the host page uses the same names.
  const ours = [...new Set(rules.match(/var\(--(?!mathdice)[\w-]+/g))];
  const text = `:host{${ours.map((use) => `${use.slice(4)}:initial!important`).join(";")}}${rules}`;
  if (sheets.get(key) === text) return;
  sheets.set(key, text);
  for (const place of places) put(place, key, text);
}

/**
 * Give `place` every sheet, now and as more are loaded. Returns the function that ends that.
 * @param {ParentNode} place A widget's shadow root, or the head of a page that is all ours.
 */
export function keepStyled(place) {
  places.add(place);
  for (const [key, text] of sheets) put(place, key, text);
  return () => places.delete(place);
}
