/** The worker: it starts Pyodide, and passes the page's calls to `BrowserApi` in offline/browser_api.py. */

import { connect, database } from "./database.js";
import { download } from "./downloads.js";
import { report, tell } from "./tell.js";
import { avoidWasmGcInWebKit } from "./wasm-gc.js";

/** @import { PyodideAPI } from "pyodide" */
/** @import { PyProxy } from "pyodide/ffi" */

// Nearly all that is made while importing stays, so looking for garbage in it would only slow the start.
// FastAPI's own models are for the OpenAPI schema, which nobody asks for here.
const START = `
import gc, sys
gc.disable()
sys.path.append("/lib/libraries.zip")
from pydantic import BaseModel
BaseModel.model_config["defer_build"] = True
import fastapi
del BaseModel.model_config["defer_build"]
from aggie.offline.browser_api import BrowserApi
gc.freeze()
gc.enable()
BrowserApi.start
`;

// Blocked site data; an older Firefox's private window; no IndexedDB at all.
const REFUSALS = ["SecurityError", "InvalidStateError", "ReferenceError"];

/** @type {Promise<PyProxy>} */
let host;
/** @type {Map<number, Promise<PyProxy>>} */
const calls = new Map();

/** @param {MessageEvent<ToWorker>} event */
self.onmessage = async ({ data }) => {
  if (data.type === "start") host = start(data.files).catch(giveUp);
  if (data.type === "call") calls.set(data.id, call(data));
  if (data.type === "hang-up") (await calls.get(data.id))?.hang_up();
};

/**
 * @param {unknown} error
 * @returns {Promise<never>}
 */
function giveUp(error) {
  const isTooOld = error instanceof SyntaxError || error instanceof WebAssembly.CompileError;
  console.warn(error);
  report({ python: isTooOld ? "too_old" : error instanceof TypeError ? "failed" : "crashed" });
  return new Promise(() => {});
}

/** @param {PythonFiles} files */
async function start(files) {
  avoidWasmGcInWebKit();
  const wanted = [
    "pyodide.wasm",
    "pyodide-lock.json",
    "standard-library.pack",
    "libraries.pack",
    "compiled.pack",
    "aggie.pack",
  ];
  const [isKept, [wasm, lock, standardLibrary, ...packs], { loadPyodide }, module] = await Promise.all([
    canStore(),
    download(wanted.map((name) => files[name])),
    /** @type {Promise<typeof import("pyodide")>} */ (import(files["pyodide.js"].url)),
    import(files["pyodide-module.js"].url),
  ]);
  report({ python: "starting" });
  const others = Promise.all(packs.map(zipIn));
  const pyodide = await withWasm(wasm, async () =>
    loadPyodide({
      indexURL: new URL(".", files["pyodide.js"].url).href,
      createPyodideModule: module.default,
      lockFileContents: await lock.text(),
      stdLibURL: URL.createObjectURL(new Blob([await zipIn(standardLibrary)])),
      env: { PYDANTIC_DISABLE_PLUGINS: "1" },
    }),
  );
  const [libraries, ...archives] = await others;
  pyodide.FS.writeFile("/lib/libraries.zip", new Uint8Array(libraries));
  unpack(pyodide, archives);
  const started = pyodide.runPython(START)(numpyFetcher(pyodide, files), isKept ? database : undefined);
  addEventListener("error", ({ error }) => reportIfFatal(error));
  addEventListener("unhandledrejection", ({ reason }) => reportIfFatal(reason));
  report({ python: "ready" });
  return started;
}

/** Games may be waiting behind any fault but a refusal, so no other lets the page go on without them. */
async function canStore() {
  try {
    return !!(await connect());
  } catch (error) {
    const name = error instanceof Error ? error.name : "";
    if (!REFUSALS.includes(name)) {
      if (name !== "VersionError") report({ python: "unreadable" });
      throw error;
    }
    report({ storage: "refused" });
    return false;
  }
}

/**
 * Pyodide fetches this file itself, and waits for ever if its type is wrong or it cannot be compiled.
 * @param {Blob} wasm
 * @param {() => Promise<PyodideAPI>} load
 * @returns {Promise<PyodideAPI>}
 */
function withWasm(wasm, load) {
  const { fetch } = self;
  const { instantiateStreaming } = WebAssembly;
  const answer = new Response(wasm, { headers: { "Content-Type": "application/wasm" } });
  return new Promise((resolve, reject) => {
    self.fetch = async (url, options) => (String(url).endsWith("pyodide.asm.wasm") ? answer : fetch(url, options));
    WebAssembly.instantiateStreaming = (source, imports) => {
      const instance = instantiateStreaming(source, imports);
      instance.catch(reject);
      return instance;
    };
    load().then(resolve, reject);
  }).finally(() => {
    Object.assign(self, { fetch });
    Object.assign(WebAssembly, { instantiateStreaming });
  });
}

/** @param {Blob} pack */
function zipIn(pack) {
  return new Response(pack.stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

/**
 * @param {PyodideAPI} pyodide
 * @param {ArrayBuffer[]} archives
 */
function unpack(pyodide, archives) {
  const extractDir = pyodide.runPython("import site; site.getsitepackages()[0]");
  for (const archive of archives) pyodide.unpackArchive(archive, "zip", { extractDir });
}

/**
 * @param {PyodideAPI} pyodide
 * @param {PythonFiles} files
 * @returns {() => Promise<boolean>}
 */
function numpyFetcher(pyodide, files) {
  /** @type {Promise<boolean> | null} */
  let fetching = null;
  const fetchOnce = async () => {
    try {
      const packs = await download([files["numpy.pack"], files["networks.pack"]]);
      unpack(pyodide, await Promise.all(packs.map(zipIn)));
      report({ python: "ready", isCoachMissing: false });
      return true;
    } catch {
      fetching = null;
      report({ python: "ready", isCoachMissing: true });
      return false;
    }
  };
  return () => {
    fetching ??= fetchOnce();
    return fetching;
  };
}

/** @param {{pyodide_fatal_error?: boolean} | undefined} error */
function reportIfFatal(error) {
  if (error?.pyodide_fatal_error) report({ python: "crashed" });
}

/** @param {Extract<ToWorker, {type: "call"}>} message */
async function call({ id, request, body }) {
  const bytes = body instanceof Blob ? new Uint8Array(await body.arrayBuffer()) : new TextEncoder().encode(body);
  const caller = {
    /** @type {(status: number, contentType: string) => void} */
    begin: (status, contentType) => tell({ type: "begin", id, status, contentType }),
    /** @param {string | PyProxy} data */
    write: (data) => tell({ type: "write", id, data: typeof data === "string" ? data : data.toJs() }),
    /** @param {number | undefined} code */
    end: (code) => {
      tell({ type: "end", id, code });
      calls.get(id)?.then((proxy) => proxy.destroy());
      calls.delete(id);
    },
  };
  return (await host).call(request, bytes, caller);
}
