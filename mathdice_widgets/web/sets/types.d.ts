import type { Asking } from "../core/types.js";
import type { HomeSession, OpenedSet } from "../generated.js";

type SetTags =
  | "ListSets"
  | "ReadSet"
  | "FetchSetEditor"
  | "OpenSet"
  | "CheckSet"
  | "MoreLikeThese"
  | "ReadSetFile"
  | "SaveSet"
  | "DeleteSet"
  | "PrintSet"
  | "ShareSet";
type SetsAsk = Asking<Pick<HomeSession["asks"], SetTags>>;
/** Asks for the PIN if it is needed, and resolves with whether to go ahead. */
type Unlock = () => Promise<boolean | null>;

/** What a topic picker needs to offer a teacher's own sets. */
export type OwnSets = { screen: HTMLElement; ask: SetsAsk; unlock?: Unlock };

export type SetEditor = (
  screen: HTMLElement,
  ask: SetsAsk,
  given: {
    topic: string | null;
    opened: OpenedSet;
    unlock: Unlock;
    /** With the topic of the set that was saved, or null if it was deleted. */
    onDone: (saved: string | null) => void;
  },
) => void;
