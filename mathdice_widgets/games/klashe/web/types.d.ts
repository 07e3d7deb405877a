import type { Shown, Table } from "../../../web/board/types.js";
import type { KlasheView, Move } from "./generated.js";

export type GameView = Shown<KlasheView>;
export type GameTable = Table<GameView, Move>;
