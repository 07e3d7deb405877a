// A game in play, as `framed` shows it on a board, a wall or a device.

import type { Asking, Child, CommonAsk, Control, Piece, Question, Reply } from "../core/types.js";
import type {
  BoardSession,
  BoardView,
  Playing,
  Response,
  RoomSession,
  StepsView,
  TableView,
  WallView,
} from "../generated.js";

/** `Play` is the game's own view. The optional fields say which kind of screen this is. */
export type Shown<Play = unknown> = Omit<TableView, "play"> & { play: Play } & Partial<
    Pick<BoardView, "home" | "whole" | "station" | "aloud" | "challenge" | "can_do"> &
      Pick<Playing, "you" | "own_total" | "again" | "ranking" | "suspense" | "alias"> &
      Pick<WallView, "live" | "console" | "over" | "deals">
  > & { stage?: WallView["stage"] };

export type TableAsks = Asking<BoardSession["asks"] & RoomSession["asks"]>;

/** What a scene is given. `Move` is the union of the game's moves. */
export interface Table<View extends Shown = Shown, Move = never> {
  view: View;
  screen: HTMLElement;
  ask: CommonAsk & TableAsks;
  /** Display switches, such as ten-frames, that apply only to this page. */
  shows: Record<string, boolean | undefined>;
  /** The game's time in seconds, estimated from the last time that Python sent. */
  now: () => number;
  /** Send a player's move. The caller shows the reply, including a refusal. */
  play: (move: Move, seat?: number | null) => Promise<Reply<Response>>;
  /** Send a request, and show any refusal as a toast. `move` does the same for a move. */
  tell: TableAsks;
  move: (move: Move, seat?: number | null) => Promise<Reply<Response>>;
  goTo: (stage: string) => void;
  redraw: () => void;
  goHome: () => unknown;
  playAgain: () => unknown;
  /** A sheet that follows the game, and closes when the scene changes. */
  open: (title: string, content: Piece<View>) => void;
  askFirst: (question: Question) => void;
  closeSheet: () => void;
  handIn?: () => void;
}

/** A new key builds a new scene. */
export type KeyedScene<View extends Shown, Move> = [
  key: string | number,
  build: (table: Table<View, Move>) => Piece<View>,
];

export type StepsMove =
  | { type: "AnswerStep"; text: string; step: number }
  | { type: "AskAnotherWay"; step: number }
  | { type: "LeaveSteps" };

/** A game's steps are shown over `.place[data-seat]` without any of these. */
export interface StepsOptions<View extends Shown, Move> {
  /** A selector for all of a player's part of the scene, if that is more than their `.place`. */
  place?: string;
  /** A selector for what the other players must still see, such as dice that they share. */
  clear?: string;
  /** The largest answer, where each number has a key that answers in a single tap. */
  oneTap?: (view: View) => number | undefined;
  /** Say each step even while Read aloud is off. */
  speaks?: boolean;
  /** No chimes and no confetti, because the child's neighbours may still be working. */
  calm?: boolean;
  /** A child has left steps that they finished. */
  onDone?: (table: Table<View, Move>, seat: number, steps: StepsView) => unknown;
}

export interface Game<View extends Shown, Move> {
  /** The bar's heading and its smaller remark. */
  title: (view: View) => [string, string];
  /** The teacher's buttons. */
  controls?: (table: Table<View, Move>) => Control<View>[];
  /** Buttons that change only this page. */
  ownControls?: (table: Table<View, Move>) => Control<View>[];
  steps?: StepsOptions<View, Move>;
  /** More for the teacher's sheet. */
  menu?: (table: Table<View, Move>) => Piece<View>;
  /** Opens the game's own menu instead of the standard one. */
  openMenu?: (table: Table<View, Move>) => void;
  /**
   * `stage` is the name last given to `goTo`: a step, such as "race", that Python doesn't know of.
   */
  scene: (view: View, stage: string | null, table: Table<View, Move>) => KeyedScene<View, Move>;
}

/** A first turn on fixed numbers. */
export interface Practice {
  node: Child;
  /** What the hand should point at now, or null when the turn is done. It is asked often. */
  next: () => HTMLElement | null;
}

export interface RaceOptions {
  target?: number | null;
  buttons?: Child;
  before?: Child;
  notice?: Child;
  aside?: Child;
  together?: boolean;
  because?: string | false;
}
