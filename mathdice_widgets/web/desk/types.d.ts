// The types that the tabs of the teacher's desk share.

import type { Ask, Asking } from "../core/types.js";
import type {
  DeskSession,
  DeskView,
  Filters,
  Look,
  PrintRecords,
  ShareView,
  TakenLine,
} from "../generated.js";

export type DeskAsk = Asking<DeskSession["asks"]>;

/** The result of an action, which the tab shows once when it is drawn again. */
export interface Outcome {
  restored?: string;
  made?: boolean;
  taken?: TakenLine[];
  /** Something has come through the relay, and nobody asked to look. */
  arrived?: boolean;
}

/** A teacher's answer to a colleague's deletion, and which question it was to. */
export interface Answer {
  delete: boolean;
  about: string;
}

/** Carries the letters of the classes that are shared. */
export interface InStep {
  shares: ShareView[];
  /** Why a letter isn't taken in yet, by its share. */
  held: Map<string, { problem?: string; question?: string; about?: string }>;
  isCutOff: boolean;
  /** Look soon for anything to post or to take in. */
  step: () => void;
  answer: (desk: string, answer: Answer) => void;
  stop: () => void;
}

export interface Sharing extends Pick<InStep, "step" | "stop"> {
  notices: HTMLElement;
  panel: (group: string) => HTMLElement;
}

/** What each tab is given. */
export interface Desk {
  screen: HTMLElement;
  /** `group` is the class that is chosen at the top. The rest last until another page is opened. */
  filters: Filters;
  /** Whether this page covers all classes and guests. */
  everyone: boolean;
  /** Only while the desk is unlocked, and only with a relay. */
  sharing?: Sharing;
  changePin: () => void;
  /** With a relay, the line that says whether results can arrive. */
  postStatus: () => HTMLElement | undefined;
  openChild: (id: string) => void;
  view: () => DeskView;
  ask: Ask<DeskSession>;
  /** Send a request, and show its message or refusal as a toast. */
  tell: DeskAsk;
  /** Ask Python for pages to print, and show them under `title`. */
  print: (title: string, pages: Omit<PrintRecords, "type">) => Promise<unknown>;
  /** Change the filters from within a tab. */
  filter: (changes: Filters) => void;
  /** Fetch a tab afresh, and draw it. */
  look: (name?: Look["tab"], outcome?: Outcome) => Promise<unknown>;
}
