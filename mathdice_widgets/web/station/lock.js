// Which tabs are a station. Python keeps a station locked, but a reload starts a new Python, which
// the page must tell. A new tab follows its browser, and one that was open before stays the teacher's.

import { CONSOLE_WINDOW, keepsake, memory } from "../core/dom.js";

const TEACHERS = "-";

/** @param {string} setUp Its id. */
export function lockTab(setUp) {
  memory.set("station here", setUp);
  keepsake.set("station", setUp);
  // The kiosk's other pages, which the browser's Back can reach, lead here: see its template.
  memory.set("station page", location.pathname);
}

export function unlockTab() {
  if (memory.get("station here") !== TEACHERS) keepsake.set("station", null);
  memory.set("station here", TEACHERS);
  memory.set("station page", null);
}

/** @returns {string | null} The id of the set-up that this tab is locked to. */
export function lockedTo() {
  const ofTheBrowser = window.name === CONSOLE_WINDOW ? null : keepsake.get("station");
  /** @type {string} */
  const here = memory.get("station here") ?? ofTheBrowser ?? TEACHERS;
  memory.set("station here", here);
  return here === TEACHERS ? null : here;
}
