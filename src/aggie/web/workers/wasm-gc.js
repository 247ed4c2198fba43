/**
 * WebAssembly's garbage collection crashes the tab on iOS 18 (bugs.webkit.org/293113; Pyodide's issues 5428 and 5670).
 * CPython has a guard, which our Pyodide lacks. It uses the feature in two small modules, and falls back on JavaScript
 * for each if the browser cannot compile it, as on iOS 17.
 */

const EXPORTS_OF_THOSE_MODULES = ["trampoline_call", "JsvError_Check"];
const SMALL_MODULE_BYTES = 4096;

/** Call it before Pyodide is imported. An iPad claims to be a Mac, and a worker cannot tell, so all WebKit is spared. */
export function avoidWasmGcInWebKit() {
  const { userAgent } = navigator;
  if (!userAgent.includes("AppleWebKit/") || userAgent.includes("Chrome/")) return;
  const { compile } = WebAssembly;
  Object.assign(WebAssembly, {
    compile: async (/** @type {BufferSource} */ bytes) => compile(unlessItUsesGc(bytes)),
    Module: new Proxy(WebAssembly.Module, { construct: (Module, [bytes]) => new Module(unlessItUsesGc(bytes)) }),
  });
}

/** @param {BufferSource} bytes */
function unlessItUsesGc(bytes) {
  const text = bytes.byteLength < SMALL_MODULE_BYTES ? new TextDecoder().decode(bytes) : "";
  if (EXPORTS_OF_THOSE_MODULES.some((name) => text.includes(name))) {
    throw new WebAssembly.CompileError("Garbage collection is not used in WebKit.");
  }
  return bytes;
}
