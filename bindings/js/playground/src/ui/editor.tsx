import { autocompletion, closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import { defaultKeymap } from "@codemirror/commands";
import { bracketMatching, HighlightStyle, StreamLanguage, syntaxHighlighting } from "@codemirror/language";
import { toml } from "@codemirror/legacy-modes/mode/toml";
import { type Diagnostic, lintGutter, lintKeymap, setDiagnostics } from "@codemirror/lint";
import { searchKeymap } from "@codemirror/search";
import type { Text } from "@codemirror/state";
import { drawSelection, EditorView, highlightActiveLine, keymap, lineNumbers } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { effect } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { opened, text } from "../state/design";
import { edit, redo, undo } from "../state/edits";
import { tab } from "../state/layout";
import { mistake, recipe } from "../state/results";
import type { Mistake } from "../work/mistake";
import { complete } from "./completion";

let editor: EditorView | undefined;

const COLOURS = HighlightStyle.define([
  { tag: tags.comment, color: "#9a96ad", fontStyle: "italic" },
  { tag: tags.string, color: "#8ecbff" },
  { tag: tags.number, color: "#ffc98b" },
  { tag: [tags.atom, tags.bool], color: "#f0b548", fontWeight: "600" },
]);

const extensions = [
  lineNumbers(),
  lintGutter(),
  EditorView.lineWrapping,
  drawSelection(),
  highlightActiveLine(),
  bracketMatching(),
  closeBrackets(),
  StreamLanguage.define(toml),
  syntaxHighlighting(COLOURS),
  autocompletion({ override: [(context) => complete(context, recipe.value)], icons: false }),
  // Tab is left alone, so that it leads out of the editor.
  keymap.of([...closeBracketsKeymap, ...defaultKeymap, ...searchKeymap, ...lintKeymap]),
  EditorView.theme({}, { dark: true }),
  EditorView.contentAttributes.of({ "aria-label": "Recipe" }),
  EditorView.updateListener.of((update) => {
    if (update.docChanged) edit("your typing", { text: update.state.doc.toString() }, { comesInBursts: true });
  }),
  // The editor keeps no history of its own. These come from the browser's Edit menu, or from shaking a phone.
  EditorView.domEventHandlers({
    beforeinput({ inputType }) {
      const travel = { historyUndo: undo, historyRedo: redo }[inputType];
      travel?.();
      return travel !== undefined;
    },
  }),
];

/** The word, or the text in quotes, at which the library found a fault. */
function placeOf({ line, column }: Mistake, lines: Text): { from: number; to: number } {
  const { from: start, text } = lines.line(Math.min(line, lines.lines));
  const before = [...text].slice(0, column - 1).join("").length;
  const word = /^("[^"]*"|'[^']*'|[\w.+-]+|.)/u.exec(text.slice(before))?.[0] ?? "";
  return { from: start + before, to: start + before + word.length };
}

function diagnostics(found: Mistake | null, lines: Text): Diagnostic[] {
  if (!found?.line) return [];
  return [
    { ...placeOf(found, lines), severity: "error", message: found.message.replace(/^line \d+, column \d+: /, "") },
  ];
}

/** Only what differs, so that the cursor keeps its place. */
function difference(old: string, next: string) {
  let from = 0;
  while (from < old.length && old[from] === next[from]) from++;
  let kept = 0;
  while (kept < Math.min(old.length, next.length) - from && old.at(-1 - kept) === next.at(-1 - kept)) kept++;
  return { from, to: old.length - kept, insert: next.slice(from, next.length - kept) };
}

function showText(view: EditorView, next: string): void {
  const changes = difference(view.state.doc.toString(), next);
  // While the user is in the editor, such a change is an undo or a new stage, and they should see where it happened.
  const reveal = { selection: { anchor: changes.from + changes.insert.length }, scrollIntoView: true };
  view.dispatch({ changes, ...(view.hasFocus && reveal) });
}

export function showMistake(): void {
  const view = editor;
  if (!view || !mistake.value) return;
  tab.value = "Recipe";
  const { from, to } = placeOf(mistake.value, view.state.doc);
  requestAnimationFrame(() => {
    view.dispatch({ selection: { anchor: from, head: to }, scrollIntoView: true });
    view.focus();
  });
}

export function Editor() {
  const holder = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const view = new EditorView({ doc: text.peek(), extensions, parent: holder.current as HTMLElement });
    editor = view;
    // Another design gets another editor, but only at the next render.
    const owner = opened.peek();
    const stops = [
      effect(() => {
        if (view.state.doc.toString() !== text.value && opened.value === owner) showText(view, text.value);
      }),
      effect(() => view.dispatch(setDiagnostics(view.state, diagnostics(mistake.value, view.state.doc)))),
    ];
    return () => {
      for (const stop of stops) stop();
      view.destroy();
    };
  }, []);
  return <div class="editor" ref={holder} />;
}
