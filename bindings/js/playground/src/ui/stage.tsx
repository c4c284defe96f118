// The map, with all that lies on and under it.

import { batch } from "@preact/signals";
import type { Point } from "drunkard";
import { useEffect, useRef } from "preact/hooks";
import { DIRECTIONS } from "../map/gestures";
import { ZOOM_STEP } from "../map/viewer";
import { change } from "../state/design";
import {
  cancel,
  frames,
  isCurrent,
  keepWorking,
  type Made,
  made,
  makeFrames,
  mistake,
  progress,
  retry,
  wantsDozen,
} from "../state/results";
import { frame, frameShown, shown, viewer } from "../state/view";
import { Thumbnail } from "./thumbnail";

const ARROWS = { ArrowUp: "↑", ArrowLeft: "←", ArrowDown: "↓", ArrowRight: "→" };

function MapCanvas() {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => viewer.attach(canvas.current as HTMLCanvasElement), []);
  return (
    <>
      <canvas
        ref={canvas}
        class="map"
        tabIndex={0}
        aria-label="Map. Arrows pan or walk, plus and minus zoom, and 0 fits."
      />
      <div class="zoom">
        <button type="button" aria-label="Zoom in" onClick={() => viewer.zoom(ZOOM_STEP)}>
          +
        </button>
        <button type="button" aria-label="Zoom out" onClick={() => viewer.zoom(1 / ZOOM_STEP)}>
          −
        </button>
        {made.value?.kind === "level" && (
          <button type="button" onClick={() => viewer.fit()}>
            Fit
          </button>
        )}
      </div>
      {viewer.walker.value && (
        <div class="pad">
          {Object.entries(ARROWS).map(([key, arrow]) => (
            <button
              key={key}
              type="button"
              aria-label={`Step ${key.slice("Arrow".length).toLowerCase()}`}
              onClick={() => viewer.move(DIRECTIONS[key] as Point)}
            >
              {arrow}
            </button>
          ))}
        </div>
      )}
      <output class="status">{viewer.status}</output>
    </>
  );
}

function Dozen({ cards }: Made & { kind: "dozen" }) {
  const choose = (seed: number) =>
    batch(() => {
      change({ seed });
      wantsDozen.value = false;
      document.getElementById("seed")?.focus({ preventScroll: true });
    });
  return (
    <div class="dozen">
      {cards.map(({ seed, picture, refusal, isStale }) => (
        <button key={seed} type="button" class={isStale ? "stale" : ""} title={refusal} onClick={() => choose(seed)}>
          {refusal ? <span class="thumbnail refused">No level</span> : <Thumbnail {...picture} />}
          Seed {seed}
        </button>
      ))}
    </div>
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

function StageSlider() {
  const all = frames.value;
  if (typeof all === "string") return <span class="stages note">No stages to show: {all}</span>;
  if (!all && progress.value === "done" && !mistake.value) {
    return (
      <div class="stages">
        <button type="button" onClick={() => keepWorking(makeFrames)}>
          Show each stage
        </button>
      </div>
    );
  }
  const last = (all?.length ?? 0) - 1;
  const place = Math.min(frameShown.value ?? last, last);
  const caption = all?.[place] ? `${place + 1} of ${last + 1}: ${all[place].stage}` : "";
  const choose = (next: number) => (frameShown.value = next >= last ? null : next);
  return (
    <div class="stages">
      <label for="stage">Stage</label>
      <input
        id="stage"
        type="range"
        min={0}
        max={Math.max(last, 0)}
        value={Math.max(place, 0)}
        aria-valuetext={caption}
        onInput={(event) => choose(event.currentTarget.valueAsNumber)}
      />
      <span class="caption">{caption}</span>
    </div>
  );
}

function OverlayChips({ isWorld }: { isWorld: boolean }) {
  const labels = {
    regions: isWorld ? "Biomes" : "Zones",
    route: isWorld ? "" : "Route",
    keys: "Keys",
    things: "Things",
  };
  const names = Object.keys(labels) as (keyof typeof labels)[];
  return (
    <fieldset class="overlays">
      <legend class="unseen">Overlays</legend>
      {names
        .filter((name) => labels[name])
        .map((name) => (
          <label key={name} class="chip">
            <input
              type="checkbox"
              checked={shown.value[name]}
              disabled={frame.value !== undefined && (name === "regions" || name === "route")}
              onChange={() => (shown.value = { ...shown.value, [name]: !shown.value[name] })}
            />
            {labels[name]}
          </label>
        ))}
    </fieldset>
  );
}

export function Stage({ onMistakeChosen }: { onMistakeChosen(): void }) {
  const result = made.value;
  const isStale = !isCurrent.value || mistake.value !== null || progress.value === "cancelled";
  return (
    <>
      <div class={isStale ? "view stale" : "view"} data-progress={progress.value}>
        {result?.kind === "dozen" ? <Dozen {...result} /> : <MapCanvas />}
        <Progress />
        {mistake.value && (
          <p class="mistake" role="alert">
            {mistake.value.message}{" "}
            {mistake.value.line > 0 && (
              <button type="button" onClick={onMistakeChosen}>
                Show me
              </button>
            )}
            {mistake.value.isPassing && (
              <button type="button" onClick={retry}>
                Try again
              </button>
            )}
          </p>
        )}
      </div>
      {result && result.kind !== "dozen" && (
        <div class="under">
          <OverlayChips isWorld={result.kind === "world"} />
          {result.kind === "level" && <StageSlider />}
        </div>
      )}
    </>
  );
}
