import type { Shown, Table } from "../../../web/board/types.js";
import type { Move, Side, TenTowerView } from "./generated.js";

export type GameView = Shown<TenTowerView>;
export type GameTable = Table<GameView, Move>;

/** One side of a cube. The cube's `id` gives its colour. */
export type Face = { id: number; side: Side };
