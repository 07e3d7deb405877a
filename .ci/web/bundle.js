// Bundle each NAME.main.js or NAME.main.css in a web/ folder into the static/ folder beside it.
// With --check, write nothing, and fail if a bundle is missing, changed or left over.

import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, relative, sep } from "node:path";
import { build, transform } from "esbuild";
import { OLDEST, PACKAGE } from "./targets.js";

const ENTRY = /^(?<owner>(?:games\/\w+\/)?)web\/(?:\w+\/)*(?<name>\w+)\.main\.(?<kind>js|css)$/;
const BUNDLE = /^(games\/\w+\/)?static\/.+\.\w+$/;
const CORE = "web/core/dom.js";
const PUPILS_PAGE = "web/pupil/pupil.main.js";
/** The modules that the pupils' page lends to a game's device.js, and the global that has each. */
const LENT = {
  "web/core/art.js": "mathdiceArt",
  "web/core/dom.js": "mathdiceDom",
  "web/core/sound_controls.js": "mathdiceSound",
};
const FOR_BROWSERS = {
  target: Object.entries(OLDEST).map(([browser, version]) => browser + version),
  minify: true,
  charset: "utf8",
  // esbuild would leave these to fail in the browser.
  logOverride: { "unsupported-regexp": "error", "unsupported-css-nesting": "error" },
};

const inPackage = (path) => relative(PACKAGE, path).replaceAll(sep, "/");
const ownerOf = (path) => path.match(/^games\/\w+\//)?.[0] ?? "";

/** A later sheet wins a tie, so the more particular come later. */
const LAYERS = ["web/core/base.css", "web/core/", "web/board/", "web/", "games/"];

/** A script's `import "./sheet.css"` adds that sheet to the page, unless it is `there` already. */
const importedStyles = (there) => ({
  name: "imported styles",
  setup(bundler) {
    bundler.onLoad({ filter: /\.css$/ }, async ({ path }) => {
      const sourcefile = inPackage(path);
      if (there.includes(sourcefile)) return { contents: "" };
      const options = { ...FOR_BROWSERS, loader: "css", sourcefile };
      const { code, warnings } = await transform(readFileSync(path, "utf8"), options);
      const key = `${LAYERS.findIndex((start) => sourcefile.startsWith(start))} ${sourcefile}`;
      return {
        contents: `import { addStyles } from "./web/core/styles.js";
          addStyles(${JSON.stringify(key)}, ${JSON.stringify(code.trim())});`,
        resolveDir: PACKAGE,
        errors: warnings,
      };
    });
  },
});

/** If the page that a script runs in has a module `there` already, the script takes that. */
const borrowed = (there) => ({
  name: "borrowed modules",
  setup(bundler) {
    bundler.onLoad({ filter: /\.js$/ }, ({ path }) => {
      const lent = LENT[inPackage(path)];
      if (!lent || !there.includes(inPackage(path))) return null;
      const names = readFileSync(path, "utf8").match(/(?<=^export \w+ )\w+/gm);
      return { contents: `export const { ${names} } = globalThis.${lent};` };
    });
  },
});

async function bundle(entry, kind, there = []) {
  const { outputFiles, metafile, warnings } = await build({
    ...FOR_BROWSERS,
    absWorkingDir: PACKAGE,
    entryPoints: [entry],
    bundle: true,
    format: "esm",
    loader: { ".woff2": "dataurl" },
    plugins: kind === "js" ? [importedStyles(there), borrowed(there)] : [],
    metafile: true,
    write: false,
  });
  if (warnings.length) throw new Error(`${entry} has warnings`);
  for (const [source, { imports }] of Object.entries(metafile.inputs)) {
    const foreign = imports.find(({ path }) => !["", ownerOf(source)].includes(ownerOf(path)));
    if (foreign) throw new Error(`${source} imports ${foreign.path}, which is a game's own`);
  }
  return { text: outputFiles[0].text, sources: Object.keys(metafile.inputs) };
}

const files = readdirSync(PACKAGE, { recursive: true }).map((path) => path.replaceAll(sep, "/"));
// A game's device.js runs only in the pupils' page.
const pupils = files.includes(PUPILS_PAGE) ? (await bundle(PUPILS_PAGE, "js")).sources : [];
// A tile or a wall runs only in a screen, which has the styles that come with dom.js.
const core = files.includes(CORE) ? (await bundle(CORE, "js")).sources : [];
const styles = core.filter((path) => path.endsWith(".css"));
const there = { device: pupils, tile: styles, wall: styles };
const wanted = new Map();
for (const entry of files.filter((path) => ENTRY.test(path))) {
  const { owner, name, kind } = entry.match(ENTRY).groups;
  const path = `${owner}static/${name}.${kind}`;
  if (wanted.has(path)) throw new Error(`Two entries would make ${path}`);
  wanted.set(path, (await bundle(entry, kind, there[name])).text);
}
const found = new Map(
  files
    .filter((path) => BUNDLE.test(path))
    .map((path) => [path, readFileSync(join(PACKAGE, path), "utf8")]),
);

for (const path of new Set([...wanted.keys(), ...found.keys()])) {
  if (wanted.get(path) === found.get(path)) continue;
  const file = join(PACKAGE, path);
  if (process.argv.includes("--check")) {
    const fault = !found.has(path) ? "missing" : wanted.has(path) ? "out of date" : "left over";
    console.error(`${path} is ${fault}. Run: npm run build`);
    process.exitCode = 1;
  } else if (wanted.has(path)) {
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, wanted.get(path));
  } else {
    rmSync(file);
  }
}
