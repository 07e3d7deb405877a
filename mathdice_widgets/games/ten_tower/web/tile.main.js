// Ten Tower's picture on the home screen.

import { el } from "../../../web/core/dom.js";
import { asPart } from "../../../web/core/parts.js";
import { cube, plainFace } from "./pieces.js";

/** @type {(number: number, level: number) => HTMLElement} */
const storey = (number, level) => cube(plainFace(level + 1, number));

export default asPart(() => el("span.tower-tile", el("span.little-tower", [4, 6, 3].map(storey))));
