// Every game's stylesheets end up in one page, and all the screens share one look.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join, sep } from "node:path";
import { test } from "node:test";
import { find, generate, lexer, parse, walk } from "css-tree";
import { transformSync } from "esbuild";
import { PACKAGE } from "../../.ci/web/targets.js";

const sources = readdirSync(PACKAGE, { recursive: true })
  .map((path) => path.replaceAll(sep, "/"))
  .filter((path) => /(^|\/)web\/.+\.(css|js)$/.test(path))
  .map((path) => ({
    path,
    game: path.match(/^games\/(\w+)\//)?.[1],
    text: readFileSync(join(PACKAGE, path), "utf8"),
  }));
const sheets = sources.filter(({ path }) => path.endsWith(".css"));

const unnested = (text) =>
  parse(transformSync(text, { loader: "css", supported: { nesting: false } }).code, {
    parseCustomProperty: true,
  });

/** A name is a game's own if it has a word of the game's name, and nothing else uses it. */
function isOwn(name, game) {
  if (!game.split("_").some((word) => name.split("-").includes(word))) return false;
  const inSheet = new RegExp(`(\\.|@keyframes )${name}(?![\\w-])`);
  const inScript = new RegExp(`["\`][\\w.-]*\\.${name}[."\` ]`);
  return !sources.some(
    (other) =>
      other.game !== game && (sheets.includes(other) ? inSheet : inScript).test(other.text),
  );
}

/** Whether a selector can match nothing on a page that lacks this game's own classes. */
const needsOwnClass = (selector, game) =>
  selector.children.some((part) =>
    part.type === "ClassSelector"
      ? isOwn(part.name, game)
      : ["is", "where", "has"].includes(part.name) &&
        part.children?.first.children.toArray().every((inner) => needsOwnClass(inner, game)),
  );

function strays(text, game) {
  const found = [];
  walk(unnested(text), (node) => {
    if (node.type === "Atrule" && node.name === "keyframes") {
      if (!isOwn(generate(node.prelude), game)) found.push(`@keyframes ${generate(node.prelude)}`);
      return walk.skip;
    }
    if (node.type !== "Selector") return;
    if (!needsOwnClass(node, game)) found.push(generate(node));
    return walk.skip;
  });
  return found;
}

const isColour = (node) =>
  node.type === "Hash" ||
  (node.type === "Function" && /^(rgba?|hsla?|hwb|(ok)?l(ab|ch)|color)$/.test(node.name)) ||
  (node.type === "Identifier" &&
    node.name !== "transparent" &&
    lexer.matchType("named-color", node).matched);
const isDuration = (node) =>
  node.type === "Dimension" && /^m?s$/.test(node.unit) && Number(node.value) !== 0;

/** A shadow with no blur is an edge or a ring, which is part of a shape. */
function isBlurred(shadows) {
  const LENGTHS = ["Number", "Dimension"];
  let place = 0;
  return shadows.children.some((part) => {
    if (part.type === "Operator") place = 0;
    if (!LENGTHS.includes(part.type) && part.name !== "calc") return false;
    place += 1;
    return place === 3 && part.value !== "0";
  });
}

function literals(text) {
  const found = [];
  walk(unnested(text), (node) => {
    if (node.type !== "Declaration") return;
    const { property, value } = node;
    const shadows = property.endsWith("-shadow")
      ? value
      : find(value, (part) => part.name === "drop-shadow");
    const isLiteral = find(value, (part) => isColour(part) || isDuration(part));
    if (isLiteral || (shadows && isBlurred(shadows))) found.push(generate(node));
  });
  return found;
}

const inEach = (chosen, look) =>
  chosen.flatMap(({ path, text, game }) => look(text, game).map((one) => `${path}: ${one}`));

test("a game's styles reach nothing outside that game", () => {
  const games = sheets.filter(({ game }) => game);
  assert.ok(games.length > 5);
  assert.deepEqual(inEach(games, strays), []);
});

test("colours, durations and shadows come from the tokens", () => {
  const others = sheets.filter(({ path }) => path !== "web/core/tokens.css");
  assert.ok(others.length > 20);
  assert.deepEqual(inEach(others, literals), []);
});

test("a rule that could reach another game is noticed", () => {
  const kept = `.mathdice { .klashe-x { .card { top: 0 } } .bar:has(.klashe-x) { top: 0 } }
    @keyframes klashe-x { to { top: 0 } }`;
  assert.deepEqual(strays(kept, "klashe"), []);
  for (const stray of [
    ".mathdice { .card { top: 0 } }",
    ".klashe-x, .card { top: 0 }",
    ".card:not(.klashe-x) { top: 0 }",
    ":is(.klashe-x, .card) b { top: 0 }",
    "@container (width > 1px) { .card { top: 0 } }",
    "@keyframes spin { to { top: 0 } }",
  ])
    assert.equal(strays(stray, "klashe").length, 1, stray);
  assert.equal(strays(".equation { top: 0 }", "equation_dice").length, 1);
});

test("a literal is noticed", () => {
  const kept = `a { color: transparent; transition: scale calc(2 * var(--quick)) 0s;
    box-shadow: 0 0 0 2px var(--sun), var(--glow) }`;
  assert.deepEqual(literals(kept), []);
  for (const literal of [
    "color: #123",
    "--face: rgb(1 2 3 / var(--share))",
    "border: 1px solid white",
    "animation: a 200ms",
    "box-shadow: var(--raised), 0 0 1em var(--sun)",
    "filter: drop-shadow(0 0 1em var(--sun))",
  ])
    assert.equal(literals(`a { b { ${literal} } }`).length, 1, literal);
});
