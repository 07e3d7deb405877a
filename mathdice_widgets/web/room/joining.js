// How children get in: the QR code, the address and the code, and what to try if they can't.

import { icon } from "../core/art.js";
import { button, el, fill, setText } from "../core/dom.js";
import { qrCode } from "../core/qr.js";
import { say } from "../core/words.js";

/** @import { RoomTable } from "./types.js" */
/** @import { WayIn } from "../generated.js" */

/**
 * Keeps asking, since a laptop's address can change.
 * @param {RoomTable} table
 * @param {boolean} test
 * @param {(door: WayIn) => unknown} draw
 */
function followingTheDoor(table, test, draw) {
  let drawn = "";
  const look = async () => {
    const door = await table.ask({ type: "Where", origin: location.origin, test });
    const now = JSON.stringify([door.link, door.tests, door.others]);
    if (!door.refused && now !== drawn) draw(door);
    drawn = now;
  };
  const timer = setInterval(look, 2000);
  look();
  return () => clearInterval(timer);
}

/** @param {string} address */
const shortAddress = (address) => address.replace(/^http:\/\//, "");

/** @param {RoomTable} table */
export function doorCard(table) {
  const node = el("div.card.door");
  /** @param {WayIn} door */
  const draw = (door) =>
    fill(
      node,
      qrCode(door, say("qr_code")),
      el("p", say("scan_or_go")),
      el("b.address", shortAddress(door.address)),
      el("b.room-code", table.view.code),
      door.only_here &&
        el(
          "p.problem",
          say(
            door.lan
              ? "no_network"
              : table.view.whole || door.by_command
                ? "needs_lan"
                : "needs_lan_argument",
          ),
        ),
    );
  return { node, stop: followingTheDoor(table, false, draw) };
}

/** @param {RoomTable} table */
export function openDoorSheet(table) {
  const card = doorCard(table);
  const close = button(".go", table.closeSheet, { "data-first": "" }, say("close"));
  table.open(say("join_in"), {
    node: el("div.stack", card.node, el("div.row", close)),
    stop: card.stop,
  });
}

/** @param {RoomTable} table */
export function openConnectionTest(table) {
  const [code, others, result] = [
    el("div"),
    el("li", { hidden: "" }),
    el("p.problem", { role: "status" }),
  ];
  /** @type {number | undefined} */
  let before;
  const stop = followingTheDoor(table, true, (door) => {
    before ??= door.tests;
    fill(code, qrCode(door, say("qr_code")), el("small", shortAddress(door.link)));
    fill(result, door.tests > before ? [icon("check"), say("test_passed")] : say("test_waiting"));
    others.hidden = !door.others.length;
    setText(others, say("try_addresses", { addresses: door.others.map(shortAddress).join(", ") }));
  });
  const advice = ["try_same_wifi", "try_firewall", "try_isolation", "try_binder"].map((word) =>
    el("li", say(word)),
  );
  const close = button(".go", table.closeSheet, { "data-first": "" }, say("close"));
  const node = el(
    "div.stack",
    el(
      "div.testing",
      code,
      el("div.stack", el("h3", say("test_how")), result, el("ul.advice", advice, others)),
    ),
    el("div.row", close),
  );
  table.open(say("connection_test"), { node, stop });
}
