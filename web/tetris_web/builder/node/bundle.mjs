// Run esbuild for bundles.py: node bundle.mjs FOLDER
// FOLDER/builds.json gives each entry point's options, and the results go in FOLDER/out/.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import process from "node:process";
import { build } from "esbuild";

const folder = process.argv[2];
const builds = JSON.parse(readFileSync(join(folder, "builds.json"), "utf8"));

for (const [entry, options] of Object.entries(builds)) {
  /** @type {import("esbuild").BuildFailure} */
  const { errors, warnings } = await build({
    ...options,
    absWorkingDir: folder,
    entryPoints: [`./${entry}`],
    outfile: `out/${entry}`,
    nodePaths: [join(process.cwd(), "node_modules")],
    tsconfigRaw: {}, // or it would look for one in the folders above
    logLevel: "silent",
  }).catch((failure) => (failure.errors ? failure : Promise.reject(failure)));

  // A syntax error in CSS is only a warning to esbuild.
  const [problem] = [...errors, ...warnings];
  if (problem) {
    const { location, text } = problem;
    console.error(`${location ? `${location.file}, line ${location.line}` : entry}: ${text}`);
    process.exitCode = 1;
    break;
  }
}
