// Download Python and the game, and hand the page over to Python.
// Whatever goes wrong before then, or kills Python later, ends on the error screen.

import { Downloads } from "./downloads.js";
import { onFatalError } from "./fatal.js";
import { language } from "./language.js";
import { keepCompiledWasm, keepOffline, watchForReleases } from "./offline.js";
import { startPython } from "./python.js";
import { unpacked } from "./responses.js";
import { blame, fail, LoadError, show, suspects } from "./screen.js";
import { offerShortcuts } from "./shortcuts.js";
import { element, siteData } from "./site.js";

const CODE_PATH = "/lib/fourfold.zip";

async function load() {
  show("loading");
  const site = siteData();
  watchForReleases(site);
  keepCompiledWasm(site);
  const ownLanguage = site.languages[language()];
  const files = [...Object.values(site.downloads), ownLanguage];
  const downloads = new Downloads(files);
  let dead = false;
  try {
    // In the order of need, so that each file arrives while the processor works on the last.
    const wasm = downloads.fetch(site.downloads.wasm);
    const library = downloads.fetchAfter(site.downloads.library, wasm);
    const code = downloads.fetchAfter(site.downloads.code, library);
    const texts = downloads.fetchAfter(ownLanguage, library);
    const style = downloads.fetchAfter(site.downloads.style, library);
    const { editor } = site.downloads;
    const [libraryZip, codeZip] = [library, code].map(({ whole }) =>
      whole.then((copy) => unpacked(copy.clone())),
    );
    const [pyodide, archive, , tools, ...copies] = await Promise.all([
      startPython(site, downloads, { wasm, library: libraryZip }),
      codeZip,
      libraryZip,
      Promise.all(editor ? [downloads.import(editor, "createEditor")] : []),
      wasm.whole,
      library.whole,
      code.whole,
      texts.whole,
      style.whole,
    ]);
    const table = await (await texts.response).text();
    const sheet = await new CSSStyleSheet().replace(await (await style.response).text());
    // The builder has put the markup into each language, and escaped its words.
    const markup = JSON.parse(table);
    document.body.insertAdjacentHTML("beforeend", markup["templates.html"]);
    document
      .querySelector("[data-takes-screens]")
      ?.insertAdjacentHTML("beforeend", markup["screens.html"]);
    document.adoptedStyleSheets = [sheet];
    show("loading");
    onFatalError(pyodide, (error) => {
      dead = true;
      showFatal(error);
    });
    offerShortcuts();
    pyodide.pyimport("js"); // now, or Python would search our archive for it
    pyodide.FS.writeFile(CODE_PATH, archive);
    pyodide.pyimport("sys").path.append(CODE_PATH);
    // What the start makes lasts as long as the page, so the collector need never look at it.
    const gc = pyodide.pyimport("gc");
    gc.disable();
    pyodide.pyimport(site.main).start(table, ...tools);
    gc.freeze();
    gc.enable();
    keepOffline(copies);
  } catch (error) {
    if (dead) return;
    // With no file to blame, any of them may be bad.
    if (suspects.size === 0) for (const file of files) suspects.add(file.url);
    fail(error instanceof LoadError ? error : new LoadError("crashed", "", error));
  } finally {
    downloads.stopWatching();
  }
}

/** @param {unknown} error */
function showFatal(error) {
  // A modal dialog would keep the button from being pressed.
  for (const dialog of document.querySelectorAll("dialog")) dialog.remove();
  for (const music of document.querySelectorAll("audio")) music.pause();
  fail(new LoadError("fatal", "", error));
  element("retry").focus();
}

// check.js decides when to load. Each of the two scripts reports the other's absence.
Object.assign(window, { loadFourfold: load });
window.addEventListener("load", () => {
  if (!("fourfold" in window)) blame("check");
});
