import { signal } from "@preact/signals";

/** Long enough to read a short sentence twice. */
const SHOWN_MILLISECONDS = 4000;

/** News of something that has just happened. It clears itself. */
export class PassingMessage {
  readonly text = signal("");
  #timer: ReturnType<typeof setTimeout> | undefined;

  show(text: string): void {
    this.clear();
    this.text.value = text;
    this.#timer = setTimeout(() => this.clear(), SHOWN_MILLISECONDS);
  }

  clear(): void {
    clearTimeout(this.#timer);
    this.text.value = "";
  }
}
