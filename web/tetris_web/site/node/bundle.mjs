// Bundle a module with the packages that it imports: node bundle.mjs ENTRY OUT

import process from "node:process";
import { buildSync } from "esbuild";

const [entry, outfile] = process.argv.slice(2);

buildSync({
  entryPoints: [entry],
  outfile,
  bundle: true,
  minify: true,
  format: "esm",
  target: ["chrome112", "firefox112", "safari16.4"],
  nodePaths: ["node_modules"],
  logLevel: "error",
});
