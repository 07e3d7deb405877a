// The checks must be able to fail. Each test spoils a copy of the package, and runs one on it.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));

function copyFor(context) {
  const root = mkdtempSync(join(tmpdir(), "mathdice-"));
  context.after(() => rmSync(root, { recursive: true }));
  const filter = (path) => !["node_modules", "__pycache__"].includes(basename(path));
  for (const part of ["mathdice_widgets", ".ci/web", "package.json", "tsconfig.json"]) {
    cpSync(join(ROOT, part), join(root, part), { recursive: true, filter });
  }
  symlinkSync(join(ROOT, "node_modules"), join(root, "node_modules"), "junction");
  const at = (path) => join(root, "mathdice_widgets", path);
  return {
    at,
    change(path, before, after) {
      const text = readFileSync(at(path), "utf8");
      assert.ok(text.includes(before), `${path} has no ${before}`);
      writeFileSync(at(path), text.replace(before, after));
    },
    failure(command) {
      const options = { cwd: root, shell: true, encoding: "utf8" };
      const { status, stdout, stderr } = spawnSync(command, options);
      assert.notEqual(status, 0);
      return stdout + stderr;
    },
  };
}

test("renaming a field of a view, a request or a reply in Python fails tsc", (context) => {
  const { change, failure } = copyFor(context);
  change("sessions/table_views.py", "    members: ", "    people: ");
  change("sessions/playing.py", "    seat: int | None = None", "    chair: int | None = None");
  change("sessions/room/session.py", "    only_here: ", "    local: ");
  const errors = failure("npm run -s types");
  for (const field of ["members", "seat", "only_here"]) {
    assert.match(errors, new RegExp(`error TS.*'${field}' does not exist`));
  }
});

test("a bundle that is missing, out of date or left over is named", (context) => {
  const { at, change, failure } = copyFor(context);
  rmSync(at("static/steps.js"));
  change("web/desk/desk.css", "font-size: 16px", "font-size: 17px");
  writeFileSync(at("static/old.js"), "");
  const errors = failure("node .ci/web/bundle.js --check");
  assert.deepEqual(errors.match(/^static\S+ is [\w ]+/gm).sort(), [
    "static/desk.js is out of date",
    "static/old.js is left over",
    "static/steps.js is missing",
  ]);
});

test("a shared script may not import a game's", (context) => {
  const { at, failure } = copyFor(context);
  cpSync(at("web/core/present.js"), at("games/other/web/piece.js"));
  writeFileSync(at("web/home/extra.main.js"), 'export * from "../../games/other/web/piece.js";');
  assert.match(failure("node .ci/web/bundle.js --check"), /extra.main.js imports games\/other/);
});

test("a regex that the oldest Safari can't read is refused", (context) => {
  const { at, failure } = copyFor(context);
  writeFileSync(at("web/home/extra.main.js"), "export default /(?<=a)b/;");
  assert.match(failure("node .ci/web/bundle.js --check"), /lookbehind/i);
});

test("what an older browser lacks is named, unless it has a fallback", (context) => {
  const { at, failure } = copyFor(context);
  const sheet = "a{color:color-mix(in srgb,red,blue);height:1px;height:1dvh;field-sizing:content}";
  const script = `add("1 web/a.css", "${sheet}"); list.toSorted(); Promise.withResolvers();
    node.checkVisibility?.(); navigator.wakeLock?.request(); navigator.userActivation.isActive;`;
  writeFileSync(at("static/extra.js"), script);
  assert.deepEqual(
    failure("node .ci/web/oldest.js")
      .match(/(?<=uses )[^,]+/g)
      .sort(),
    [
      ".toSorted()",
      ".withResolvers()",
      "Promise.withResolvers",
      "color-mix()",
      "field-sizing",
      "navigator.userActivation",
    ],
  );
});
