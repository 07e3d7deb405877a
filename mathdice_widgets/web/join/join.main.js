// The pupils' page of a static site. It is the usual page, with a relay for its carrier.

import { carrier } from "../pupil/carrier.js";
import { startPupilsPage } from "../pupil/page.js";
import { readLink } from "./link.js";
import { relayed } from "./relayed.js";
import "./join.css";

const built = globalThis.mathdiceJoin;
const link = readLink(location.hash);
const language =
  [
    new URLSearchParams(location.search).get("language"),
    link.language,
    ...navigator.languages.map((tag) => tag.slice(0, 2)),
  ].find((code) => code && Object.hasOwn(built.kits, code)) ?? "en";

document.documentElement.lang = language;
// One host may serve several sites, so what is stored is named after the page's path.
document.body.dataset.site = location.pathname.replace(/index\.html$/, "");
// A second link, opened in this tab, differs only after its #.
addEventListener("hashchange", () => location.reload());
if (isSecureContext) {
  Object.assign(carrier, relayed(built, link));
  startPupilsPage(built.kits[language]);
} else if (location.protocol === "http:") {
  // A typed address may open without https, and a browser then offers no cryptography.
  location.replace(location.href.replace("http:", "https:"));
}
