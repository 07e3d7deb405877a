import type { Shown, Table } from "../../../web/board/types.js";
import type { OnTheWall } from "../../../web/room/types.js";
import type {
  AskBonus,
  AskHint,
  AskSteps,
  Enter,
  EquationDiceView,
  EquationDiceWall,
  Move,
  RoundView,
} from "./generated.js";

export type GameView = Shown<EquationDiceView>;
export type GameTable = Table<GameView, Move>;

export type AnyRound = Shown<RoundView>;
export type ClassView = OnTheWall<EquationDiceWall>;
export type ClassTable = Table<ClassView, Move>;
export type PadMove = Enter | AskHint | AskSteps | AskBonus;
