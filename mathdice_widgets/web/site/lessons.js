// Shows a lesson on the static site. It replaces the home screen within the same page, so Python
// starts only once.

import { el, memory } from "../core/dom.js";
import { lockedTo } from "../station/lock.js";
import { fetchFile } from "./python.js";
import { slot } from "./slot.js";
import "./lessons.css";

/** @import { Files, Message, News, Reply } from "./types.js" */

/**
 * @param {HTMLElement} home
 * @param {Files} files
 * @param {Record<string, string>} words
 * @param {(slot: number, screen: number, message: Message) => void} send
 * @param {() => void} failed
 */
export function lessons(home, files, words, send, failed) {
  /** @type {{ lesson: string, id: string, page: HTMLElement, text: Promise<void> } | null} */
  let shown = null;
  /** @type {Map<number, ReturnType<typeof slot>>} */
  const slots = new Map();
  let visits = 0;

  function wanted() {
    const lesson = new URLSearchParams(location.search).get("lesson");
    return `lessons/${lesson}.html` in files ? lesson : null;
  }

  /**
   * @param {string} lesson
   * @param {HTMLElement} page
   */
  async function write(lesson, page) {
    const response = await fetchFile(files[`lessons/${lesson}.html`].url);
    page.insertAdjacentHTML("beforeend", await response.text());
    for (const gap of page.querySelectorAll(".needs-a-notebook"))
      gap.textContent = words.site_needs_notebook;
    for (const gap of page.querySelectorAll(".lesson-part"))
      gap.append(el("p.on-its-way", words.site_starting));
    page.focus({ preventScroll: true });
  }

  function follow() {
    // Back and Forward must not open a lesson over a locked station or a game in progress.
    if (wanted() && (lockedTo() || memory.get("playing")))
      history.replaceState(null, "", location.pathname);
    const [lesson, id] = [wanted(), `lesson-${++visits}`];
    if (lesson === (shown?.lesson ?? null)) return;
    for (const each of slots.values()) each.close();
    slots.clear();
    shown?.page.remove();
    shown = null;
    home.style.display = lesson ? "none" : "";
    if (lesson) {
      const wayHome = el("a.way-home", { href: location.pathname }, "← MathDice");
      const page = document.body.appendChild(el("main.lesson", { tabindex: -1 }, wayHome));
      shown = { lesson, id, page, text: write(lesson, page) };
      shown.text.catch(failed);
    }
    scrollTo(0, 0);
    send(0, 0, { id, request: { type: "ShowLesson", lesson } });
  }

  /**
   * @param {NonNullable<typeof shown>} lesson
   * @param {number} first
   */
  function fill({ page }, first) {
    page.querySelectorAll("div.lesson-part").forEach((gap, place) => {
      const ask = send.bind(null, first + place);
      slots.set(first + place, slot(/** @type {HTMLElement} */ (gap), files, ask));
    });
  }

  addEventListener("popstate", follow);
  document.addEventListener("click", (event) => {
    const target = /** @type {Element} */ (event.composedPath()[0]);
    const link = target.closest('a[href^="?lesson="], a.way-home');
    if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    history.pushState(null, "", link.getAttribute("href"));
    follow();
  });
  if (wanted() && !lockedTo()) memory.set("playing", null);

  return {
    follow,
    /**
     * @param {(News | null)[]} news
     * @param {Reply | null} [reply]
     */
    async hear(news, reply) {
      const lesson = shown;
      await lesson?.text;
      if (!lesson || lesson !== shown) return;
      if (reply?.id === lesson.id) {
        if (reply.refused) return failed();
        fill(lesson, Number(reply.first));
      }
      for (const [number, each] of slots) {
        if (news[number]) each.show(news[number]).catch(failed);
        if (reply) each.hear(reply, /** @type {DataView[] | undefined} */ (reply.buffers));
      }
    },
  };
}
