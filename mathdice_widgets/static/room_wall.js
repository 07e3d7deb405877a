// A room's projected screen. It names nobody who is wrong or behind.

import { avatar, icon } from "./art.js";
import { dial } from "./dial.js";
import { button, el, fill, redraws, setAttributes, setText } from "./dom.js";
import { missed, revealedList } from "./equation_dice_reveal.js";
import { reminders } from "./equation_dice_start.js";
import { fetchCharts, lanes, lineUp, scoreCharts, winnerBanner } from "./race.js";
import { nextStep, nextStepButtons, roomSwitches } from "./room_choices.js";
import { doorCard, openConnectionTest } from "./room_door.js";
import { tray } from "./tray.js";
import { say } from "./words.js";

const LONELY_MS = 40_000;

export function onwardRow(table) {
  const node = el("div.row.onward");
  const draw = redraws(node, (step) => nextStepButtons(table, step));
  return { node, update: (view) => draw(nextStep(view)) };
}

const sceneOf = (node, parts) => ({
  node,
  update: (view) => parts.map((part) => part.update?.(view)),
  stop: () => parts.map((part) => part.stop?.()),
});

export function lobbyScene(table) {
  const [door, switches, onward] = [doorCard(table), roomSwitches(table), onwardRow(table)];
  const [count, names] = [el("h2", { role: "status" }), el("ul.arrivals")];
  const help = button(".plain", () => openConnectionTest(table), icon("bulb"), say("nobody_in"));
  const lonely = setTimeout(
    () => table.view.guests.length || help.classList.add("go", "big"),
    LONELY_MS,
  );
  const tags = new Map();
  const arrivals = {
    update({ guests }) {
      setText(
        count,
        guests.length ? say("here", { count: guests.length }) : say("waiting_for_class"),
      );
      for (const { id, name } of guests) {
        if (!tags.has(id)) tags.set(id, names.appendChild(el("li.name-tag", el("bdi"))));
        setText(tags.get(id).firstChild, name);
      }
      for (const [id, tag] of tags) tag.hidden = !guests.some((guest) => guest.id === id);
      names.style.setProperty("--count", guests.length);
      help.hidden = guests.length > 0;
    },
    stop: () => clearTimeout(lonely),
  };
  const right = el(
    "div.gathering",
    count,
    names,
    help,
    el("div.row.wrap", switches.nodes),
    onward.node,
  );
  return sceneOf(el("div.scene.lobby", door.node, right), [door, switches, onward, arrivals]);
}

export function teamsScene(table) {
  const onward = onwardRow(table);
  const teams = el("div");
  const draw = redraws(teams, () => lineUp(table.view));
  const node = el("div.scene.ready", el("h2.notice", say("find_your_team")), teams, onward.node);
  return sceneOf(node, [onward, { update: (view) => draw(view.seats) }]);
}

/** The class's points, on their way to its goal. */
function goalBar() {
  const words = el("h2");
  const node = el(
    "div.goal",
    words,
    el("div.track", el("div.run", el("span.goal-star", icon("star")))),
  );
  return {
    node,
    update({ total, goal, ranking }) {
      node.hidden = ranking;
      setText(words, say(total >= goal ? "goal_reached" : "goal", { total, goal }));
      setAttributes(node, { "--to": Math.min(total / goal, 1), "--from": 0 });
    },
  };
}

export function wallRoundScene(table) {
  const { play, paused, now } = table.view;
  const dice = tray();
  dice.show(
    play.roll,
    !paused && (play.ends_at === null || play.ends_at - now > play.seconds),
    play.round,
  );
  const timeLeft = () => ({
    left: table.view.play.ends_at - table.now(),
    all: table.view.play.seconds,
  });
  const clock = play.ends_at === null ? {} : dial(timeLeft);
  const [found, done] = [el("h2.notice"), el("p")];
  const progress = {
    update({ play: { equations, done: finished }, seats }) {
      setText(found, say("class_has", { count: equations }));
      setText(done, finished ? say("done_of", { count: finished, all: seats.length }) : "");
    },
  };
  const top = el("div.table-top", el("div.middle", dice.node, reminders(table.view)), clock.node);
  return sceneOf(el("div.scene.writing", top, el("div.progress.rests", found, done)), [
    clock,
    progress,
  ]);
}

