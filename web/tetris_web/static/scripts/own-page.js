// The script of a page built with --page. Its poster, progress and errors are on a cover, in a
// shadow root, so that the author's styles and ours never meet.

import { canRun, whenWanted } from "./gate.js";
import { text } from "./language.js";
import { launch } from "./launch.js";
import { keepOffline, watchForReleases } from "./offline.js";
import { show } from "./screen.js";
import { element, siteData, stage } from "./site.js";

const site = siteData();

function putUpCover() {
  const cover = document.body.appendChild(document.createElement("fourfold-cover"));
  const root = cover.attachShadow({ mode: "open" });
  root.innerHTML = site.own.cover;
  for (const marked of root.querySelectorAll("[data-text]")) {
    marked.textContent = text(marked.getAttribute("data-text") || "");
  }
  cover.toggleAttribute("data-framed", window.parent !== window);
  element("name").textContent = document.title;
  element("close").onclick = () => show("running");
}

async function load() {
  if (!site.own.hasOwnWorker) watchForReleases(site);
  const values = [JSON.stringify(site.sounds), showMistake];
  const copies = await launch(Object.values(site.downloads), async () => ({ values, copies: [] }));
  if (!copies) return;
  if (stage().dataset.screen === "loading") show("running");
  if (!site.own.hasOwnWorker) keepOffline(copies);
  if (window.parent !== window) askForAClickWhenAway();
}

/** Say how to go on whenever the post has the keys. */
function askForAClickWhenAway() {
  const follow = () => stage().toggleAttribute("data-away", !document.hasFocus());
  for (const kind of ["blur", "focus"]) window.addEventListener(kind, follow);
  follow();
}

/** Show an error in the author's code. The first stays up, since others may only follow from it.
 * @param {string} summary @param {string} traceback */
function showMistake(summary, traceback) {
  console.error(traceback);
  if (stage().dataset.screen === "mistake") return;
  show("mistake");
  element("summary").textContent = summary;
  element("traceback").textContent = traceback;
}

putUpCover();
if (canRun()) whenWanted(load);
