// The static site's page: it shows the home screen at once, and starts Python behind it.

import { keepsake } from "../core/dom.js";
import { keepStyled } from "../core/styles.js";
import { copies } from "./copies.js";
import { lessons } from "./lessons.js";
import { followLinks } from "./links.js";
import { notices } from "./notices.js";
import { offline } from "./offline.js";
import { PYTHONS_FILES } from "./python.js";
import { slot } from "./slot.js";

/** @import { Files, FirstScreen, FromEngine, Message, Reply, ToEngine } from "./types.js" */

/** @type {Files} */
const files = JSON.parse(document.getElementById("files")?.textContent ?? "");
for (const file of Object.values(files)) file.url = new URL(file.url, location.href).href;

/** @type {{ version: string, words: Record<string, Record<string, string>> }} */
const about = JSON.parse(document.getElementById("about")?.textContent ?? "");
/** What is stored goes under it, so that two sites on one host keep apart. */
const place = new URL(".", location.href).pathname;
document.body.dataset.site = place;
keepStyled(document.head);

/** A homework link's, the one that was chosen here, or else the browser's own. */
const language = [followLinks(), keepsake.get("site language"), ...navigator.languages, "en"]
  .map((name) => String(name).slice(0, 2))
  .filter((code) => `${code}.json` in files)[0];

/** Pyodide asks for Chrome 112. An older one may try, and is told why if it fails. */
const isBeforePyodide = /Chrome\/(10\d|11[01])\./.test(navigator.userAgent);

/** Screens send these by themselves, and can be used while they wait. */
const UNASKED = ["ReadLink", "WarmUp", "ReadTopic"];

/** @param {string} name */
async function fetched(name) {
  const response = await fetch(files[name].url);
  if (!response.ok) throw new Error(`${name} is missing`);
  return response;
}

let isSettled = () => true;

async function start() {
  const engineFiles = ["static/engine.js", ...PYTHONS_FILES].map((name) => files[name].url);
  const keeper = offline(about.version, () => isSettled(), engineFiles);
  /** @type {FirstScreen} */
  const first = await (await fetched(`${language}.json`)).json();
  const notice = notices(first.words);
  isSettled = notice.isSettled;
  const holder = document.body.appendChild(document.createElement("main"));
  const home = slot(holder, files, send.bind(null, 0));
  const lesson = lessons(holder, files, first.words, send, notice.failed);
  /** @type {Worker} */
  let engine;
  let ready = false;
  /** @param {ToEngine} message */
  const tell = (message) => engine.postMessage(message);
  const copy = copies(place, first.words, (message) => tell({ ask: [0, 0, message] }));
  /** @type {(reply: Reply, buffers?: DataView[]) => void} */
  const answer = (reply, buffers) => {
    home.hear(reply, buffers);
    copy.hear(reply);
    lesson.hear([], { ...reply, buffers });
  };
  /** @param {string} id */
  const refuse = (id) => answer({ id, refused: first.words.site_fault });

  /**
   * Files come from the host. All else is for Python, and waits for it.
   * @param {number} from The slot's number.
   * @param {number} screen
   * @param {Message} message
   */
  function send(from, screen, message) {
    const { id, request } = message;
    if (request.type === "FetchPart" && request.part === "tile") {
      queueMicrotask(() => answer({ ...first.tiles[request.game ?? ""], id }));
    } else if (request.type === "FetchPlotly") {
      fetched("plotly.js")
        .then((response) => response.arrayBuffer())
        .then((script) => answer({ id }, [new DataView(script)]))
        .catch(() => refuse(id));
    } else {
      if (!ready && !UNASKED.includes(request.type)) notice.awaited();
      started.then(() => tell({ ask: [from, screen, message] }));
    }
  }

  /** The home screen's language is the teacher's choice. A board's may be a child's. @param {string} code */
  async function speak(code) {
    if (code === document.documentElement.lang) return;
    document.documentElement.lang = code;
    keepsake.set("site language", code);
    Object.assign(first.words, (await (await fetched(`${code}.json`)).json()).words);
  }

  /** @param {MessageEvent<FromEngine>} heard */
  function hear({ data: { fetched, failed, news, reply, unsaved } }) {
    if (fetched !== undefined) return notice.fetched(fetched);
    if (failed) {
      console.error(failed);
      return isBeforePyodide ? globalThis.tellOld(document.body) : notice.failed();
    }
    if (reply?.faulty) return refuse(reply.id);
    ready = true;
    keeper.ready();
    notice.unsaved(unsaved ?? null);
    if (news?.[0]) {
      if (news[0].script === first.news[0].script) speak(news[0].kit?.language ?? language);
      home.show(news[0]).catch(notice.failed);
      copy.follow(news[0]);
    }
    if (reply) for (const listener of [home, copy]) listener.hear(reply);
    lesson.hear(news ?? [], reply);
  }

  document.documentElement.lang = language;
  // Python's files would share a slow line with the home screen's, so they wait for it.
  const started = home.show(first.news[0]).then(async () => {
    notice.fetched(0);
    await keeper.claimed;
    engine = new Worker(files["static/engine.js"].url, { type: "module" });
    engine.onmessage = hear;
    engine.onerror = notice.failed;
    tell({ start: { files, language, place } });
    const catchUp = () => document.hidden || tell({ catchUp: true });
    for (const kind of ["focus", "visibilitychange"]) addEventListener(kind, catchUp);
  });
  started.catch(notice.failed);
  lesson.follow();
}

start().catch(() => notices(about.words[language]).failed());
