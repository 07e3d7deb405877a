// The sheet that shows children's albums. It leads from a list of names to one child's album, and
// from there to choosing an animal.

import { avatar, icon } from "../core/art.js";
import { buttonRow, doneButton } from "../core/buttons.js";
import { button, el, fill, focusIn, press, problemLine, setText } from "../core/dom.js";
import { openSheet } from "../core/overlays.js";
import { asPart } from "../core/parts.js";
import { present } from "../core/present.js";
import { say } from "../core/words.js";
import { albumPage, animalChooser, pictureOf } from "./album.js";
import { weekGoal } from "./goal.js";
import "./albums.css";

/** @import { AlbumAsk, Albums } from "./types.js" */
/** @import { Child } from "../core/types.js" */
/** @import { Album, AlbumOwner } from "../generated.js" */

/**
 * @param {HTMLElement} screen
 * @param {AlbumAsk} ask
 * @param {string} title
 * @param {() => unknown} [onClose]
 */
function albumSheet(screen, ask, title, onClose) {
  const body = el("div.albums.rows");
  const close = openSheet(screen, title, body, onClose);
  const sheet = present(body.parentElement);
  let latest = 0;

  /** @type {(heading: string, ...content: Child[]) => void} */
  function show(heading, ...content) {
    latest += 1;
    setText(present(sheet.querySelector("h2")), heading);
    fill(body, content);
    focusIn(sheet);
    sheet.scrollTop = 0;
  }

  /** @type {(owner: AlbumOwner, back?: () => unknown) => Promise<unknown>} */
  async function showAlbum(owner, back) {
    const mine = ++latest;
    const album = await ask({ type: "OpenAlbum", who: owner.id });
    if (mine !== latest) return;
    if (album.refused !== undefined)
      return show(title, problemLine(album.refused), el("div.row", doneButton(close)));
    const { choices, picture, badges } = album;
    const heading = owner.name || say("own_album");
    const isEmpty = !picture && !badges.length;
    const leave = isEmpty ? (back ?? close) : draw;
    owner.animal = album.owner.animal;

    /** @param {number} animal */
    async function choose(animal) {
      const { refused } = await ask({ type: "ChooseAnimal", who: owner.id, animal });
      if (refused) return refused;
      owner.animal = animal;
      leave();
    }
    const change = () =>
      choices && show(heading, animalChooser(choices, owner.animal, choose, leave));
    function draw() {
      const buttons = [
        back && button(".plain", back, icon("back"), say("back")),
        choices && button(".plain", change, avatar(owner.animal, owner), say("change_animal")),
        doneButton(close),
      ];
      show(heading, albumPage({ owner, choices, picture, badges }, buttons));
    }
    return isEmpty && choices ? change() : draw();
  }

  /**
   * List the children by animal and name. Their pictures aren't shown together, to avoid comparing.
   * @param {AlbumOwner[]} owners
   * @param {Child} [above]
   */
  function showNames(owners, above) {
    const tags = owners.map((owner) =>
      button(
        ".plain.portrait",
        () => showAlbum(owner, () => showNames(owners, above)),
        avatar(owner.animal, owner),
        el("bdi.name", owner.name),
      ),
    );
    const prompt = el("h3.aloud", say("whose_album"));
    show(title, above, prompt, el("div.owners.row.wrap", tags), el("div.row", doneButton(close)));
  }
  return { close, showAlbum, showNames };
}

/** @type {Albums["open"]} */
function open(screen, ask, owners, onClose) {
  const isOne = owners.length === 1;
  const sheet = albumSheet(screen, ask, say(isOne ? "own_album" : "albums"), onClose);
  if (isOne) sheet.showAlbum(owners[0]);
  else sheet.showNames(owners);
  return sheet.close;
}

/** @type {Albums["openClasses"]} */
function openClasses(screen, ask, groups, first) {
  const [sheet, goal] = [albumSheet(screen, ask, say("albums")), weekGoal()];
  const tabs = groups.map((group) => button(".choice", () => list(group), el("bdi", group)));
  const problem = problemLine();
  /** @param {string} group */
  async function list(group) {
    const reply = await ask({ type: "ListAlbums", group });
    press(tabs, (place) => groups[place] === group);
    setText(problem, reply.refused);
    goal.update(reply.goal ?? null);
    const choice = groups.length > 1 && buttonRow(tabs);
    sheet.showNames(reply.album_owners ?? [], [choice, goal.node, problem]);
  }
  list(first);
}

/** @param {Album} album */
function headline({ picture, badges }) {
  const fresh = picture?.new.length ?? 0;
  return [
    fresh > 0 && el("span.is-new.label", say("new_things", { count: fresh })),
    badges.some((badge) => badge.new) && el("span.is-new.label", say("new_badge")),
  ];
}

/**
 * The album button at the end of a game. For a single player it shows their picture.
 * @type {Albums["atTheEnd"]}
 */
function atTheEnd(screen, ask, given) {
  const owners = given.map((owner) => ({ ...owner }));
  let close = () => {};
  /** @type {Album | undefined} */
  let own;
  const card = button(".plain.album-card", () => {
    close = open(screen, ask, owners, draw);
  });
  function draw() {
    const faces = owners.slice(0, 3).map((owner) => avatar(owner.animal, owner));
    fill(
      card,
      own?.picture ? pictureOf(own.picture, owners[0].animal) : el("span.faces", faces),
      el(
        "span.card-words.stack",
        say(owners.length > 1 ? "albums" : "own_album"),
        own && headline(own),
      ),
    );
  }
  draw();
  if (owners.length === 1)
    ask({ type: "OpenAlbum", who: owners[0].id }).then((album) => {
      if (album.refused !== undefined) return;
      own = album;
      draw();
    });
  const node = el("div.album-ending.row", card);
  return {
    node,
    stop() {
      close();
      node.remove();
    },
  };
}

export default asPart({ open, openClasses, atTheEnd });
