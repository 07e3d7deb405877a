// The scene after a round played on paper. Each child reads out their equations, and the teacher
// types them in.

import { seatsHere } from "../../../web/board/seats.js";
import { icon, seatColour } from "../../../web/core/art.js";
import { button, el, fill, redraws, setAttributes, setText } from "../../../web/core/dom.js";
import { present } from "../../../web/core/present.js";
import { listed, say } from "../../../web/core/words.js";
import { equationPad, writtenList } from "./pad.js";
import { placeHead } from "./round.js";
import { rolledDice } from "./tray.js";
import "./scenes.css";

/** @import { GameTable, GameView } from "./types.js" */
/** @import { Written } from "./generated.js" */

const MOST_NAMED = 5;

/** @param {GameTable} table */
export function readingScene(table) {
  const { id, seats, play } = table.view;
  const people = seatsHere(table.view);
  const tabs = people.map((seat) => {
    const head = placeHead(table.view, seat);
    const node = button(".reader", () => choose(seat), { "--seat": seatColour(seat) }, head.node);
    return { seat, head, node };
  });
  const [desk, title, list] = [el("div.card.place"), el("h2"), el("div.list")];
  /** @param {string} key */
  const erase = (key) => table.move({ type: "Erase", key }, reader);
  const drawList = redraws(list, (/** @type {Written[]} */ written) => writtenList(written, erase));
  const following = () =>
    people.find((seat) => seat > reader && !table.view.play.places[seat].skipped);
  const next = button(
    ".go.big",
    () => choose(present(following())),
    say("next_list"),
    icon("next"),
  );
  const endRound = () => table.move({ type: "EndRound" });
  function askToScore() {
    const { places } = table.view.play;
    const empty = people.filter((seat) => !places[seat].skipped && !places[seat].written?.length);
    if (!empty.length) return endRound();
    const names = listed(empty.map((seat) => seats[seat].name));
    table.askFirst({
      title: say("score_sure"),
      consequence:
        empty.length > MOST_NAMED
          ? say("lists_empty", { count: empty.length })
          : say("nothing_entered_for", { names }),
      yes: say("score_yes"),
      action: endRound,
    });
  }
  const score = button(".big", askToScore, icon("check"), say("score_round"));
  let reader = 0;

  /** @param {number} seat */
  function choose(seat) {
    reader = seat;
    const pad = equationPad({
      roll: null,
      keys: play.keys,
      label: say("equation_of", { name: seats[seat].name }),
      prompt: say("reading_prompt"),
      draft: `draft ${id} ${play.round} ${seat}`,
      send: (move) => table.play(move, seat),
    });
    setAttributes(desk, { "--seat": seatColour(seat), "data-seat": seat });
    fill(desk, el("div.under", pad.node));
    setText(title, say("list_of", { name: seats[seat].name }));
    update(table.view);
    pad.focus();
    if (desk.isConnected) tabs[people.indexOf(seat)].node.scrollIntoView({ block: "nearest" });
  }

  /** @param {GameView} view */
  function update(view) {
    for (const { seat, head, node } of tabs) {
      head.update(view);
      node.disabled = view.play.places[seat].skipped;
      setAttributes(node, { "aria-pressed": seat === reader });
    }
    next.hidden = following() === undefined;
    score.classList.toggle("go", Boolean(next.hidden));
    score.classList.toggle("plain", !next.hidden);
    drawList(view.play.places[reader].written ?? []);
  }

  choose(people.find((seat) => !play.places[seat].skipped) ?? people[0]);
  const readers = el(
    "div.column.readers",
    tabs.map((tab) => tab.node),
  );
  return {
    node: el(
      "div.scene.equation-dice.reading",
      rolledDice(play),
      el("div.desk", readers, desk, el("div.card.own", title, list)),
      el("div.row.onward", score, next),
    ),
    update,
  };
}
