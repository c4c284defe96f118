// Runs ../../exporter, which is the command's own code. It is fetched only when something is exported.

import { zipSync } from "fflate";
import address from "../../exporter/exporter.wasm?url";
import { downloadedOnce } from "./download";

export interface Order {
  text: string;
  style: string;
  seed: number;
  width: number;
  height: number;
  corner?: [number, number];
  format: "png" | "json" | "tmx";
  file: string;
}

const loadModule = downloadedOnce(async () => WebAssembly.compile(await (await fetch(address)).arrayBuffer()));

/** A Tiled map comes in a zip, with its tileset. */
export async function exportMap(order: Order): Promise<File> {
  const request = new TextEncoder().encode(JSON.stringify(order));
  const files = new Map<string, Uint8Array<ArrayBuffer>>();
  const bytesAt = (start: number, length: number) => new Uint8Array(exports.memory.buffer, start >>> 0, length >>> 0);
  const textAt = (start: number, length: number) => new TextDecoder().decode(bytesAt(start, length));
  const page = {
    read_order: (into: number) => bytesAt(into, request.length).set(request),
    save(name: number, nameLength: number, start: number, length: number) {
      files.set(textAt(name, nameLength), bytesAt(start, length).slice());
    },
    fail(start: number, length: number) {
      throw new Error(textAt(start, length));
    },
  };
  const instance = await WebAssembly.instantiate(await loadModule(), { page });
  const exports = instance.exports as { memory: WebAssembly.Memory; export(length: number): void };
  exports.export(request.length);

  if (files.size === 1) return new File([...files.values()], order.file);
  return new File([zipSync(Object.fromEntries(files)) as Uint8Array<ArrayBuffer>], `${order.file}.zip`);
}
