// The script of offline.html, which the service worker shows in place of a page that it lacks.

import { text, translate } from "./language.js";
import { element } from "./site.js";

translate();
const isLab = /\/lab(\.html)?$/.test(location.pathname);
element("reason").textContent = text(isLab ? "offline.lab" : "offline.page");
element("back").onclick = () => location.assign("./");
element("retry").onclick = window.ononline = () => location.reload();
Object.assign(window, { fourfold: { state: () => ({ screen: "error" }) } });
