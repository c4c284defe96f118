// Requests and replies, as ../wasm/src/message.rs spells them.

import type { Point, Rect } from "./geometry.js";

export const WORD = 8;
const encoder = new TextEncoder();
// A recipe's text comes back as it was given, with its byte order mark.
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

/** Some bytes, and where they go in an array that takes so many words. */
interface Span {
  bytes: Uint8Array;
  offset: number;
  words: number;
}

export class Request {
  #parts: (number | Span | Request)[] = [];
  words = 0;

  number(value: number): this {
    this.#parts.push(value);
    this.words += 1;
    return this;
  }

  array(items: ArrayBufferView): this {
    return this.#span(items, 0, items.byteLength);
  }

  /** Copies only the items from `first` up to `end`. The module must not read the others, which could be anything. */
  partOfArray(items: Uint32Array, first: number, end: number): this {
    return this.#span(items, first * items.BYTES_PER_ELEMENT, end * items.BYTES_PER_ELEMENT);
  }

  #span(items: ArrayBufferView, offset: number, end: number): this {
    const words = Math.ceil(items.byteLength / WORD);
    this.number(items.byteLength);
    this.#parts.push({ bytes: new Uint8Array(items.buffer, items.byteOffset + offset, end - offset), offset, words });
    this.words += words;
    return this;
  }

  /** The other request must be complete. */
  append(other: Request): this {
    this.#parts.push(other);
    this.words += other.words;
    return this;
  }

  text(text: string): this {
    return this.array(encoder.encode(text));
  }

  point({ x, y }: Point): this {
    return this.number(x).number(y);
  }

  rect(rect: Rect): this {
    return this.point(rect).number(rect.width).number(rect.height);
  }

  list<T>(items: readonly T[], write: (item: T) => void): this {
    this.number(items.length);
    for (const item of items) write(item);
    return this;
  }

  optional<T>(item: T | undefined, write: (item: T) => void): this {
    return this.list(item === undefined ? [] : [item], write);
  }

  copyTo(memory: Float64Array, start: number): void {
    let next = start;
    for (const part of this.#parts) {
      if (typeof part === "number") {
        memory[next++] = part;
      } else {
        if (part instanceof Request) part.copyTo(memory, next);
        else new Uint8Array(memory.buffer, next * WORD + part.offset, part.bytes.length).set(part.bytes);
        next += part.words;
      }
    }
  }
}

/** It reads the module's memory, so it is good only until the next call. */
export class Reply {
  constructor(
    private readonly memory: Float64Array,
    private next: number,
  ) {}

  number(): number {
    return this.memory[this.next++] as number;
  }

  numberOrNull(): number | null {
    const number = this.number();
    return Number.isNaN(number) ? null : number;
  }

  flag(): boolean {
    return this.number() !== 0;
  }

  /** A view, not a copy. */
  bytes(): Uint8Array {
    const length = this.number();
    const bytes = new Uint8Array(this.memory.buffer, this.next * WORD, length);
    this.next += Math.ceil(length / WORD);
    return bytes;
  }

  /** A view, not a copy. */
  values(): Uint32Array {
    const { buffer, byteOffset, length } = this.bytes();
    return new Uint32Array(buffer, byteOffset, length / Uint32Array.BYTES_PER_ELEMENT);
  }

  text(): string {
    // Most texts of a level are empty, and these are spared the decoder.
    if (this.memory[this.next] !== 0) return decoder.decode(this.bytes());
    this.next++;
    return "";
  }

  /** One of the library's descriptions, with every field that it has. */
  json<T>(): T {
    return JSON.parse(this.text());
  }

  point(): Point {
    return { x: this.number(), y: this.number() };
  }

  rect(): Rect {
    return { x: this.number(), y: this.number(), width: this.number(), height: this.number() };
  }

  list<T>(read: () => T): T[] {
    const items = [];
    for (let left = this.number(); left > 0; left--) items.push(read());
    return items;
  }

  optional<T>(read: () => T): T | null {
    return this.list(read)[0] ?? null;
  }

  /** A list of names, each with its value. */
  record<T>(read: (name: string) => T): Record<string, T> {
    const entry = (name: string) => [name, read(name)];
    return Object.fromEntries(this.list(() => entry(this.text())));
  }
}
