// Imports the package's browser scripts under Node, which can't load their stylesheets.

import { register } from "node:module";

const SKIP_STYLESHEETS = `export const load = (url, context, next) =>
  url.endsWith(".css") ? { format: "module", source: "", shortCircuit: true } : next(url, context);`;
register(`data:text/javascript,${encodeURIComponent(SKIP_STYLESHEETS)}`);

/** `path` is inside the package, as in "web/board/race.js". */
export const load = (path) => import(new URL(`../../mathdice_widgets/${path}`, import.meta.url));

// Some scripts start listening for taps as soon as they are loaded.
globalThis.document ??= new EventTarget();
