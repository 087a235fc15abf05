/** A wasm module's exports, or why this engine cannot run it. */
export type Loaded<Exports> =
  { exports: Exports; error?: undefined } | { exports?: undefined; error: unknown };

function decodeBase64(text: string): Uint8Array<ArrayBuffer> {
  // Node 20's `atob` takes 3 ms over a module, and its Buffer none.
  const buffer = globalThis.Buffer?.from(text, "base64");
  if (buffer) return buffer;
  const characters = atob(text);
  const bytes = new Uint8Array(characters.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = characters.charCodeAt(i);
  return bytes;
}

/**
 * Compiles an embedded module synchronously. Compiling is the only reliable test of support: under a
 * Content Security Policy without `wasm-unsafe-eval`, `WebAssembly.validate` still says yes.
 */
export function loadWasm<Exports>(base64: string): Loaded<Exports> {
  try {
    const instance = new WebAssembly.Instance(new WebAssembly.Module(decodeBase64(base64)));
    return { exports: instance.exports as Exports };
  } catch (error) {
    return { error };
  }
}

/** The error for `backend: "wasm"` on an engine that could not load the module. */
export function wasmUnavailable(cause: unknown): Error {
  const reason = cause instanceof Error ? cause.message : String(cause);
  return new Error(`backend "wasm" cannot load here (${reason}); use "js" or leave backend out`, { cause });
}
