// The home screen.

import type { Ask, CommonAsk, Refusal } from "../core/types.js";
import type {
  Begin,
  Choice,
  GameMenu,
  HomeSession,
  HomeView,
  SaveSetUp,
  SetUpChoices,
  SetUpView,
} from "../generated.js";

/** Who has been chosen to play, and how. An empty name stands for the seat's nickname. */
export interface Chosen {
  way: string;
  count: number;
  strength: Choice["value"];
  names: string[];
  className: string | null;
  /** For each seat, the id that this device knows its child by. Typing a name clears it. */
  known: (string | null)[];
}

/** Asks Python to begin, and resolves with its refusal if there is one. */
export type Beginning<Request> = (request: Request) => Promise<Partial<Refusal>>;

/** Asks Python for the names in pasted text. */
export type ReadsNames = (text: string) => Promise<string[]>;

/** What has been chosen behind More. */
export interface KeptSettings {
  preset: string;
  options: Record<string, Choice["value"]>;
}

export type People = Pick<HomeView, "classes" | "regulars">;

export interface SetUpActions {
  ask: CommonAsk;
  begin: Beginning<Begin>;
  readNames: ReadsNames;
  pictureOf: (game: string) => HTMLElement;
  onGame?: (menu: GameMenu) => unknown;
  /** On the site, the page can be open before Python has read who there is. */
  followPeople?: (hear: (people: People) => void) => void;
  /** A saved set-up or a colleague's, in place of the last choices. */
  from?: Pick<SetUpView, "choices"> & Partial<SetUpView>;
  save?: (wanted: ToSave) => unknown;
  back?: () => unknown;
  carryOn?: false | (() => unknown);
}

export interface ToSave extends Pick<SaveSetUp, "players" | "class_name"> {
  choices: SetUpChoices;
  suggested: string;
  /** The name of the one that is being changed. */
  replaces?: string;
}

export interface SavedActions {
  ask: Ask<HomeSession>;
  pictureOf: (game: string) => HTMLElement;
  play: (id: string) => unknown;
  change: (setUp: SetUpView) => unknown;
  receive: (linked?: string) => unknown;
}
