// Fail if a bundle uses something that one of the oldest supported browsers lacks, by MDN's data.
// esbuild sees to syntax. A fallback is `?.` in a script; in a stylesheet it is `@supports`, or an
// earlier declaration of the same property.

import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { parse } from "acorn";
import { full } from "acorn-walk";
import * as cssTree from "css-tree";
import { OLDEST, PACKAGE } from "./targets.js";

const { api, css, javascript } = createRequire(import.meta.url)("@mdn/browser-compat-data");

/** Without one of these, a page is only plainer. */
const HARMLESS = new Set([
  "text-wrap",
  "-webkit-tap-highlight-color",
  // The button for these is hidden unless the first is true.
  "document.fullscreenEnabled",
  "document.fullscreenElement",
  "document.exitFullscreen",
  ".exitFullscreen()",
  ".requestFullscreen()",
]);

/** In a bundle that holds jose, these are its own, and it looks for each before it uses it. */
const GUARDED_BY_JOSE = new Set([
  ".toBase64()",
  ".fromBase64()",
  "Uint8Array.fromBase64",
  "CompressionStream",
  "DecompressionStream",
]);

const isNewer = (version, than) => version.localeCompare(than, "en", { numeric: true }) > 0;

function has({ __compat: { support } }, browser, prefixed) {
  return [support[browser] ?? []]
    .flat()
    .some(
      ({ version_added: added, version_removed: removed, flags, prefix, alternative_name }) =>
        typeof added === "string" &&
        added !== "preview" &&
        !(flags || alternative_name || (prefix && !prefixed)) &&
        !isNewer(added.replace("≤", ""), OLDEST[browser]) &&
        (!removed || isNewer(removed, OLDEST[browser])),
    );
}

const own = (table, name) => (table && Object.hasOwn(table, name) ? table[name] : undefined);
const isLacking = (feature, prefixed = false) =>
  Boolean(feature?.__compat) && !Object.keys(OLDEST).every((one) => has(feature, one, prefixed));

/** Every feature of a name, however deep. */
function byName(tables, depth, found = new Map()) {
  for (const [key, feature] of tables.flatMap(Object.entries)) {
    const name = key.replace(/_static$/, "");
    if (name === "__compat") continue;
    found.set(name, [...(found.get(name) ?? []), feature]);
    if (depth > 1) byName([feature], depth - 1, found);
  }
  return found;
}
const MEMBERS = byName(
  [
    ...Object.values(api),
    ...Object.values(javascript.builtins),
    ...Object.values(javascript.builtins.Intl),
  ],
  1,
);
const FUNCTIONS = byName([css.types], 3);
const allLack = (features) => Boolean(features?.every((one) => isLacking(one)));
const UNITS = {
  lh: css.types.length.lh,
  rlh: css.types.length.rlh,
  cap: css.types.length.cap,
  dvh: css.types.length.viewport_percentage_units_dynamic,
  svh: css.types.length.viewport_percentage_units_small,
  lvh: css.types.length.viewport_percentage_units_large,
};

function* newInValue({ property, value }) {
  for (const node of cssTree.findAll(value, () => true)) {
    if (node.type === "Function" && allLack(FUNCTIONS.get(node.name))) yield `${node.name}()`;
    if (node.type === "Identifier" && node.name === "safe") yield "safe (use --safe-center)";
    if (node.type === "Dimension" && isLacking(UNITS[node.unit.replace(/v\w+$/, "vh")]))
      yield node.unit;
    if (node.type === "Identifier" && isLacking(own(own(css.properties, property), node.name)))
      yield `${property}: ${node.name}`;
  }
}

function newInStyles(text) {
  const found = [];
  cssTree.walk(cssTree.parse(text, { parseCustomProperty: true }), function (node) {
    if (node.type === "Atrule" && node.name === "supports") return cssTree.walk.skip;
    if (node.type === "Atrule" && isLacking(own(css["at-rules"], node.name)))
      found.push(`@${node.name}`);
    if (node.type.startsWith("Pseudo") && isLacking(own(css.selectors, node.name)))
      found.push(`:${node.name}`);
    if (node.type === "Nth" && node.selector) found.push(":nth-child(of)");
    if (node.type !== "Declaration") return;
    const siblings = this.block?.children.toArray() ?? [];
    const earlier = siblings.slice(0, siblings.indexOf(node)).map((one) => one.property);
    const prefixed = earlier.includes(`-webkit-${node.property}`);
    if (isLacking(own(css.properties, node.property), prefixed)) found.push(node.property);
    else if (!earlier.includes(node.property)) found.push(...newInValue(node));
  });
  return found;
}

const globalCalled = (name) =>
  own(javascript.builtins, name) ?? own(api, name) ?? own(api.Window, name);
const INSTANCES = {
  document: "Document",
  navigator: "Navigator",
  window: "Window",
  crypto: "Crypto",
};

function newInScript(text) {
  const nodes = [];
  full(parse(text, { ecmaVersion: "latest", sourceType: "module" }), (node) => nodes.push(node));
  const ours = new Set(nodes.map((node) => node.key?.name));
  const asked = new Set(nodes.filter((node) => node.optional).map((n) => n.object ?? n.callee));
  return nodes.flatMap((node) => {
    if (asked.has(node)) return [];
    // The bundles' own names are minified.
    if (node.type === "Identifier")
      return node.name.length > 3 && isLacking(globalCalled(node.name)) ? [node.name] : [];
    if (node.type === "CallExpression") {
      const [key, sheet] = node.arguments;
      if (/^\d \S+\.css$/.test(key?.value))
        return newInStyles(sheet.value ?? sheet.quasis[0].value.cooked);
      const name = node.callee.computed ? undefined : node.callee.property?.name;
      return !node.optional && !ours.has(name) && allLack(MEMBERS.get(name)) ? [`.${name}()`] : [];
    }
    if (node.type !== "MemberExpression" || node.computed) return [];
    const [owner, { name }] = [node.object.name, node.property];
    const table = globalCalled(INSTANCES[owner] ?? owner);
    return isLacking(own(table, name) ?? own(table, `${name}_static`)) ? [`${owner}.${name}`] : [];
  });
}

const READERS = [
  [/(^|[\\/])static[\\/]\w+\.js$/, newInScript],
  [/(^|[\\/])static[\\/]\w+\.css$/, newInStyles],
  [/\.html\.j2$/, (text) => newInStyles(text.match(/<style>(.*)<\/style>/s)[1])],
];
for (const path of readdirSync(PACKAGE, { recursive: true })) {
  const read = READERS.find(([kind]) => kind.test(path))?.[1];
  const text = read && readFileSync(join(PACKAGE, path), "utf8");
  for (const feature of new Set(read?.(text))) {
    if (HARMLESS.has(feature)) continue;
    if (GUARDED_BY_JOSE.has(feature) && text.includes("ERR_JOSE_GENERIC")) continue;
    console.error(`${path} uses ${feature}, which is too new, with no fallback.`);
    process.exitCode = 1;
  }
}
