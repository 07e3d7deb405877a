import type { Shown, Table } from "../../../web/board/types.js";
import type { OnTheWall } from "../../../web/room/types.js";
import type { Move, QuizView } from "./generated.js";

export type GameView = Shown<QuizView>;
export type GameTable = Table<GameView, Move>;
export type ClassView = OnTheWall<QuizView>;
export type ClassTable = Table<ClassView, Move>;
