// What a page can tell of a homework link before Python has loaded. Only Python says if it is whole.

/** With one that is cut short too, so that it gets a sentence. */
export const hasLink = () => /^#ho/i.test(location.hash);

/** A colleague's set-up, as `classroom/set_ups/sharing.py` writes it. */
export const hasSetUpLink = () => /^#set/i.test(location.hash);

/** Its parts, as `classroom/homework/links.py` writes them. */
export function linkParts() {
  const [own] = location.hash.slice(1).split(/[?&#]|%3F|%26|%23/i);
  const [, , language, game, due, code] = own.split(/\/|%2F/i);
  return { language, game, due, code };
}
