import { autocompletion, closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { bracketMatching, HighlightStyle, StreamLanguage, syntaxHighlighting } from "@codemirror/language";
import { toml } from "@codemirror/legacy-modes/mode/toml";
import { type Diagnostic, lintGutter, lintKeymap, setDiagnostics } from "@codemirror/lint";
import { searchKeymap } from "@codemirror/search";
import type { Text } from "@codemirror/state";
import { drawSelection, EditorView, highlightActiveLine, keymap, lineNumbers } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { effect, signal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { complete } from "../recipe/completion";
import { opened, setText, text } from "../state/design";
import { mistake, recipe } from "../state/results";
import type { Mistake } from "../work/mistake";

export const editor = signal<EditorView | null>(null);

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
  history(),
  drawSelection(),
  highlightActiveLine(),
  bracketMatching(),
  closeBrackets(),
  StreamLanguage.define(toml),
  syntaxHighlighting(COLOURS),
  autocompletion({ override: [(context) => complete(context, recipe.value)], icons: false }),
  // Tab is left alone, so that it leads out of the editor.
  keymap.of([...closeBracketsKeymap, ...defaultKeymap, ...searchKeymap, ...historyKeymap, ...lintKeymap]),
  EditorView.theme({}, { dark: true }),
  EditorView.contentAttributes.of({ "aria-label": "Recipe" }),
  EditorView.updateListener.of((update) => update.docChanged && setText(update.state.doc.toString())),
];

/** The word, or the text in quotes, at which the library found a fault. */
export function placeOf({ line, column }: Mistake, lines: Text): { from: number; to: number } {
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

/** Only what differs, so that the cursor and the history of changes keep their places. */
function difference(old: string, next: string) {
  let from = 0;
  while (from < old.length && old[from] === next[from]) from++;
  let kept = 0;
  while (kept < Math.min(old.length, next.length) - from && old.at(-1 - kept) === next.at(-1 - kept)) kept++;
  return { from, to: old.length - kept, insert: next.slice(from, next.length - kept) };
}

export function Editor() {
  const holder = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const view = new EditorView({ doc: text.peek(), extensions, parent: holder.current as HTMLElement });
    editor.value = view;
    // Another design gets another editor, but only at the next render.
    const owner = opened.peek();
    const stops = [
      effect(() => {
        const shown = view.state.doc.toString();
        if (shown !== text.value && opened.value === owner) view.dispatch({ changes: difference(shown, text.value) });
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
