// The types that the tabs of the teacher's desk share.

import type { Ask, Asking } from "../core/types.js";
import type {
  DeskSession,
  DeskView,
  Filters,
  Look,
  PrintRecords,
  TakenLine,
} from "../generated.js";

export type DeskAsk = Asking<DeskSession["asks"]>;

/** The result of an action, which the tab shows once when it is drawn again. */
export interface Outcome {
  restored?: string;
  made?: boolean;
  taken?: TakenLine[];
}

/** What each tab is given. */
export interface Desk {
  screen: HTMLElement;
  /** `group` is the class that is chosen at the top. The rest last until another page is opened. */
  filters: Filters;
  /** Whether this page covers all classes and guests. */
  everyone: boolean;
  changePin: () => void;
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
