// Remembers that a tab is locked to one set-up, as a station. A reload starts a new Python, so the
// page has to tell it. New tabs in this browser are locked too, but tabs that were already open are
// not.

import { CONSOLE_WINDOW, lastingMemory, memory } from "../core/dom.js";

const TEACHERS = "-";

/** @param {string} setUp Its id. */
export function lockTab(setUp) {
  memory.set("station here", setUp);
  lastingMemory.set("station", setUp);
  // The kiosk's page template reads this, to send the browser's Back button to the station.
  memory.set("station page", location.pathname);
}

export function unlockTab() {
  if (memory.get("station here") !== TEACHERS) lastingMemory.set("station", null);
  memory.set("station here", TEACHERS);
  memory.set("station page", null);
}

/** @returns {string | null} The id of the set-up that this tab is locked to. */
export function lockedTo() {
  const ofTheBrowser = window.name === CONSOLE_WINDOW ? null : lastingMemory.get("station");
  /** @type {string} */
  const here = memory.get("station here") ?? ofTheBrowser ?? TEACHERS;
  memory.set("station here", here);
  return here === TEACHERS ? null : here;
}
