// The Plan tab's section for home: children's cards, and what goes to and fro with them.

import { icon } from "../core/art.js";
import { buttonRow } from "../core/buttons.js";
import { button, el, onSite, problemLine, setText, textInput } from "../core/dom.js";
import { copyFrom } from "../core/files.js";
import { field, note, panel, tableOf } from "../core/forms.js";
import { confirmInSheet, openSheet } from "../core/overlays.js";
import { openPrintable } from "../core/printing.js";
import { dayInWords, kit, say } from "../core/words.js";
import { intakePanel } from "./homework.js";
import { childLink } from "./parts.js";

/** @import { Desk, Outcome } from "./types.js" */
/** @import { AtHome, MakeForHome, PlanTab, Tab } from "../generated.js" */
/** @typedef {Pick<Tab, "group" | "site">} Chosen */

/**
 * Ask Python for cards or a link, and first the teacher for the site's address if none is known.
 * @param {Desk} desk
 * @param {Chosen} tab
 * @param {Pick<MakeForHome, "what" | "child">} wanted
 * @param {(text: string, notes?: string[]) => void} show
 */
async function make(desk, tab, wanted, show) {
  // Cards must lead to the site that has the desk's relay.
  const [site, by_relay] = [kit.relay?.site ?? tab.site, Boolean(kit.relay)];
  if (site) {
    const request = { group: tab.group, site, by_relay, ...wanted };
    const { text, notes } = await desk.tell({ type: "MakeForHome", ...request });
    return text && show(text, notes);
  }
  askForSite(desk, tab, wanted, show);
}

/** @type {(...given: Parameters<typeof make>) => void} */
function askForSite(desk, tab, wanted, show) {
  const problem = problemLine();
  /** @param {string} site */
  async function use(site) {
    const reply = await desk.ask({ type: "MakeForHome", group: tab.group, site, ...wanted });
    if (reply.refused !== undefined) return setText(problem, reply.refused);
    tab.site = site;
    close();
    show(reply.text, reply.notes);
  }
  const submit = () => (address.value.trim() ? use(address.value) : address.focus());
  const address = textInput(
    tab.site,
    { inputmode: "url", maxlength: 500, "data-first": "" },
    submit,
  );
  const close = openSheet(desk.screen, say("cards_and_home"), [
    el("p", say("needs_site")),
    field(say("site_address"), address),
    problem,
    buttonRow(
      button(".plain", () => close(), say("close")),
      wanted.what === "cards" && button(".plain", () => use(""), say("only_codes")),
      button(".go", submit, say(wanted.what === "cards" ? "print_cards" : "make_link")),
    ),
  ]);
}

/** @type {(desk: Desk) => (html: string) => void} */
const asPages = (desk) => (html) => openPrintable(desk.screen, say("cards_title"), html);

/** @type {(desk: Desk, tab: Chosen, child?: string) => unknown} */
export const printCards = (desk, tab, child) =>
  make(desk, tab, { what: "cards", child }, asPages(desk));

/** @type {(desk: Desk, title: string, about: string, print?: () => unknown, replace?: () => unknown) => (link: string, notes?: string[]) => void} */
const asLink = (desk, title, about, print, replace) => (link, notes) => {
  const box = textInput(link, { readonly: "", "aria-label": say("link") });
  const status = el("p", { role: "status" });
  const copy = async () => setText(status, await copyFrom(box));
  const close = openSheet(desk.screen, title, [
    el("p", about),
    notes?.map((one) => note(one)),
    box,
    status,
    replace &&
      el(
        "div",
        button(".plain", () => [close(), replace()], say("replace_card")),
      ),
    buttonRow(
      button(".plain", () => close(), say("close")),
      print && button(".plain", print, icon("print"), say("print")),
      button(".go", copy, { "data-first": "" }, icon("copy"), say("copy_link")),
    ),
  ]);
};

/** @type {(desk: Desk, tab: Chosen, child: AtHome) => HTMLElement} */
export function cardButton(desk, tab, { id, name }) {
  async function action() {
    const { refused } = await desk.tell({ type: "ReplaceCard", child: id });
    if (refused === undefined) ownCard();
  }
  const replace = () =>
    confirmInSheet(desk.screen, {
      title: say("replace_card_sure", { name }),
      consequence: say("replace_card_means"),
      yes: say("replace_card_yes"),
      action,
    });
  const show = asLink(desk, name, say("card_link_note"), () => printCards(desk, tab, id), replace);
  const ownCard = () => make(desk, tab, { what: "card_link", child: id }, show);
  return button(
    ".plain",
    ownCard,
    { "aria-label": `${say("one_card")}: ${name}` },
    say("one_card"),
  );
}

/**
 * @param {Desk} desk
 * @param {PlanTab} tab
 * @param {Outcome} outcome
 */
export function homeSection(desk, tab, { taken }) {
  const [{ at_home }, post] = [tab, desk.postStatus()];
  if (!at_home.length) return null;
  const classLink = () =>
    make(
      desk,
      tab,
      { what: "class_link" },
      asLink(desk, say("class_link"), say("class_link_note")),
    );
  /** @param {AtHome} child */
  function row(child) {
    const { id, name, days, last, missing } = child;
    return [
      childLink(desk, id, name),
      days,
      [
        last && dayInWords(last),
        missing > 0 && note(say(post ? "games_to_come" : "games_missing")),
      ],
      cardButton(desk, tab, child),
    ];
  }
  const count = at_home.filter(({ days }) => days > 0).length;
  const head = ["child", "days_at_home", "last_at_home", "one_card"].map((word) => say(word));
  const practised = say("practised_at_home", { count, total: at_home.length });
  const otherSite = () => askForSite(desk, tab, { what: "cards" }, asPages(desk));
  const intake = intakePanel(desk, "plan", taken);
  if (taken) requestAnimationFrame(() => intake.scrollIntoView({ block: "nearest" }));
  return el(
    post ? "div.stack" : "div.panels",
    panel(
      ".cards-and-home",
      say("cards_and_home"),
      note(say("cards_note")),
      post,
      post && tab.stays_at_school.map((one) => note(one)),
      el(
        "div.row.wrap.doors",
        button(".go", () => printCards(desk, tab), icon("print"), say("print_cards")),
        !post && button(".plain", classLink, icon("send"), say("class_link")),
        tab.site &&
          !onSite() &&
          !post &&
          button(".plain", otherSite, icon("globe"), say("change_site")),
      ),
      el(
        "details",
        { open: taken || post ? "" : null },
        el("summary", practised),
        tableOf(practised, head, at_home.map(row)),
      ),
    ),
    post
      ? el("details", { open: taken ? "" : null }, el("summary", say("sent_by_hand")), intake)
      : intake,
  );
}
