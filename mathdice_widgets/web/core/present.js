// Asserts that a value isn't null or undefined, and tells the type checker so. It is for the fields
// of a view that only some stages of a game have.

/**
 * @template Value
 * @param {Value | null | undefined} value
 * @returns {Value}
 */
export function present(value) {
  if (value === null || value === undefined) throw new Error("A screen lacks what it should show.");
  return value;
}
