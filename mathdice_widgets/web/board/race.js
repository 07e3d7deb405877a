// The scenes that every game shares: the players before it starts, the scores between rounds, drawn
// as a race, and the winner at the end.

import { avatar, badge, icon, seatColour, setMood } from "../core/art.js";
import { CHART_SECONDS, chart } from "../core/chart.js";
import { control } from "../core/controls.js";
import { button, el, onSite, press, redraws } from "../core/dom.js";
import { celebrate, flourish } from "../core/motion.js";
import { present } from "../core/present.js";
import { listed, say } from "../core/words.js";
import { loadAlbums } from "../rewards/loading.js";
import { canDo } from "./can_do.js";
import { mainButton } from "./frame.js";
import "./race.css";

/** @import { RaceOptions, Shown, Table } from "./types.js" */
/** @import { Child, Control, Reply } from "../core/types.js" */
/** @import { BoardView, Charts, ScoreFigures, SeatScore } from "../generated.js" */

/** @type {{ key: string, reply: Promise<Reply<Charts>> } | null} */
let chartsFetched = null;

/**
 * Fetch the charts, once for each state of the scores. Call it a scene early to preload them.
 * @param {Table} table
 */
export function fetchCharts(table) {
  const { id, standings, deals, ranking, seats } = table.view;
  const names = seats.map((seat) => seat.name);
  const key = `${id} ${standings.rounds} ${standings.total} ${deals} ${ranking} ${names}`;
  if (chartsFetched?.key !== key) {
    const reply = table.ask({ type: "FetchCharts" }, CHART_SECONDS);
    chartsFetched = { key, reply };
    reply.then(({ refused }) => {
      if (refused) chartsFetched = null;
    });
  }
  return chartsFetched.reply;
}

/** @param {Table} table */
export function scoreCharts(table) {
  const drawn = chart(table.ask);
  /** @type {keyof ScoreFigures} */
  let chosen = "player";
  let isStopped = false;
  const show = async (by = chosen) => {
    chosen = by;
    press(tabs, (place) => tabs[place].dataset.by === by);
    // Loading and drawing a chart would freeze the race or the celebration beside it.
    const [{ figures }] = await Promise.all([fetchCharts(table), flourish(table.screen)]);
    if (isStopped) return;
    // Where only the class's total may be shown, there is one chart and nothing to choose.
    choice.hidden = JSON.stringify(figures?.player) === JSON.stringify(figures?.round);
    drawn.show(figures?.[chosen]);
  };
  /** @type {(by: keyof ScoreFigures, word: string) => HTMLElement} */
  const tab = (by, word) => button(".choice", () => show(by), { "data-by": by }, say(word));
  const tabs = [tab("player", "by_player"), tab("round", "by_round")];
  const choice = el("div.row", tabs);
  show();
  function stop() {
    isStopped = true;
    drawn.stop();
  }
  return { node: el("div.card.charts", drawn.node, choice), show, stop };
}

/**
 * A button for the bar, in a game that doesn't stop between rounds to show the charts.
 * @template {Shown} View
 * @param {Table<View>} table
 * @param {(view: View) => boolean} isWanted
 * @returns {Control<View>}
 */
export function scoresControl(table, isWanted) {
  const open = () => {
    const charts = scoreCharts(table);
    const close = button(".go", table.closeSheet, { "data-first": "" }, say("close"));
    const node = el("div.stack.scores", charts.node, el("div.row", close));
    table.open(say("scores"), { node, update: () => charts.show(), stop: charts.stop });
  };
  return control("chart", "scores", open, (view) => ({ hidden: !isWanted(view) }));
}

/**
 * Where each runner starts and stops, from 0 to 1. The track ends at the `target` score, or at the
 * leader's if that is higher.
 * @type {(standings: SeatScore[], target?: number | null) => { from: number, to: number }[]}
 */
export function runs(standings, target) {
  const length = Math.max(target ?? 0, ...standings.map((row) => row.total), 1);
  return standings.map(({ total, gained }) => ({
    from: (total - gained) / length,
    to: total / length,
  }));
}

/**
 * The scores as a race, with a lane for each player.
 * @param {Shown} view
 * @param {number | null} [target]
 */
export function lanes(view, target) {
  const { shown, large, total, tie } = view.standings;
  const along = runs(shown, target);
  /** @type {(standing: SeatScore, place: number) => HTMLElement} */
  const lane = ({ seat, total: points, gained }, place) =>
    el(
      "li.lane",
      { "--seat": seatColour(seat), "--from": along[place].from, "--to": along[place].to },
      el("bdi.name", view.seats[seat].name),
      el("div.track", el("div.run", avatar(seat, view.seats[seat]))),
      el("b.total", { "aria-label": say("points", { count: points }) }, points),
      el("span.gained", gained > 0 && `+${gained}`),
    );
  return el(
    "div.card.lanes",
    large && el("p.together", say("class_total"), el("b", say("points", { count: total }))),
    tie && el("div.together", el("div", tie.name), el("b", say("points", { count: tie.total }))),
    shown.length > 0 && [
      el("h2", large ? say("leaders") : target ? say("race_to", { target }) : say("race")),
      el("ul", shown.map(lane)),
    ],
  );
}

