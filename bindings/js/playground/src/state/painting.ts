// Paint's edits of the example, and its own history of them. Undoing one leaves what was typed alone.

import { computed, effect, signal } from "@preact/signals";
import { type Drawing, findExample, readDrawing, spellDrawing, withoutEdit } from "../recipe/example";
import { opened, parsed } from "./design";
import { editRecipe } from "./edits";

interface Edit {
  before: Drawing;
  after: Drawing;
  /** How the example was written before, with its indent and its quotes. */
  spellingBefore: string;
  /** The symbol that makes up short rows. */
  wall: string;
}

/** The latest is last. */
const edits = signal<Edit[]>([]);

const path = computed(() => (parsed.value ? findExample(parsed.value) : undefined));
const art = computed(() => path.value && (parsed.value?.at(path.value) as string));

/** The example with an edit taken back. It is undefined if nothing of that edit is left in it. */
function spellingWithout({ before, after, spellingBefore, wall }: Edit): string | undefined {
  if (art.value === undefined) return undefined;
  const current = readDrawing(art.value, wall);
  const restored = spellDrawing(withoutEdit(current, before, after));
  if (restored === spellDrawing(current)) return undefined;
  return restored === spellDrawing(before) ? spellingBefore : restored;
}

const lastEdit = computed(() => edits.value.findLastIndex((edit) => spellingWithout(edit) !== undefined));
export const canUndoPaint = computed(() => lastEdit.value >= 0);

function write(what: string, example: string): void {
  editRecipe(what, (document) => (path.value ? document.with(path.value, example) : document.text));
}

/** `wall` is the symbol that makes up short rows. */
export function editExample(wall: string, edit: (drawing: Drawing) => Drawing): void {
  const spellingBefore = path.value && parsed.value?.spellingAt(path.value);
  if (art.value === undefined || spellingBefore === undefined) return;
  const before = readDrawing(art.value, wall);
  const after = edit(before);
  if (spellDrawing(after) === spellDrawing(before)) return;
  edits.value = [...edits.value, { before, after, spellingBefore, wall }];
  write("your painting", spellDrawing(after));
}

export function undoPaint(): void {
  const edit = edits.value[lastEdit.value];
  const restored = edit && spellingWithout(edit);
  if (!restored) return;
  edits.value = edits.value.slice(0, lastEdit.value);
  write("taking back a stroke", restored);
}

export function forgetPaintOnOpening(): void {
  effect(() => {
    opened.value;
    edits.value = [];
  });
}
