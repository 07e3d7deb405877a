/** What Python sends: the `kind` of picture, and the numbers that it shows. */
export type Given = Record<string, string | number>;

/** An SVG element as plain data. Its content is either text or more shapes. */
export interface Shape {
  tag: string;
  attributes: Record<string, string | number>;
  content: string | Shape[];
}

/** An SVG drawing. Its size is in its own units, and it is scaled to fit its box. */
export type Sketch = [width: number, height: number, shapes: Shape[]];

export type Box = Record<"x" | "y" | "width" | "height", number>;

/** The two numbers of a calculation. */
export type Pair = { first: number; second: number };
