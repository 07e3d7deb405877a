// A child's album: their animal, their picture and their badges.

import type { Asking } from "../core/types.js";
import type { AlbumOwner, HomeSession } from "../generated.js";

type Asks<Name extends keyof HomeSession["asks"]> = Asking<Pick<HomeSession["asks"], Name>>;
export type AlbumAsk = Asks<"OpenAlbum" | "ChooseAnimal">;
export type FetchingAsk = Asks<"FetchAlbums">;
export type ClassAsk = Asks<"OpenAlbum" | "ChooseAnimal" | "ListAlbums">;

export interface Ending {
  node: HTMLElement;
  stop: () => void;
}

/** What albums.js gives. */
export interface Albums {
  /** One child's album, or first the names to choose among. It returns what closes it. */
  open: (
    screen: HTMLElement,
    ask: AlbumAsk,
    owners: AlbumOwner[],
    onClose?: () => unknown,
  ) => () => void;
  openClasses: (screen: HTMLElement, ask: ClassAsk, groups: string[], first: string) => void;
  atTheEnd: (screen: HTMLElement, ask: AlbumAsk, owners: AlbumOwner[]) => Ending;
}

/** Draws a thing, 100 across, standing on the bottom edge. */
export type Sprite = (colour: string) => string;

export interface Scene {
  /** The words for its name, and for its things. */
  title: string;
  things: string;
  /** By day, in the evening and at night. */
  skies: [string, string][];
  ground: string;
  /** One for each row of `PLACES`, in picture.js. */
  sprites: Sprite[];
}
