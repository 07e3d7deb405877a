// While a game is being played, keep the screen from dimming, and keep the server from shutting the
// notebook's kernel down as idle.

const BEAT_MS = 60_000;
/** After this long with no touch and no new turn, assume that the class has left. */
const LEFT_AFTER_MS = 60 * 60_000;

/**
 * Holds a wake lock, and calls `beat` once a minute to send the kernel a message. Binder stops a
 * kernel that gets no message for ten minutes, and a class can discuss one screen for that long.
 * @param {HTMLElement} root
 * @param {() => unknown} beat
 */
export function stayingAwake(root, beat) {
  /** @type {Promise<WakeLockSentinel | null> | undefined} */
  let lock;
  let [playing, turn, usedAt] = [false, "", Date.now()];
  const isWanted = () => playing && Date.now() - usedAt < LEFT_AFTER_MS;

  function follow() {
    if (isWanted() && !document.hidden) {
      // A page on plain HTTP has no wake lock, and a tablet that is saving power refuses one.
      lock ??= navigator.wakeLock?.request("screen").catch(() => null);
    } else {
      lock?.then((held) => held?.release());
      lock = undefined;
    }
  }
  async function onUse() {
    usedAt = Date.now();
    // Safari may grant at a tap what it refused before.
    const asked = lock;
    if ((await asked)?.released !== false && lock === asked) lock = undefined;
    follow();
  }

  const listening = new AbortController();
  const { signal } = listening;
  document.addEventListener("visibilitychange", follow, { signal });
  for (const kind of ["pointerup", "keydown"])
    root.addEventListener(kind, onUse, { signal, capture: true });
  const beating = setInterval(() => {
    follow();
    if (isWanted()) beat();
  }, BEAT_MS);

  return {
    /** @type {(isPlaying: boolean, nowAt: string) => void} */
    update(isPlaying, nowAt) {
      if (nowAt !== turn) usedAt = Date.now();
      [playing, turn] = [isPlaying, nowAt];
      follow();
    },
    stop() {
      listening.abort();
      clearInterval(beating);
      playing = false;
      follow();
    },
  };
}
