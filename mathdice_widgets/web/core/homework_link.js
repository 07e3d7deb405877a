// Reads a homework link or a shared set-up's link from the page's address, before Python has
// loaded. Only Python checks that the link is complete and valid.

/** Whether the address has a homework link. One that was cut short counts, to get its error. */
export const hasLink = () => /^#ho/i.test(location.hash);

/** Whether the address has a child's card, or a class's link for a changed plan. */
export const hasCardLink = () => /^#(today|plan)/i.test(location.hash);

/** Whether the address has a link to a set-up that a colleague has shared. */
export const hasSetUpLink = () => /^#set/i.test(location.hash);

const LONGEST_LINK = 16_000;

/** As much of the link as Python reads. */
export const linkFragment = () => location.hash.slice(0, LONGEST_LINK);

/** The parts of the homework link, in the order in which Python writes them. */
export function linkParts() {
  const [own] = location.hash.slice(1).split(/[?&#]|%3F|%26|%23/i);
  const [, , language, game, due, code] = own.split(/\/|%2F/i);
  return { language, game, due, code };
}
