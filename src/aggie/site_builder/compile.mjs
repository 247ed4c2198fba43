/** node compile.mjs PYODIDE FOLDER: only the browser's own Python can write the bytecode that it will read. */

import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [home, folder] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(join(home, "pyodide.mjs")).href);
// With one hash seed, the same sources give the same files, and an update need not fetch them again.
const pyodide = await loadPyodide({ indexURL: home, env: { PYTHONHASHSEED: "0" } });
pyodide.mountNodeFS("/sources", folder);
const isCompiled = pyodide.runPython(`
from compileall import compile_dir
from py_compile import PycInvalidationMode

mode = PycInvalidationMode.UNCHECKED_HASH
bool(compile_dir("/sources", stripdir="/sources", legacy=True, optimize=2, invalidation_mode=mode, quiet=1))
`);
process.exitCode = isCompiled ? 0 : 1;
