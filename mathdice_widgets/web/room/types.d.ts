// A room's wall, and what a game adds to it.

import type { KeyedScene, Table } from "../board/types.js";
import type { Child, Control } from "../core/types.js";
import type { TableCard, WallView } from "../generated.js";

export type OnTheWall<Play> = Omit<WallView, "play"> & { play: Play };
export type RoomTable = Table<WallView>;

/** The wall.js of a game that the whole class plays as one. It is shown only views that have a `play`. */
export interface Wall<View extends WallView = WallView, Move = never> {
  /** The bar's heading, or null for the game's name. */
  title: (view: View) => string | null;
  controls: (table: Table<View, Move>) => Control<View>[];
  /** Null shows the spotlight or the teams. */
  scene: (view: View, stage: string | null) => KeyedScene<View, Move> | null;
  /** A name for what would move the game on. */
  nextStep: (view: View) => string | null;
  stepButtons: (table: Table<View, Move>, step: string) => Child;
  /** What answers under discussion need beside them. */
  besideSpotlight?: (view: View) => Child;
  /** Draws the game's `console_view`, where it has one. */
  panel?: (table: Table<View, Move>) => { node: HTMLElement; draw: (panel: never) => void };
}

export type CardOf<Play> = Omit<TableCard, "play"> & { play: Play };

/** A good moment. Of those that come together, the one with the most `weight` is shown. */
export interface Cheer {
  words: string;
  weight: number;
  /** Whose it is. Without them it is the whole class's, and gets confetti. */
  faces?: Child;
}

export interface TableDrawing<Play> {
  node: HTMLElement;
  /** `before` is null at first sight, when nothing is news. `all` are the room's tables. */
  update: (card: CardOf<Play>, before: CardOf<Play> | null, all: CardOf<Play>[]) => unknown;
}

/** The wall.js of a game that is played at small tables. `Play` is its `table_view`. */
export interface TablesWall<Play = unknown> {
  /** The width over the height that suits a table. */
  shape: number;
  /** It fills a size container. `--type` is the size of the names beneath it, and no text may be under `--legible`. */
  drawing: (number: number) => TableDrawing<Play>;
  /** What the whole room should hear of. A finished table has a weight of 50. */
  cheer: (now: Play, before: Play) => Cheer | null;
}
