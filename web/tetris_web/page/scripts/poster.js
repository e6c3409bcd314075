// What a frame's poster says and shows: the name of what the address holds, and any position.
// It knows no rules: rows are drawn as they are written. Call nothing newer than ES2015.

import { text } from "./language.js";
import { element, siteData } from "./site.js";

const ROWS = /^[._XG#IJLOSTZ]{4,40}(\/[._XG#IJLOSTZ]{4,40}){0,26}$/;
const LEAST_ROWS = 4;

/** @param {URLSearchParams} query */
export function dressPoster(query) {
  const { poster, bots } = siteData();
  const chosen = document.querySelector("#modes :checked + span");
  /** @type {Map<string, string>} */
  const options = new Map();
  query.forEach((value, name) => {
    options.set(name.trim().toLowerCase(), value.trim());
  });
  const get = (/** @type {string} */ name) => (options.get(name) || "").toLowerCase();
  const [watched, opponent] = [get("watch"), get("opponent")].map((name) =>
    text(`opponent.${name}`),
  );
  const shipped = text(`puzzles.${get("puzzle")}`);

  if (!chosen) {
    const bot = get("example").replace(/\.py$/, ""); // in the lab
    if (bots.indexOf(bot) < 0) return;
    element("subject").textContent = text(`opponent.${bot}`);
  } else if (location.hash.startsWith("#replay=")) {
    name("replay");
  } else if (location.hash.startsWith("#race=")) {
    name("race");
  } else if (get("fumen") || /[?&;][vmd]\d{3}(@|%40)/i.test(location.search)) {
    name("fumen");
    draw(get("poster"));
  } else if (watched) {
    name(opponent ? "match" : "watch", watched, opponent);
  } else if (get("board") || get("queue") || get("goal")) {
    name(get("goal") ? "puzzle" : "position");
    draw(get("board"), get("queue"));
  } else if (shipped) {
    name("shipped", shipped);
    const [rows, queue] = poster.puzzles[get("puzzle")];
    draw(rows, queue);
  } else if (bots.indexOf(get("opponent")) >= 0) {
    name("against", opponent);
  } else {
    element("subject").textContent = chosen.textContent;
  }
  element("title").classList.add("named");
}

/** @param {string} kind */
function name(kind, first = "", second = "") {
  const heading = text(`poster.${kind}`).replace("{name}", () => first);
  element("subject").textContent = heading.replace("{other}", () => second);
  element("mode-description").textContent = text(`poster.${kind}_about`);
  if (text(`poster.${kind}_wake`)) {
    element("wake").textContent = text(`poster.${kind}_wake`);
    element("title").classList.add("no-keys");
  }
}

/** @param {string} board Its rows from the top, with / between them. */
function draw(board, queue = "") {
  const written = board
    .toUpperCase()
    .replace(/^[\s/]+|[\s/]+$/g, "")
    .replace(/[\s/]+/g, "/");
  if (!ROWS.test(written)) return;
  const { colours } = siteData().poster;
  const rows = written.split("/");
  const [width, height] = [rows[0].length, Math.max(LEAST_ROWS, rows.length + 1)];
  const pieces = queue
    .toUpperCase()
    .replace(/[^IJLOSTZ]/g, "")
    .slice(0, 14)
    .split("");
  const top = pieces.length ? -1.4 : 0;
  element("position").setAttribute(
    "viewBox",
    `-0.2 ${top - 0.2} ${width + 0.4} ${height - top + 0.4}`,
  );
  add("rect", {
    class: "ground",
    x: -0.2,
    y: top - 0.2,
    width: width + 0.4,
    height: height - top + 0.4,
    rx: 0.3,
  });
  rows.forEach((row, place) => {
    row
      .slice(0, width)
      .split("")
      .forEach((mark, x) => {
        const [y, fill] = [height - rows.length + place, colours[mark] || colours["#"]];
        if (mark !== "." && mark !== "_")
          add("rect", { x, y, width: 0.94, height: 0.94, rx: 0.14, fill });
      });
  });
  const step = Math.min(1, width / Math.max(1, pieces.length));
  pieces.forEach((piece, place) => {
    const x = width / 2 + (place - (pieces.length - 1) / 2) * step;
    add("text", { x, y: -0.3, "font-size": step, fill: colours[piece] }).textContent = piece;
  });
  element("title").classList.add("pictured");
}

/** @param {string} tag @param {Record<string, string | number>} attributes */
function add(tag, attributes) {
  const shape = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const key of Object.keys(attributes)) shape.setAttribute(key, String(attributes[key]));
  return element("position").appendChild(shape);
}
