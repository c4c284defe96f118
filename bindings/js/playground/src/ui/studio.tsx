// The page for one design: its panels on one side, and its map on the other.

import { useSignal } from "@preact/signals";
import { useEffect, useMemo } from "preact/hooks";
import icon from "../icon.svg";
import { findExample } from "../recipe/example";
import { parsed, source, updateAddress } from "../state/design";
import { isUnsaved } from "../state/drafts";
import { mistake } from "../state/results";
import { CopyButton } from "./copy";
import { Editor, editor, placeOf } from "./editor";
import { ExportProgress, Exports } from "./exports";
import { Figures } from "./figures";
import { Options } from "./options";
import { Paint } from "./paint";
import { Stage } from "./stage";
import { Toolbar } from "./toolbar";

const TABS = ["Recipe", "Options", "Paint", "Export"] as const;
type Tab = (typeof TABS)[number];

function Tabs({ chosen, choose }: { chosen: Tab; choose(tab: Tab): void }) {
  const press = (event: KeyboardEvent) => {
    const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!by) return;
    const next = TABS.at((TABS.indexOf(chosen) + by) % TABS.length) as Tab;
    choose(next);
    document.getElementById(`tab-${next}`)?.focus();
  };
  return (
    <div role="tablist" onKeyDown={press}>
      {TABS.map((tab) => (
        <button
          key={tab}
          id={`tab-${tab}`}
          type="button"
          role="tab"
          aria-selected={tab === chosen}
          tabIndex={tab === chosen ? 0 : -1}
          onClick={() => choose(tab)}
        >
          {tab}
        </button>
      ))}
    </div>
  );
}

function Heading() {
  useEffect(() => {
    document.title = `${source.value} · drunkard playground`;
  }, [source.value]);
  const link = () => {
    updateAddress();
    return location.href;
  };
  return (
    <header>
      <a href="#gallery">
        <img src={icon} alt="" /> Gallery
      </a>
      <h1>{source}</h1>
      <CopyButton label="Copy link" read={link} />
    </header>
  );
}

function firstTab(): Tab {
  const recipe = parsed.peek();
  return recipe && findExample(recipe) ? "Paint" : "Recipe";
}

export function Studio() {
  const tab = useSignal(useMemo(firstTab, []));
  useEffect(() => scrollTo(0, 0), []);
  const showMistake = () => {
    const view = editor.value;
    if (!view || !mistake.value) return;
    tab.value = "Recipe";
    const { from, to } = placeOf(mistake.value, view.state.doc);
    requestAnimationFrame(() => {
      view.dispatch({ selection: { anchor: from, head: to }, scrollIntoView: true });
      view.focus();
    });
  };
  return (
    <div class="studio">
      <Heading />
      <section class="panels" aria-label="Design">
        <Tabs chosen={tab.value} choose={(next) => (tab.value = next)} />
        <div role="tabpanel" aria-labelledby={`tab-${tab.value}`}>
          {/* It stays, since it holds the history of changes. */}
          <div class="editor-tab" hidden={tab.value !== "Recipe"}>
            <Editor />
          </div>
          {tab.value === "Options" && <Options />}
          {tab.value === "Paint" && <Paint />}
          {tab.value === "Export" && <Exports />}
        </div>
        <div class="notices">
          <ExportProgress />
          {isUnsaved.value && (
            <p class="mistake" role="alert">
              This browser is not keeping your work. Copy the link to keep it.
            </p>
          )}
        </div>
      </section>
      <main>
        <Toolbar />
        <Stage onMistakeChosen={showMistake} />
      </main>
      <Figures />
    </div>
  );
}
