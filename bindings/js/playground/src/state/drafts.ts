// The recipes that have been edited in this browser. Each is kept as its link, until the user deletes it.

import { signal } from "@preact/signals";
import { withStorage } from "./storage";

const DRAFTS = "drunkard.drafts";
/** Release 0.1.0 kept a single link, here. It joins the list at the next change. */
const LAST_EDITED = "drunkard.last-edited";

export interface Draft {
  link: string;
  /** As `Date.now` gives it. Release 0.1.0 did not record it. */
  editedAt?: number;
}

function read(): Draft[] {
  const listed = withStorage<Draft[]>(() => JSON.parse(localStorage.getItem(DRAFTS) ?? "[]").filter(isDraft));
  const lastEdited = withStorage(() => localStorage.getItem(LAST_EDITED));
  return [...(lastEdited ? [{ link: lastEdited }] : []), ...(listed ?? [])];
}

const isDraft = (stored: Partial<Draft> | null) => typeof stored?.link === "string";

/** The one edited last is first. */
export const drafts = signal(read());
/** Whether the browser refused to store the last change. */
export const isUnsaved = signal(false);

function write(list: Draft[]): void {
  const written = withStorage(() => {
    localStorage.setItem(DRAFTS, JSON.stringify(list));
    localStorage.removeItem(LAST_EDITED);
    return list;
  });
  isUnsaved.value = written === null;
  if (written) drafts.value = written;
}

export const isKept = (link: string) => read().some((draft) => draft.link === link);

/**
 * Keeps the link `next` in place of the link `previous`. Either may be null.
 *
 * If another tab has replaced `previous` already, both tabs' versions are kept. And only one copy of it is taken out,
 * so a design that happens to pass through the state of an older draft does not take that draft along.
 */
export function replaceDraft(previous: string | null, next: string | null): void {
  const list = read();
  const place = list.findIndex((draft) => draft.link === previous);
  if (place >= 0) list.splice(place, 1);
  if (next) list.unshift({ link: next, editedAt: Date.now() });
  write(list);
}

export function deleteDraft(link: string): void {
  write(read().filter((draft) => draft.link !== link));
}

export function followOtherTabs(): void {
  addEventListener("storage", () => (drafts.value = read()));
}
