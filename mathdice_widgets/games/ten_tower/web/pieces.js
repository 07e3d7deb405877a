// Ten Tower's cubes.

import { icon, seatColour } from "../../../web/core/art.js";
import { el } from "../../../web/core/dom.js";
import { say } from "../../../web/core/words.js";
import { tenFrame } from "../../../web/pictures/ten_frames.js";
import "./cubes.css";

/** @import { Face } from "./types.js" */
/** @import { Side } from "./generated.js" */
/** @import { Child } from "../../../web/core/types.js" */

/** @type {(id: number, ...content: Child[]) => HTMLElement} */
export const block = (id, ...content) =>
  el("span.tower-block", { "--block": seatColour(id) }, content);

/**
 * A side's number. A wild keeps a small star beside the value that it has taken.
 * @type {(side: Side, frameSize?: number) => Child}
 */
const sideFace = ({ number, wild }, frameSize) => [
  wild && el(number ? "span.wild.taken" : "span.wild", icon("star")),
  number && el("b", number),
  number && frameSize && tenFrame(frameSize, 0, number),
];

/** A cube that shows one side. @type {(face: Face, frameSize?: number) => HTMLElement} */
export const cube = ({ id, side }, frameSize) =>
  block(id, el("span.front-side", sideFace(side, frameSize)));

/** @type {(id: number, number: number) => Face} */
export const plainFace = (id, number) => ({ id, side: { number, wild: false } });

/** @param {Side} side */
export const sideName = ({ number, wild }) =>
  !wild ? String(number) : number ? say("wild_as", { number }) : say("wild");
