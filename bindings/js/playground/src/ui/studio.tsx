// The page for one design: its map, and its panels beside the map or, on a phone, under it.

import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { isUnsaved } from "../state/drafts";
import { historyNews } from "../state/edits";
import { isNarrow, type Tab, tab } from "../state/layout";
import { picking } from "../state/picker";
import { Editor } from "./editor";
import { ExportProgress, Exports } from "./exports";
import { Figures } from "./figures";
import { Header } from "./header";
import { MapView } from "./map";
import { Paint } from "./paint";
import { StagePicker } from "./picker";
import { watchForUndoKeys } from "./shortcuts";
import { Stages } from "./stages";
import { SizeNotice, Toolbar } from "./toolbar";
import { UnderTheMap } from "./under";

const WIDE_TABS: Tab[] = ["Stages", "Recipe", "Paint", "Export"];
const NARROW_TABS: Tab[] = ["Legend", ...WIDE_TABS];

function Tabs() {
  const tabs = isNarrow.value ? NARROW_TABS : WIDE_TABS;
  const focusable = tab.value ?? (tabs[0] as Tab);
  const press = (event: KeyboardEvent) => {
    const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!by) return;
    tab.value = tabs.at((tabs.indexOf(focusable) + by) % tabs.length) as Tab;
    document.getElementById(`tab-${tab.value}`)?.focus();
  };
  const choose = (chosen: Tab) => (tab.value = isNarrow.value && chosen === tab.value ? null : chosen);
  return (
    <div class="tabs">
      <div role="tablist" onKeyDown={press}>
        {tabs.map((each) => (
          <button
            key={each}
            id={`tab-${each}`}
            type="button"
            role="tab"
            aria-selected={each === tab.value}
            tabIndex={each === focusable ? 0 : -1}
            onClick={() => choose(each)}
          >
            {each}
          </button>
        ))}
      </div>
      {isNarrow.value && tab.value && (
        <button type="button" class="quiet" aria-label="Close the panel" onClick={() => (tab.value = null)}>
          ✕
        </button>
      )}
    </div>
  );
}

function Panels() {
  // The tabs share one scrolling box, so each one's place in it is kept here.
  const panel = useRef<HTMLDivElement>(null);
  const places = useRef(new Map<Tab | null, number>()).current;
  const shown = tab.value;
  useLayoutEffect(() => void panel.current?.scrollTo(0, places.get(shown) ?? 0), [shown]);
  return (
    <section class="panels" aria-label="Design">
      <Tabs />
      <div
        ref={panel}
        onScroll={(event) => places.set(shown, event.currentTarget.scrollTop)}
        role="tabpanel"
        aria-labelledby={`tab-${tab.value}`}
        hidden={!tab.value}
      >
        {/* It stays, so that the cursor keeps its place. */}
        <div class="editor-tab" hidden={tab.value !== "Recipe"}>
          <Editor />
        </div>
        {tab.value === "Legend" && <Figures />}
        {tab.value === "Stages" && <Stages />}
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
  );
}

export function Studio() {
  useEffect(() => scrollTo(0, 0), []);
  useEffect(watchForUndoKeys, []);
  return (
    <div class={tab.value ? "studio with-panel" : "studio"}>
      <Header />
      <Panels />
      <main>
        <Toolbar />
        <SizeNotice />
        <MapView />
        <UnderTheMap />
      </main>
      {!isNarrow.value && <Figures />}
      {picking.value && <StagePicker />}
      <output class="toast">{historyNews.text}</output>
    </div>
  );
}
