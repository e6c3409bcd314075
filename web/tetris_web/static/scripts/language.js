// Choose the language, and put the page's own words into it.
// Call nothing newer than ES2015, for check.js.

import { siteData } from "./site.js";

export function language() {
  const { texts } = siteData();
  const wanted = navigator.languages.map((tag) => tag.split("-")[0].toLowerCase());
  return wanted.find((name) => name in texts) || "en";
}

/** @param {string} key */
export function text(key) {
  return siteData().texts[language()][key];
}

/** The page comes in English, with the key of each text marked on its element. */
export function translate() {
  const chosen = language();
  if (chosen === "en") return;
  const texts = siteData().texts[chosen];
  document.documentElement.lang = chosen;
  for (const marked of document.querySelectorAll("[data-text]")) {
    marked.textContent = texts[marked.getAttribute("data-text") || ""];
  }
  for (const marked of document.querySelectorAll("[data-label]")) {
    marked.setAttribute("aria-label", texts[marked.getAttribute("data-label") || ""]);
  }
}