export function wallRevealScene(table) {
  const { view } = table;
  const { reveal, roll, round } = view.play;
  const [dice, goal] = [tray(), goalBar()];
  dice.show(roll, false, round);
  fetchCharts(table);
  const stars = reveal.stars.map((seat, place) => revealedList(view, seat, place, true));
  const onward = button(
    ".go.big",
    () => table.goTo("race"),
    { "data-first": "" },
    say("see_scores"),
    icon("next"),
  );
  const node = el(
    `div.scene.reveal${stars.length ? "" : ".ready"}`,
    el("div.row.summary", el("h2", say("class_found", { count: reveal.equations })), dice.node),
    stars.length > 0 && el("div.lists", stars),
    goal.node,
    missed(reveal.nobody_found, view.seats.length),
    el("div.row.onward", onward),
  );
  return sceneOf(node, [goal]);
}

export function wallRaceScene(table) {
  const { view } = table;
  const [charts, goal, onward] = [scoreCharts(table), goalBar(), onwardRow(table)];
  const node = el(
    "div.scene.race",
    view.winners
      ? winnerBanner(view)
      : view.play.reveal.play_off && view.ranking && el("h2.notice", say("play_off")),
    goal.node,
    el(
      view.ranking ? "div.halves" : "div.halves.single",
      view.ranking && lanes(view, view.play.target),
      charts.node,
    ),
    onward.node,
  );
  return sceneOf(node, [{ stop: charts.stop }, goal, onward]);
}

export function tablesScene(table) {
  const [goal, onward, cards, total] = [
    goalBar(),
    onwardRow(table),
    el("ul.tables.rests"),
    el("h2.notice"),
  ];
  const card = ({ seats, progress, begun, over, winners }, number) =>
    el(
      `li.card.one-table${over ? ".over" : ""}`,
      el(
        "div.row",
        el("b", say("table", { number: number + 1 })),
        el("span", over ? say("finished") : begun && progress),
      ),
      el(
        "ul",
        seats.map(({ name, computer }, seat) =>
          el(
            "li.badge",
            avatar(seat, computer),
            el("bdi.name", name),
            winners.includes(seat) && icon("crown"),
          ),
        ),
      ),
    );
  const draw = redraws(cards, (tables) => tables.map(card));
  const tables = {
    update(view) {
      draw(view.tables);
      cards.style.setProperty("--count", view.tables.length);
      total.hidden = !view.ranking;
      setText(
        total,
        `${say("class_total")} ${say(view.game === "ten_tower" ? "cubes" : "points", { count: view.total })}`,
      );
    },
  };
  return sceneOf(el("div.scene", total, goal.node, cards, onward.node), [tables, goal, onward]);
}

export function spotlightScene(table) {
  const list = el("ul.spotlight");
  const dice = table.view.play?.roll && tray();
  if (dice) dice.show(table.view.play.roll, false, table.view.play.round);
  const finish = () => table.view.spotlight.map((text) => table.tell({ type: "Spotlight", text }));
  return {
    node: el(
      "div.scene.ready",
      el("div.row.summary", el("h2.notice", say("true_or_not")), dice?.node),
      list,
      el("div.row.onward", button(".go.big", finish, { "data-first": "" }, say("close"))),
    ),
    update: ({ spotlight }) =>
      fill(
        list,
        spotlight.map((text) => el("li.equation", text)),
      ),
  };
}

export const closedScene = () => ({
  node: el("div.scene.ready", el("h2.notice", say("room_is_closed"))),
});
