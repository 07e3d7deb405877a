// Chooses how many small tables a wall shows at a time, and their rows, columns and size of type.
// They are as large as possible, and never too small to read from the back of the room.

/** In ems of a table's type. */
const [NAME_WIDTH, NAME_HEIGHT, GAP] = [6.8, 1.55, 0.4];
/** The most of a table's height that its players' names may take. */
const NAMES_SHARE = 0.28;
/** The least width and height that a game gets to draw in, in units of the smallest type. */
const LEAST = { wide: [12, 6.5], tall: [7, 13] };

/** @typedef {{ width: number, height: number, legible: number }} Space `legible` is the smallest type. */

/**
 * Every way to lay out so many tables, the best first.
 * @type {(space: Space, count: number, shape: number, seats: number) => { rows: number, columns: number, across: number, type: number, fits: boolean }[]}
 */
function layouts(space, count, shape, seats) {
  const [leastWidth, leastHeight] = LEAST[shape < 1 ? "tall" : "wide"].map(
    (ems) => ems * space.legible,
  );
  /** @type {(rows: number, across: number) => ReturnType<typeof layouts>[0] & { size: number }} */
  const layout = (rows, across) => {
    const columns = Math.ceil(count / rows);
    const [width, height] = [space.width / columns, space.height / rows];
    const names = Math.ceil(seats / across) * NAME_HEIGHT;
    const most = Math.min(
      width / (across * NAME_WIDTH + GAP),
      (width - leastWidth) / GAP,
      (height - leastHeight) / (names + 2 * GAP),
    );
    const share = Math.min(height * NAMES_SHARE, space.height / 4.4) / names;
    const type = Math.min(most, share, space.height / 24);
    return {
      rows,
      columns,
      across,
      type,
      fits: most >= space.legible,
      size: Math.min(width / shape, height),
    };
  };
  return Array.from({ length: count }, (_, fewer) => [layout(fewer + 1, 2), layout(fewer + 1, 1)])
    .flat()
    .sort(
      (one, other) => +other.fits - +one.fits || other.size - one.size || other.type - one.type,
    );
}

/**
 * Share the tables among as few pages as can be read, and as evenly as possible.
 * @param {Space} space
 * @param {number} count
 * @param {number} shape The width over the height that suits a table.
 * @param {number} seats The most at any table.
 */
export function fitted(space, count, shape, seats) {
  /** @param {number} pages */
  const best = (pages) => layouts(space, Math.ceil(count / pages), shape, seats)[0];
  let pages = 1;
  while (pages < count && !best(pages).fits) pages += 1;
  const { rows, columns, across, type } = best(pages);
  /** @param {number} page */
  const start = (page) => Math.ceil((page * count) / pages);
  return {
    /** Each page's first table, and the one after its last. */
    pages: Array.from({ length: pages }, (_, page) => [start(page), start(page + 1)]),
    style: {
      "--rows": rows,
      "--columns": columns,
      "--type": `${Math.max(type, space.legible)}px`,
      "--names-across": across,
      "--names-down": Math.ceil(seats / across),
    },
  };
}
