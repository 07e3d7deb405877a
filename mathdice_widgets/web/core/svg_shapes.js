// Functions that give simple shapes as SVG markup, for drawing the animals and the albums'
// pictures. `both` mirrors a shape in a picture that is 100 wide.

export const INK = "#231a52";
/** @type {(x: number, y: number, r: number, fill?: string) => string} */
export const dot = (x, y, r, fill = INK) => `<circle cx="${x}" cy="${y}" r="${r}" fill="${fill}"/>`;
/** @type {(x: number, y: number, rx: number, ry: number, fill: string) => string} */
export const oval = (x, y, rx, ry, fill) =>
  `<ellipse cx="${x}" cy="${y}" rx="${rx}" ry="${ry}" fill="${fill}"/>`;
/** @type {(d: string, fill: string) => string} */
export const shape = (d, fill) => `<path d="${d}" fill="${fill}"/>`;
/** @type {(d: string, colour?: string, width?: number) => string} */
export const line = (d, colour = INK, width = 3) =>
  `<path d="${d}" fill="none" stroke="${colour}" stroke-width="${width}"/>`;
/** @param {string} half */
export const both = (half) => `${half}<g transform="matrix(-1 0 0 1 100 0)">${half}</g>`;
/** @type {(transform: string, markup: string) => string} */
export const moved = (transform, markup) => `<g transform="${transform}">${markup}</g>`;
