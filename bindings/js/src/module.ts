// Finding, reading and compiling drunkard.wasm, wherever the package runs.

/** As much of Node as is needed. Asking it for `fs`, rather than importing that, keeps bundlers out of the matter. */
declare const process: {
  getBuiltinModule?(name: "fs/promises"): { readFile(file: URL | string): Promise<BufferSource> };
};

/** Every WebAssembly module starts with these bytes. */
const MAGIC = [0x00, 0x61, 0x73, 0x6d];
const ADVICE = 'Serve the package\'s file "drunkard/drunkard.wasm" with your game, and pass its address to load().';
/** Where Vite's dev server keeps its copies of packages. The first group is the path that it serves under. */
const IN_VITES_CACHE = /^(.*?\/)(?:@fs|node_modules)\/.*\/deps\/drunkard\.wasm$/;

/** `wasm` is what `load` was given. */
export async function compile(wasm: string | object | undefined): Promise<WebAssembly.Module> {
  if (wasm instanceof WebAssembly.Module) return wasm;
  const source = wasm ?? (await usualAddress());
  const isAddress = typeof source === "string" || source instanceof URL;
  const bytes = isAddress ? await read(source) : (source as BufferSource);
  if (!startsAsWebAssembly(bytes)) {
    // Many servers answer a request for a missing file with their front page.
    const what = isAddress ? `the file at ${source}` : "what load() was given";
    throw new WebAssembly.CompileError(`${what} is not WebAssembly. ${ADVICE}`);
  }
  return WebAssembly.compile(bytes);
}

/**
 * The file is beside this script, and most bundlers follow that. But the dev servers of Vite 6 and 7 copy the script
 * into their cache and leave the file behind, so they are asked where it is.
 */
async function usualAddress(): Promise<URL> {
  const beside = new URL("./drunkard.wasm", import.meta.url);
  const base = beside.protocol.startsWith("http") && IN_VITES_CACHE.exec(beside.pathname)?.[1];
  if (!base) return beside;
  // This is what Vite turns `import address from "drunkard/drunkard.wasm?url"` into. Other bundlers would refuse that.
  const answer = await fetch(new URL(`${base}@id/drunkard/drunkard.wasm?import&url`, beside));
  const address = /^export default "(.*?)"/.exec(await answer.text())?.[1];
  return address ? new URL(address, beside) : beside;
}

async function read(address: string | URL): Promise<BufferSource> {
  const spelled = `${address}`;
  const files = typeof process === "undefined" ? undefined : process.getBuiltinModule?.("fs/promises");
  if (files && !/^(https?|data|blob):/.test(spelled)) {
    // Node takes any string for a path, even one such as `import.meta.resolve` gives.
    return files.readFile(spelled.startsWith("file:") ? new URL(spelled) : spelled);
  }
  const response = await fetch(address);
  if (!response.ok) throw new Error(`cannot load ${address}: ${response.status} ${response.statusText}. ${ADVICE}`);
  return response.arrayBuffer();
}

function startsAsWebAssembly(source: BufferSource): boolean {
  const bytes = ArrayBuffer.isView(source)
    ? new Uint8Array(source.buffer, source.byteOffset, source.byteLength)
    : new Uint8Array(source);
  return MAGIC.every((byte, place) => bytes[place] === byte);
}
