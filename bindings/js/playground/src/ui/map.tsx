// The map, with all that lies on it.

import { useComputed } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { ZOOM_STEP } from "../map/viewer";
import { cancel, isCurrent, made, mistake, progress, retry } from "../state/results";
import { travelNews } from "../state/travel";
import { viewer } from "../state/view";
import { Dozen } from "./dozen";
import { showMistake } from "./editor";
import { PointedCard } from "./pointed";
import { WalkControls, WalkStatus } from "./walk";

const LIST = new Intl.ListFormat("en");

function CrowdedOut() {
  const names = useComputed(() => LIST.format(viewer.drawn.value?.onScreen.crowdedOut ?? [])).value;
  return names ? <p class="crowded">Zoom in to see {names}.</p> : null;
}

function MapCanvas() {
  const canvas = useRef<HTMLCanvasElement>(null);
  const walk = viewer.walk.value;
  useEffect(() => viewer.attach(canvas.current as HTMLCanvasElement), []);
  return (
    <>
      <canvas
        ref={canvas}
        class="map"
        tabIndex={0}
        aria-label="Map. The arrows pan or walk, plus and minus zoom, and 0 puts the view back."
      />
      <div class="zoom">
        <button type="button" aria-label="Zoom in" onClick={() => viewer.zoom(ZOOM_STEP)}>
          +
        </button>
        <button type="button" aria-label="Zoom out" onClick={() => viewer.zoom(1 / ZOOM_STEP)}>
          −
        </button>
        <button type="button" onClick={() => viewer.goHome()}>
          {made.value?.kind === "world" ? "Back to start" : "Whole map"}
        </button>
      </div>
      {walk && <WalkControls walk={walk} />}
      <output class="status">
        <CrowdedOut />
        {travelNews.text.value && <p class="news">{travelNews.text}</p>}
        {walk && <WalkStatus walk={walk} />}
      </output>
      <PointedCard />
    </>
  );
}

function Progress() {
  if (progress.value === "done") return null;
  const isBusy = progress.value === "busy";
  return (
    <div class={isBusy ? "progress slow" : "progress"} role="status">
      {isBusy ? "Working…" : "Cancelled."}
      <button type="button" onClick={isBusy ? cancel : retry}>
        {isBusy ? "Cancel" : "Run again"}
      </button>
    </div>
  );
}

function MistakeNotice() {
  if (!mistake.value) return null;
  return (
    <p class="mistake" role="alert">
      {mistake.value.message}{" "}
      {mistake.value.line > 0 && (
        <button type="button" onClick={showMistake}>
          Show me
        </button>
      )}
      {mistake.value.isPassing && (
        <button type="button" onClick={retry}>
          Try again
        </button>
      )}
    </p>
  );
}

export function MapView() {
  const result = made.value;
  const isStale = !isCurrent.value || mistake.value !== null || progress.value === "cancelled";
  return (
    <div class={isStale ? "view stale" : "view"} data-progress={progress.value}>
      {result?.kind === "dozen" ? <Dozen cards={result.cards} /> : <MapCanvas />}
      <Progress />
      <MistakeNotice />
    </div>
  );
}