/** @param {Shown} view */
function winnerWords(view) {
  const winners = present(view.winners);
  const names = winners.map((seat) => view.seats[seat].name);
  const [name] = names;
  if (!names.length) return say("well_played");
  if (view.seats.length === 1) return say("well_done", { name });
  if (names.length === view.seats.length) return say("all_win");
  if (names.length > 1) return say("share_win", { names: listed(names) });
  return say(view.seats[winners[0]].members.length ? "team_wins" : "wins", { name });
}

/**
 * @param {Shown} view
 * @param {string | false} [because] Why they won, where the points don't show it.
 */
export function winnerBanner(view, because) {
  /** @param {number} seat */
  const crowned = (seat) =>
    el("span.crowned", icon("crown"), avatar(seat, view.seats[seat], "cheer"));
  return el(
    "div.winner",
    { role: "status" },
    present(view.winners).slice(0, 4).map(crowned),
    el("h2", winnerWords(view)),
    because && el("p", because),
    // A phone has room for only one of these two.
    view.today && !(view.can_do && view.you !== undefined) && el("p", say("today_done")),
    canDo(view),
    celebrate(),
  );
}

/**
 * A placeholder, which becomes the albums' button once their script has loaded.
 * @param {Table} table
 */
function albumButton(table) {
  const { album_owners: owners } = /** @type {Partial<BoardView>} */ (table.view);
  if (!owners?.length) return null;
  const place = el("span");
  loadAlbums(table.ask).then(
    (albums) => albums && place.replaceWith(albums.atTheEnd(table.screen, table.ask, owners).node),
  );
  return place;
}

/** @param {Table} table */
const againButton = (table) => mainButton(table.playAgain, icon("again"), say("play_again"));

/** The buttons under a finished game. @param {Table} table */
export function endButtons(table) {
  const { station, home, challenge } = table.view;
  // Today at home has an end, and is sent from the family's page.
  if (challenge && !challenge.hand_in)
    return [albumButton(table), mainButton(table.goHome, icon("home"), say("home"))];
  if (station) {
    return [
      albumButton(table),
      button(".plain.big", table.playAgain, icon("again"), say("play_again")),
      mainButton(table.goHome, icon("next"), say("next_pair")),
    ];
  }
  return [
    albumButton(table),
    home && button(".plain.big", table.goHome, icon("home"), say("home")),
    challenge
      ? mainButton(present(table.handIn), icon("send"), say(onSite() ? "send" : "hand_in"))
      : againButton(table),
  ];
}

/** @param {Table} table */
function whileOthersFinish(table) {
  const node = el("div.row.onward");
  const draw = redraws(node, (/** @type {boolean | undefined} */ again) =>
    again ? againButton(table) : el("h2.notice", say("watch_the_board")),
  );
  return { node, update: (/** @type {Shown} */ view) => draw(view.again) };
}

/**
 * The race and the charts, or only the players if they played `together`.
 * `buttons` lead on while there is no winner, and `aside` goes beneath.
 * @param {Table} table
 * @param {RaceOptions} options
 */
export function raceScene(table, { target, buttons, before, notice, aside, together, because }) {
  const { view } = table;
  const onDevice = view.you !== undefined;
  const charts = together || onDevice ? null : scoreCharts(table);
  const unranked = together || view.ranking === false;
  const onward = view.winners ? endButtons(table) : buttons;
  const meanwhile = onDevice ? whileOthersFinish(table) : null;
  return {
    node: el(
      `div.scene.race${unranked ? ".ready" : ""}`,
      view.winners ? winnerBanner(view, because) : notice && el("h2.notice", notice),
      unranked
        ? lineUp(view)
        : el(`div.halves${charts ? "" : ".single"}`, lanes(view, target), charts?.node),
      aside,
      meanwhile?.node ?? el("div.row.onward", before, onward),
    ),
    update: meanwhile?.update,
    stop: charts?.stop,
  };
}

/**
 * Everyone's picture and name, for the start of a game. At its end they all cheer.
 * @param {Shown} view
 */
export function lineUp(view) {
  const seats = [...view.seats.keys()];
  const node = el(
    `ul.line-up${seats.length > 8 ? ".crowd" : ""}`,
    seats.map((seat) => el("li", { "--place": seat }, badge(view, seat))),
  );
  if (view.winners) setMood(node, "cheer");
  return node;
}

/**
 * The scene before a game: how to play, who is playing, and the buttons that start it.
 * @type {(view: Shown, howToPlay: Child, ...buttons: Child[]) => { node: HTMLElement }}
 */
export const startScene = (view, howToPlay, ...buttons) => ({
  node: el("div.scene.ready", howToPlay, lineUp(view), el("div.row.onward", buttons)),
});
