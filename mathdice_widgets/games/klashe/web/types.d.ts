import type { Shown, Table } from "../../../web/board/types.js";
import type { Help, KlasheView, Move } from "./generated.js";

export type GameView = Shown<KlasheView>;
export type GameTable = Table<GameView, Move>;

export type Given = NonNullable<Help["picture"]>;
export type Sketch = [width: number, height: number, shapes: SVGElement[]];
