// The players' own tower: as it grows beside their cards, and when the game is over.

import { avatar, icon } from "../../../web/core/art.js";
import { calm, el, redraws, setAttributes } from "../../../web/core/dom.js";
import { flourish } from "../../../web/core/motion.js";
import { chime } from "../../../web/core/voice.js";
import { say } from "../../../web/core/words.js";
import { block, cube } from "./pieces.js";
import { TEETERS, towerStack } from "./stack.js";
import "./tower.css";

/** @import { Face, GameView } from "./types.js" */
/** @import { BuiltTower, TowerShape } from "./generated.js" */

/** @typedef {{ shape: TowerShape, faces: Face[], shout: string | false }} Standing */

/** @param {TowerShape} shape */
const soundOf = ({ fallen, lean }) =>
  fallen ? "fall" : Math.abs(lean) >= TEETERS ? "wobble" : "thud";

/** Its `crane` holds the cubes that are being aimed. */
export function towerColumn() {
  const [sky, pile, viewpoint, crane] = [
    el("div.sky", { role: "img" }),
    el("div.pile"),
    el("div.viewpoint"),
    el("div.crane"),
  ];
  const drawPile = redraws(pile, (/** @type {number} */ count) => [
    block(5),
    el("span", say("in_pile", { count })),
  ]);
  const drawViewpoint = redraws(
    viewpoint,
    (/** @type {{ seat: number, who: GameView["seats"][number] } | false} */ from) =>
      from &&
      el(
        "span",
        { role: "img", "aria-label": say("seen_from", { name: from.who.name }) },
        avatar(from.seat, from.who),
        icon("eye"),
      ),
  );
  let height = Infinity;
  const drawTower = redraws(sky, (/** @type {Standing} */ { shape, faces, shout }) => {
    const lands = faces.length > height;
    height = faces.length;
    setAttributes(sky, {
      "--height": height,
      "aria-label": say("tower_height", { count: shape.fallen ? 0 : height }),
    });
    const blocks = faces.map((face) => cube(face));
    if (shout) for (const one of blocks.slice(-2)) one.classList.add("paired");
    // It sounds as the new cube strikes, or at once if nothing moves.
    const sound = () => chime(soundOf(shape));
    if (lands && calm()) sound();
    else if (lands) blocks[height - 1].addEventListener("animationend", sound, { once: true });
    return towerStack(shape, blocks, { lands, above: [crane, shout && el("b.shout", shout)] });
  });
  return {
    node: el("div.tower-column", sky, el("div.foot", viewpoint, pile)),
    crane,
    /** @param {GameView} view */
    update({ play, seats }) {
      const { shape, front, seen_from: seat } = play;
      const faces = play.tower.map(({ id, sides }) => ({ id, side: sides[front] }));
      drawTower({ shape, faces, shout: play.last?.kind === "stacked" && `${play.make}!` });
      pile.classList.toggle("giving", play.adder !== null);
      drawViewpoint(play.mode !== "class" && { seat, who: seats[seat] });
      drawPile(play.pile);
    },
  };
}

/**
 * The game's tallest tower goes up again. Each cube shows the animal of whoever stacked it.
 * @param {GameView} view
 * @param {BuiltTower} tallest
 */
export function builtTower({ seats, play }, { cubes, shape, words }) {
  const blocks = cubes.map(({ id, by, sides }) =>
    by === null ? cube({ id, side: sides[play.front] }) : block(by, avatar(by, seats[by], "cheer")),
  );
  const stack = towerStack(shape, blocks, { above: icon("flag") });
  const sky = el("div.sky", { "aria-hidden": true, "--height": cubes.length }, stack);
  flourish(sky);
  return el("div.tower-column.built", sky, el("h2.foot", words));
}
