// Chooses the rows, columns and size of type with which a wall shows all its small tables as large
// as possible, without scrolling.

/** In pixels. */
const SMALLEST_TYPE = 11;
/** In ems of a table's type. */
const [NAME_WIDTH, NAME_HEIGHT] = [6.8, 1.55];
/** The most of a table's height that its players' names may take. */
const NAMES_SHARE = 0.28;

/**
 * @param {{ width: number, height: number }} space
 * @param {number} count
 * @param {number} shape The width over the height that suits a table.
 * @param {number} seats The most at any table.
 */
export function fitted(space, count, shape, seats) {
  const grids = Array.from({ length: count }, (_, fewer) => {
    const rows = fewer + 1;
    const columns = Math.ceil(count / rows);
    const [width, height] = [space.width / columns, space.height / rows];
    return { rows, columns, width, height, size: Math.min(width / shape, height) };
  });
  const { rows, columns, width, height } = grids.reduce((best, one) =>
    one.size > best.size ? one : best,
  );
  /** The largest type in which the names fit, so many abreast. @param {number} abreast */
  const typeFor = (abreast) =>
    Math.min(
      width / abreast / NAME_WIDTH,
      Math.min(height * NAMES_SHARE, space.height / 4.4) / Math.ceil(seats / abreast) / NAME_HEIGHT,
      space.height / 24,
    );
  const across = typeFor(2) >= typeFor(1) ? 2 : 1;
  const type = Math.max(typeFor(across), SMALLEST_TYPE);
  return {
    "--rows": rows,
    "--columns": columns,
    "--type": `${type}px`,
    "--names-across": across,
    "--names-down": Math.ceil(seats / across),
  };
}
