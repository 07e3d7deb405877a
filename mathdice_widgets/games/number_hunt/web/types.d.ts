import type { Shown, Table } from "../../../web/board/types.js";
import type { OnTheWall } from "../../../web/room/types.js";
import type { HuntView, Move } from "./generated.js";

export type GameView = Shown<HuntView>;
export type GameTable = Table<GameView, Move>;
export type ClassView = OnTheWall<HuntView>;
export type ClassTable = Table<ClassView, Move>;
