// Carries a shared class's letters between Python and the relay, for as long as the desk is open.
// Python decides what to post, and what to make of each letter that comes.

import { loadRelay } from "../core/relay.js";

/** @import { Answer, DeskAsk, InStep } from "./types.js" */
/** @import { RelayKit } from "../core/types.js" */
/** @import { ShareView } from "../generated.js" */

const LOOK_MS = 60_000;
/** A broker may lose a letter without a sign, so all that waits is posted again this often. */
const REPOST_MS = 300_000;
/** Letters come in bursts, and one round can take them all. */
const SETTLE_MS = 300;
const MOST_HELD = 40;
const SECONDS = 180;

/**
 * @param {DeskAsk} ask
 * @param {(added: boolean, doubts?: string | null) => void} onNews
 * @returns {InStep}
 */
export function keepInStep(ask, onNews) {
  /**
   * For each share, the letters that aren't taken in yet, by their senders.
   * @type {Map<string, { letters: Map<string, string>, stop: () => void, answer?: Answer }>}
   */
  const boxes = new Map();
  /** @type {Record<string, string>} */
  let posted = {};
  /** @type {RelayKit | null} */
  let relay = null;
  let [isStopped, isBusy, isDue, timer, postedSince] = [false, false, false, 0, Date.now()];
  let unwatch = () => {};

  /** @type {InStep} */
  const inStep = {
    shares: [],
    held: new Map(),
    isCutOff: false,
    step() {
      isDue = true;
      if (!isBusy) wait(SETTLE_MS);
    },
    answer(desk, answer) {
      Object.assign(boxes.get(desk) ?? {}, { answer });
      inStep.held.delete(desk);
      onNews(false);
      inStep.step();
    },
    stop() {
      isStopped = true;
      clearTimeout(timer);
      unwatch();
      for (const box of boxes.values()) box.stop();
    },
  };

  /** @param {number} ms */
  function wait(ms) {
    clearTimeout(timer);
    if (!isStopped) timer = setTimeout(round, ms);
  }

  function postAfresh() {
    [posted, postedSince] = [{}, Date.now()];
    inStep.step();
  }

  async function round() {
    if (Date.now() - postedSince > REPOST_MS) postAfresh();
    clearTimeout(timer);
    [isBusy, isDue] = [true, false];
    try {
      for (const desk of boxes.keys()) await takeIn(desk);
      const reply = await ask({ type: "KeepInStep", posted }, SECONDS);
      const { shares } = reply;
      // What the site couldn't store must not be acknowledged.
      if (!shares || isStopped || "unsaved" in reply) return;
      inStep.shares = shares;
      if (shares.length && !relay) await connect();
      if (isStopped) return;
      listen(shares);
      onNews(false);
      for (const share of shares) await post(share);
    } finally {
      isBusy = false;
      wait(isDue ? SETTLE_MS : LOOK_MS);
    }
  }

  async function connect() {
    relay = await loadRelay(/** @type {Parameters<typeof loadRelay>[0]} */ (ask));
    inStep.isCutOff = !relay;
    if (!relay || isStopped) return;
    unwatch = relay.broker.onState((isConnected) => {
      inStep.isCutOff = !isConnected;
      onNews(false);
      if (isConnected) postAfresh();
    });
  }

  /** @param {ShareView[]} shares */
  function listen(shares) {
    const going = shares.filter((share) => !share.is_over);
    for (const [desk, box] of boxes) {
      if (going.some((share) => share.desk === desk)) continue;
      box.stop();
      boxes.delete(desk);
      inStep.held.delete(desk);
    }
    for (const { desk, secret, collects_from } of going) {
      if (!relay || boxes.has(desk)) continue;
      const letters = new Map();
      const stop = relay.collect(relay.broker, secret, collects_from, (text, sender) => {
        letters.delete(sender);
        if (text && typeof text === "string" && letters.size < MOST_HELD) letters.set(sender, text);
        inStep.step();
      });
      boxes.set(desk, { letters, stop });
    }
  }

  /**
   * A letter that is refused, or that needs an answer, is kept and given again in the next round.
   * @param {string} desk
   */
  async function takeIn(desk) {
    const box = boxes.get(desk);
    if (!box) return;
    const { answer } = box;
    box.answer = undefined;
    let [held, added, doubts] = [{}, false, ""];
    for (const [sender, text] of [...box.letters]) {
      if (isStopped) return;
      const reply = await ask({ type: "TakeLetter", desk, text, ...answer }, SECONDS);
      if (reply.refused !== undefined) held = { problem: reply.refused, ...held };
      else if (reply.question) held = { ...held, question: reply.question, about: reply.about };
      else if (box.letters.get(sender) === text) box.letters.delete(sender);
      added ||= Boolean(reply.added);
      doubts ||= reply.doubts ?? "";
    }
    if (!box.answer) inStep.held.set(desk, held);
    if (added) onNews(true, doubts);
  }

  /** @param {ShareView} share */
  async function post({ secret, posts_to, letters }) {
    const since = posted;
    try {
      for (const { sender, key, text } of relay ? letters : []) {
        await relay?.post(relay.broker, secret, posts_to, sender, text);
        since[sender] = key;
        [isDue, inStep.isCutOff] = [true, false];
      }
    } catch {
      inStep.isCutOff = true;
      onNews(false);
    }
  }

  inStep.step();
  return inStep;
}
