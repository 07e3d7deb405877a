// The types of the messages between the static site's page, its Python worker and its service
// worker.

import type { Kit, Relay } from "../generated.js";

declare global {
  /** From `web/old_browsers.py`. */
  function tellOld(holder: HTMLElement): void;
  /** Only Chrome and Edge have it. */
  var showSaveFilePicker: ((how: { suggestedName: string }) => Promise<ChosenFile>) | undefined;
}

export interface ChosenFile extends FileSystemFileHandle {
  queryPermission(how: { mode: "readwrite" }): Promise<PermissionState>;
  requestPermission(how: { mode: "readwrite" }): Promise<PermissionState>;
}

/** The site's files by name, as `site/building.py` lists them. */
export type Files = Record<string, { url: string; bytes: number }>;

/** What `site/carrier.py` says of one slot. A new screen has `script` and `kit`. */
export interface News {
  screen: number;
  view: unknown;
  script?: string;
  kit?: Kit;
}

export interface Message {
  id: string;
  request: {
    type: string;
    game?: string;
    part?: string;
    lesson?: string | null;
    quietly?: boolean;
    preset?: string;
    devices?: boolean;
    options?: Record<string, unknown>;
  };
}

export type Reply = { id: string } & Record<string, unknown>;

/** Why what is played isn't being kept. */
export type Unsaved = "site_blocked" | "site_full" | "site_apart" | "site_newer" | "site_damaged";

export interface Start {
  files: Files;
  language: string;
  place: string;
  relay?: Relay | null;
}

export type ToEngine =
  { start: Start } | { catchUp: true } | { ask: [slot: number, screen: number, message: Message] };

export interface FromEngine {
  /** The share of its files that the engine has, from 0 to 1. */
  fetched?: number;
  failed?: string;
  news?: (News | null)[];
  reply?: Reply | null;
  unsaved?: Unsaved | null;
}

/** Each game's opening screen, with a view for each of its presets. */
export type Practices = Record<
  string,
  { script: string; kit: Kit; views: Record<string, unknown> }
>;

/** What the page can show before there is an engine. */
export interface FirstScreen {
  news: News[];
  tiles: Record<string, Reply>;
  words: Record<string, string>;
}

/** As much of Emscripten's file system as is used. */
export interface FileSystem {
  mkdirTree(path: string): void;
  writeFile(path: string, bytes: Uint8Array, options?: { canOwn: boolean }): void;
  open(path: string, flags: string): Stream;
  close(stream: Stream): void;
  stat(path: string): { size: number };
  truncate(path: string, size: number): void;
  read(stream: Stream, into: Uint8Array, start: number, length: number, at: number): number;
  write(
    stream: Stream,
    from: Uint8Array,
    start: number,
    length: number,
    at?: number,
    canOwn?: boolean,
  ): number;
}

export interface Stream {
  path: string;
  position: number;
}

/** `inUse` has the addresses that a reload would need, and `ready` has the page's version. */
export type ToServiceWorker = { inUse: string[] } | { ready: string } | { takeOver: true };

interface Lasting {
  waitUntil(work: Promise<unknown>): void;
}

/** As much of a service worker's scope as is used. `site/building.py` adds `site`. */
export interface WorkerScope {
  site: { version: string; files: string[] };
  registration: ServiceWorkerRegistration;
  clients: { claim(): Promise<void>; matchAll(which: object): Promise<{ url: string }[]> };
  skipWaiting(): Promise<void>;
  oninstall(event: Lasting): void;
  onactivate(event: Lasting): void;
  onfetch(
    event: Lasting & { request: Request; respondWith(answer: Promise<Response>): void },
  ): void;
  onmessage(event: Lasting & { data: ToServiceWorker }): void;
}
