// What every screen is made of. The types of views and requests are in ../generated.d.ts.

import type { CommonAsks, FirstCards, Kit, SuggestTopics } from "../generated.js";
import type { ICONS } from "./art.js";

export type IconName = keyof typeof ICONS;
export type Gaps = Record<string, string | number | null>;

/** What can go inside an element. False, null, undefined and "" draw nothing, but 0 is drawn. */
export type Child = Node | string | number | false | null | undefined | Child[];
export type Attributes = Record<string, string | number | boolean | null | undefined>;
export type ElementOf<Spec extends string> = Spec extends `${infer Tag}.${string}`
  ? ElementOf<Tag>
  : Spec extends keyof HTMLElementTagNameMap
    ? HTMLElementTagNameMap[Spec]
    : HTMLElement;

/** Text that tsc knows isn't empty, so that `if (reply.refused)` tells a refusal from a reply. */
export type Sentence = `${string} ${string}`;
export type Refusal = { refused: Sentence; unsent?: true };
export type Reply<Given> = Given extends unknown
  ? (Given & { refused?: undefined; unsent?: undefined }) | (Refusal & Without<Given>)
  : never;
type Without<Given> = { [Field in keyof Given]?: undefined };

type Exchanges<Asks> = { [Tag in keyof Asks]: { request: object; reply: object } };

/** Send one of `Asks`, and wait for its own kind of reply. */
export type Asking<Asks extends Exchanges<Asks>> = <Tag extends keyof Asks>(
  request: { type: Tag } & Asks[Tag]["request"],
  seconds?: number,
) => Promise<Reply<Asks[Tag]["reply"]>>;
export type CommonAsk = Asking<CommonAsks>;
/** What a screen that has the topic picker can ask. */
export type PickerAsk = CommonAsk &
  Asking<{ SuggestTopics: { request: SuggestTopics; reply: FirstCards } }>;

type Session = { view: unknown; asks: object };
export type Ask<Of extends Session> =
  Of["asks"] extends Exchanges<Of["asks"]> ? CommonAsk & Asking<Of["asks"]> : never;

export interface Drawn<View> {
  update: (view: View) => unknown;
  stop?: () => unknown;
}

/** What draws one of Python's sessions. */
export type ScreenFor<Of extends Session> = (root: HTMLElement, ask: Ask<Of>) => Drawn<Of["view"]>;

/** A part of a screen. It has `update` if it changes with the view. */
export interface Piece<View, Content = Child> {
  node: Content;
  update?: (view: View) => unknown;
  stop?: () => unknown;
}

export interface Control<View> {
  node: HTMLElement;
  update: (view: View) => unknown;
}

/** The default export of one of a game's parts. */
export type GamePart<Content> = (kit: Kit) => Content;

export interface Entry {
  node: HTMLElement;
  key(spec: string, action: () => unknown, ...parts: (Child | Attributes)[]): HTMLButtonElement;
  actions(): HTMLButtonElement[];
  /** Change what a screen reader calls the box. */
  name(text: string): void;
  text(): string;
  focus(): void;
  type(text: string): void;
  rubOut(): void;
  set(text: string, pointAt?: [number, number] | null): void;
  take(): string;
}

/** Values stored as JSON. The caller gives the type that it expects, which isn't checked. */
export interface BrowserStorage {
  get<Kept>(name: string): Kept | null;
  set(name: string, value: unknown): void;
}

/** As much of plotly.js, and of its figures, as the charts use. */
export interface Figure {
  data: unknown;
  layout: { font?: object; margin?: object; title?: object; meta: { lines: number } };
}
export interface Plotly {
  react(node: HTMLElement, data: unknown, layout: object, config: object): void;
  toImage(figure: object, how: object): Promise<string>;
  purge(node: HTMLElement): void;
}

/** As much of anywidget's model as the widgets use. */
export interface Model<View> {
  patient?: boolean;
  get(name: "_css"): string;
  get(name: "_kit"): Kit;
  get(name: "_view"): View;
  send(message: object): void;
  on(event: string, listener: (...heard: never[]) => unknown): void;
  off(event: string, listener: (...heard: never[]) => unknown): void;
}

type RelayParts = typeof import("../relay/relay.main.js").default;
export type RelayKit = RelayParts & { broker: ReturnType<RelayParts["openBroker"]> };

/** What a page keeps for one Python that has a relay. */
export interface Host {
  /** One for each screen that is showing, the newest last. */
  asks: ((request: object, seconds?: number) => Promise<object>)[];
  /** One for each request on its way. They are told of each screen that closes. */
  giveUps: Set<(gone: unknown) => unknown>;
  listeners: Set<() => void>;
  bridge?: ReturnType<RelayParts["openBridge"]>;
}

// Each bundle has its own copy of a module, so what a whole page shares is global.
declare global {
  var mathdiceKit: Kit;
  var mathdiceStyles: { sheets: Map<string, string>; places: Set<ParentNode> };
  var mathdiceLastTaps: { node: HTMLElement; event: MouseEvent; atWork: boolean }[] | undefined;
  var mathdiceUnlocked: boolean | undefined;
  var mathdiceAudio: AudioContext | undefined;
  var mathdicePlotly: Promise<Plotly | null> | null | undefined;
  var mathdiceRelays: Map<string, RelayKit> | undefined;
  var mathdiceHosts: Map<string, Host> | undefined;
  var mathdiceSeen: Set<string> | undefined;
  var mathdiceLanded: boolean | undefined;
  var mathdiceLanguageAsked: boolean | undefined;
}

/** What is asked before something that can't be undone. */
export interface Question {
  title: string;
  consequence: string;
  yes: string;
  action: () => unknown;
}

/** How a player's animal or robot looks. With null it is at rest. */
export type Mood = "think" | "cheer" | "sorry" | null;
