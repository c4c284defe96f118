// Giving a recipe a name of the user's own, which also keeps it in the browser.

import { design, keepAs, text } from "./design";
import { drafts } from "./drafts";
import { designIn, LONGEST_NAME, LONGEST_TITLE } from "./link";

/** The title as a word that can go in a file's name and in code, if it has any Latin letters. */
function plainWordIn(title: string): string | undefined {
  const unaccented = title.normalize("NFD").replace(/\p{Mark}/gu, "");
  const words =
    unaccented
      .toLowerCase()
      .replace(/\.toml$/, "")
      .match(/[a-z0-9]+/g) ?? [];
  return /[a-z].*/.exec(words.join("_"))?.[0].slice(0, LONGEST_NAME);
}

const named = (title: string) => ({ title, name: plainWordIn(title) ?? "recipe", text: text.value });

export function rename(title: string): void {
  if (title) keepAs(named(title), { isCopy: false });
}

/** Keeps the design under a title that no other has, such as "keep 2", and leaves any kept version as it is. */
export function saveAsNew(): void {
  if (!design.value) return;
  const taken = new Set(drafts.value.map(({ link }) => designIn(link)?.title));
  const wanted = design.value.title ?? design.value.name;
  const stem = wanted.replace(/ \d+$/, "");
  let title = wanted;
  for (let number = 2; taken.has(title); number++) {
    const ending = ` ${number}`;
    title = stem.slice(0, LONGEST_TITLE - ending.length) + ending;
  }
  keepAs(named(title), { isCopy: true });
}
