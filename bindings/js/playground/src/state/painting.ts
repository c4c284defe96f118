// Paint's edits of the example, and its own history of them. Undoing one leaves the rest of the recipe alone.

import { computed, effect, signal } from "@preact/signals";
import { type Drawing, findExample, readDrawing, spellDrawing } from "../recipe/example";
import { editRecipe, opened, parsed } from "./design";

/** The example as it was written before and after each edit. The latest is last. */
const edits = signal<{ before: string; after: string }[]>([]);

const path = computed(() => (parsed.value ? findExample(parsed.value) : undefined));
const spelling = computed(() => path.value && parsed.value?.spellingAt(path.value));

/** The edit that left the example as it is now, or -1. The editor may have undone later ones, or typed over them all. */
const lastEdit = computed(() => edits.value.findLastIndex(({ after }) => after === spelling.value));
export const canUndoPaint = computed(() => lastEdit.value >= 0);

function write(example: string): void {
  editRecipe((document) => (path.value ? document.with(path.value, example) : document.text));
}

/** `wall` is the symbol that makes up short rows. */
export function editExample(wall: string, edit: (drawing: Drawing) => Drawing): void {
  const before = spelling.value;
  if (!path.value || before === undefined) return;
  const drawing = readDrawing(parsed.value?.at(path.value) as string, wall);
  const after = spellDrawing(edit(drawing));
  if (after === spellDrawing(drawing)) return;
  edits.value = [...edits.value, { before, after }];
  write(after);
}

export function undoPaint(): void {
  const edit = edits.value[lastEdit.value];
  if (!edit) return;
  edits.value = edits.value.slice(0, lastEdit.value);
  write(edit.before);
}

export function forgetPaintOnOpening(): void {
  effect(() => {
    opened.value;
    edits.value = [];
  });
}
