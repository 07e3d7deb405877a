// A slot is a place on the static site's page that shows one screen at a time. It gives each screen
// an imitation of a widget's model, so that the same scripts run here as in a notebook.

/** @import { Files, Message, News, Reply } from "./types.js" */

/**
 * Decode bytes that Python sent inside its JSON, such as a file to save.
 * @param {string} text
 */
export function fromBase64(text) {
  const signs = atob(text);
  return new DataView(new Uint8Array(signs.length).map((_, at) => signs.charCodeAt(at)).buffer);
}

/**
 * @param {HTMLElement} holder
 * @param {Files} files
 * @param {(screen: number, message: Message) => void} send
 */
export function slot(holder, files, send) {
  /** @type {{ screen: number, values: Record<string, unknown>, events: Map<string, Function> }} */
  let shown = { screen: 0, values: {}, events: new Map() };
  /** @type {Map<string, typeof shown>} The screen that sent each request, even if now closed. */
  const asking = new Map();
  let stop = () => {};

  /** @param {News} news */
  async function open({ screen, script, kit, view }) {
    const own = { screen, values: { _kit: kit, _view: view }, events: new Map() };
    shown = own;
    const { default: widget } = await import(files[/** @type {string} */ (script)].url);
    if (shown !== own) return;
    const model = {
      patient: true,
      get: (/** @type {"_kit" | "_view"} */ name) => own.values[name],
      on: own.events.set.bind(own.events),
      off: (/** @type {string} */ event) => event !== "msg:custom" && own.events.delete(event),
      send(/** @type {Message} */ message) {
        asking.set(message.id, own);
        send(screen, message);
      },
    };
    stop();
    holder.replaceChildren();
    stop = widget.render({ model, el: holder });
  }

  return {
    close() {
      shown = { ...shown };
      stop();
    },
    /** @param {News} news */
    async show(news) {
      if (news.screen !== shown.screen) return open(news);
      // Drawing it again would take a button from under a finger.
      if (JSON.stringify(news.view) === JSON.stringify(shown.values._view)) return;
      shown.values._view = news.view;
      shown.events.get("change:_view")?.();
    },
    /**
     * @param {Reply} reply
     * @param {DataView[]} [buffers]
     */
    hear(reply, buffers) {
      const packed = /** @type {string[]} */ (reply.buffers ?? []);
      asking.get(reply.id)?.events.get("msg:custom")?.(reply, buffers ?? packed.map(fromBase64));
      asking.delete(reply.id);
    },
  };
}
