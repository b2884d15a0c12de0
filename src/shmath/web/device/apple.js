// Pyodide's two small wasm-gc modules are kept from Apple's engine: the call trampoline is reported
// to crash the tab on iPadOS 18 (Pyodide issues 5428 and 5670). Pyodide has a twin of each in
// JavaScript, and takes it when the module does not compile, as in any Safari that lacks wasm-gc.
const THEIR_EXPORTS = /trampoline_call|Jsv_GetError_import/;

/**
 * A worker has no `vendor` or `maxTouchPoints`, and an iPad calls itself a Mac. Chromium's WebKit
 * number never changes; a browser that gives another's name is known by its errors' `line`.
 */
export const onWebKit = /AppleWebKit\/(?!537\.36)/.test(navigator.userAgent) || "line" in Error();

/** @param {any[]} given */
function refuse([bytes]) {
  if (THEIR_EXPORTS.test(new TextDecoder().decode(bytes)))
    throw new WebAssembly.CompileError("wasm-gc is avoided on WebKit");
}

/** Before Pyodide's loader is imported, since that compiles one of them. */
export function avoidWasmGc() {
  const { compile } = WebAssembly;
  WebAssembly.compile = async (...given) => {
    refuse(given);
    return compile(...given);
  };
  WebAssembly.Module = new Proxy(WebAssembly.Module, {
    construct(Module, given) {
      refuse(given);
      return Reflect.construct(Module, given);
    },
  });
}
