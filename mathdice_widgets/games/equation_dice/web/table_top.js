// The top of the screen during a round: the dice, the clock, and a reminder of the rules or bonus.
// A shared screen, a pupil's device and a room's wall all show it.

import { dial } from "../../../web/board/dial.js";
import { el } from "../../../web/core/dom.js";
import { bonusBanner } from "./bonus.js";
import { reminders } from "./start.js";
import { rolledDice } from "./tray.js";

/** @import { AnyRound } from "./types.js" */
/** @import { Piece } from "../../../web/core/types.js" */
/** @import { Table } from "../../../web/board/types.js" */

/**
 * The dice tumble only if they have just been rolled. In a timed round the clock tells that, since
 * it starts after they land. In an untimed round the caller says so with `isNew`.
 * @type {(table: Table<AnyRound>, isNew: boolean) => Piece<AnyRound>}
 */
export function tableTop(table, isNew) {
  const { play, now, paused } = table.view;
  const justRolled = play.ends_at === null ? isNew : play.ends_at - now > (play.seconds ?? 0);
  const [dice, bonus] = [rolledDice(play, justRolled && !paused), bonusBanner()];
  dice.classList.add("aloud");
  function timeLeft() {
    const { ends_at, seconds } = table.view.play;
    return { left: (ends_at ?? 0) - table.now(), all: seconds ?? 1 };
  }
  const clock = play.ends_at === null ? null : dial(timeLeft);
  const middle = el("div.middle", dice, bonus.node, !play.bonus && reminders(table.view));
  return {
    node: el("div.row.table-top", middle, clock?.node),
    update(view) {
      bonus.show(view.play.bonus);
      clock?.update();
    },
    stop: clock?.stop,
  };
}
