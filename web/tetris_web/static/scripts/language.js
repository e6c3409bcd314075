// Choose the language, and put the page's own words into it.
// Call nothing newer than ES2015, for check.js.

import { siteData } from "./site.js";

const codes = () => siteData().texts["language.code"];

export function language() {
  const wanted = navigator.languages.map((tag) => tag.split("-")[0].toLowerCase());
  return wanted.find((name) => codes().indexOf(name) >= 0) || "en";
}

/** @param {string} key */
export function text(key) {
  return (siteData().texts[key] || [])[codes().indexOf(language())];
}

/** The page comes in English, with the key of each text marked on its element. */
export function translate() {
  const chosen = language();
  if (chosen === "en") return;
  const [{ texts }, place] = [siteData(), codes().indexOf(chosen)];
  document.documentElement.lang = chosen;
  for (const marked of document.querySelectorAll("[data-text]")) {
    marked.textContent = texts[marked.getAttribute("data-text") || ""][place];
  }
  for (const marked of document.querySelectorAll("[data-label]")) {
    marked.setAttribute("aria-label", texts[marked.getAttribute("data-label") || ""][place]);
  }
}
