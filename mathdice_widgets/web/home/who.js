// The first choice: how to play, and who does.

import { avatar, icon } from "../core/art.js";
import { button, el, fill, press, setText } from "../core/dom.js";
import { optionRow } from "../core/options.js";
import { present } from "../core/present.js";
import { say } from "../core/words.js";
import { classButtons } from "./classes.js";
import { chosenPlayers, playerList, takesAClass } from "./players.js";
import { lastWho, wholeClass } from "./remembered.js";

/** @import { Chosen, ReadsNames } from "./types.js" */
/** @import { IconName } from "../core/types.js" */
/** @import { GameMenu, HomeView, Way } from "../generated.js" */

/** @param {Way} way */
function wayPicture(way) {
  const faces = Array.from({ length: way.icon ? 2 : Math.min(way.usual, 3) }, (_, seat) =>
    avatar(seat),
  );
  return el(
    "span.faces",
    faces,
    way.computer && avatar(1, true),
    way.icon && icon(/** @type {IconName} */ (way.icon)),
  );
}

/**
 * The way of another game that is most like `way`, and has room for everyone if any has.
 * @param {GameMenu} menu
 * @param {Way} way
 * @param {number} count
 */
function wayLike({ ways }, way, count) {
  const roomy = ways.filter(({ fewest, most }) => fewest <= count && count <= most);
  const onOneScreen = roomy.filter(({ devices }) => !devices);
  return (
    roomy.find(({ id }) => id === way.id) ??
    onOneScreen.find(({ computer, usual }) => !computer && (count > 1 || usual === 1)) ??
    onOneScreen[0] ??
    ways.find(({ devices }) => devices) ??
    ways.reduce((roomiest, each) => (each.most > roomiest.most ? each : roomiest))
  );
}

/**
 * Edits `choice`.
 * @param {HTMLElement} screen
 * @param {HomeView} view
 * @param {GameMenu} first
 * @param {Chosen} choice
 * @param {{ readNames: ReadsNames, onChange: () => unknown }} actions
 */
export function whoPlays(screen, view, first, choice, { readNames, onChange }) {
  let menu = first;
  /** @type {{ way: Way, count: number, became: string } | null} What a change of game adapted. */
  let meant = null;
  const way = () => present(menu.ways.find(({ id }) => id === choice.way));
  const now = () => `${choice.way} ${choice.count}`;
  const players = playerList(view, choice, way, readNames);
  const ways = el("div.ways", { role: "group", "aria-label": say("how_to_play") });
  const aboutNames = el("small");
  const aboutLan = el("p.problem", say(view.by_command ? "needs_lan" : "needs_lan_argument"));
  const noServer = el("small.no-server");
  const strength = optionRow(
    { kind: "one", name: "strength", title: say("robot_strength"), choices: view.strengths },
    () => choice.strength,
    (_, value) => Object.assign(choice, { strength: value }),
  );
  const howMany = el("div.row.wrap.how-many");

  function showClasses() {
    const classes = classButtons(screen, view, choice, way, (className, names) => {
      Object.assign(choice, { className, names, known: [] });
      players.resize(names.length);
    });
    fill(howMany, classes, players.stepper);
  }

  /** @param {number} count */
  function show(count) {
    const { devices, computer, blurb } = way();
    const [onDevices, here] = view.binder
      ? ["binder_nicknames", "binder_names"]
      : ["names_to_tap", "tap_to_rename"];
    players.resize(count);
    setText(
      aboutNames,
      devices && view.gathered
        ? say("class_is_waiting", { code: view.gathered.code })
        : `${blurb}${/[?!.]$/.test(blurb) ? "" : "."} ${say(devices ? onDevices : here)}`,
    );
    aboutLan.hidden = !(devices && view.needs_lan);
    const most = Math.max(...menu.ways.map((each) => each.most));
    const crowded = most < view.nicknames.length && say("make_teams", { most });
    setText(noServer, [view.no_server, crowded].filter(Boolean).join(" "));
    strength.hidden = !computer;
    press([...ways.querySelectorAll("button")], (place) => menu.ways[place] === way());
  }

  /** @param {Way} each */
  function wayButton(each) {
    const pick = () => {
      if (each === way()) return;
      choice.way = each.id;
      const isForAll = takesAClass(view, each);
      if (isForAll) Object.assign(choice, wholeClass(view, choice));
      const { length } = choice.names;
      show((isForAll && length) || Math.max(each.usual, length));
      onChange();
    };
    return button(
      ".choice.way",
      pick,
      { title: each.blurb },
      wayPicture(each),
      el("b", each.title),
    );
  }

  fill(ways, menu.ways.map(wayButton));
  showClasses();
  show(choice.count);
  const untouched = JSON.stringify(choice);
  return {
    node: [
      ways,
      strength,
      players.regulars,
      howMany,
      players.list,
      aboutNames,
      aboutLan,
      Boolean(view.no_server) && noServer,
    ],
    way,
    /**
     * The view's people have changed. What has been chosen meanwhile stays.
     * @param {boolean} isSettled Whether who plays came with a set-up.
     */
    peopleChanged(isSettled) {
      showClasses();
      players.refresh();
      if (isSettled || menu !== first || JSON.stringify(choice) !== untouched) return;
      const last = lastWho(view, menu);
      if (last.className === choice.className) return;
      Object.assign(choice, last);
      show(choice.count);
    },
    /** @param {GameMenu} next */
    switchTo(next) {
      players.closeUp();
      const from = meant?.became === now() ? meant : { way: way(), count: choice.count };
      menu = next;
      choice.way = wayLike(menu, from.way, from.count).id;
      fill(ways, menu.ways.map(wayButton));
      show(way().devices ? Math.min(from.count, choice.names.length) : from.count);
      meant = { ...from, became: now() };
    },
    wanted: () => ({
      ...chosenPlayers(view, choice, way()),
      class_name: view.classes.some(([name]) => name === choice.className)
        ? choice.className
        : null,
      devices: way().devices,
      computers: way().computer ? [String(choice.strength)] : [],
    }),
  };
}
