import type { ComponentChildren } from "preact";

/** The manual's site puts this tag in the page. A playground that is served by itself has none. */
const MANUAL = document.querySelector<HTMLMetaElement>("meta[name=manual]")?.content;

/** It opens a new tab, since leaving this one would lose the history of changes. */
export function ManualLink({ page = "", children }: { page?: string; children: ComponentChildren }) {
  if (MANUAL === undefined) return null;
  return (
    <a class="manual" href={MANUAL + page} target="_blank" rel="noopener">
      {children}
    </a>
  );
}
