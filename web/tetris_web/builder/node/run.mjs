// Run Python inside Pyodide: node run.mjs FOLDER LIBRARY MODULE
// FOLDER becomes the working directory, LIBRARY is the standard library's zip,
// and MODULE, in FOLDER, has the main() to call.

import process from "node:process";
import { loadPyodide } from "pyodide";

const [folder, stdLibURL, module] = process.argv.slice(2);

try {
  const pyodide = await loadPyodide({
    stdLibURL,
    // A traceback needs each instruction's line, but not its columns.
    env: { PYTHONHASHSEED: "0", PYTHONDONTWRITEBYTECODE: "1", PYTHONNODEBUGRANGES: "1" },
  });
  pyodide.mountNodeFS("/job", folder);
  pyodide.FS.chdir("/job");
  pyodide.pyimport(module).main();
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}
