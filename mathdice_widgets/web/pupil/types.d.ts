// The types of a pupil's page and of its messages.

import type { Asking, Drawn, Refusal, Sentence } from "../core/types.js";
import type { FetchPicture, Hello, Play, PupilSession, Receipt, TableAgain } from "../generated.js";

export type PupilView = PupilSession["view"];
export type PupilAsk = Asking<PupilSession["asks"]>;
export type RoomCode = Pick<Hello, "code" | "ticket">;

/** A game's device.js. It asks as a board would, and the page says which game it means. */
export type GameScreen = (
  root: HTMLElement,
  ask: (request: (Play & { isAnswer?: boolean }) | TableAgain | FetchPicture) => unknown,
  extras: HTMLElement[],
  loadSteps: () => Promise<unknown>,
) => Drawn<PupilView>;

/** A game draws itself. Any other page gives its `node`. */
export interface Page extends Partial<Drawn<PupilView>> {
  node?: HTMLElement;
  refuse?: (why: string) => void;
  show?: (connected: boolean, refused?: Sentence) => void;
}

export type Sent = {
  id: string;
  request: { type: string; game?: string; seen?: number; waited?: boolean };
  isAnswer?: boolean;
};
export type Answer = { id: string; view?: undefined; again?: true } & Partial<Refusal & Receipt>;
/** Unless it is `whole`, it has only the fields that have changed. */
export type News = { view: PupilView; whole: boolean; seen: number };

/** The card that tells of answers that were held up. */
export type CaughtUp = (root: HTMLElement) => { add: (reply: Answer) => void; dismiss: () => void };
