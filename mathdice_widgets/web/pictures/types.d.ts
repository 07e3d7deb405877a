import type { Response } from "../generated.js";

/** Any picture's data, as `maths/pictures.py` defines it. */
export type Given = NonNullable<Response["picture"]>;

export type Box = Record<"x" | "y" | "width" | "height", number>;

/** An SVG element as plain data, and the box that it covers. */
export interface Shape {
  tag: string;
  attributes: Record<string, string | number>;
  box: Box;
  text?: string;
}
