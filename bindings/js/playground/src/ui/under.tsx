// Under the map: what to draw on it, and a level's stages or a world's places.

import type { Recipe } from "drunkard";
import { parsed } from "../state/design";
import { frames, keepWorking, made, makeFrames, mistake, progress } from "../state/results";
import { goToNearest } from "../state/travel";
import { frame, frameShown, shown } from "../state/view";
import { inWords } from "./words";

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
  const caption = all?.[place] ? `${place + 1} of ${last + 1} that ran: ${all[place].stage}` : "";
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
      <span class="caption" title={caption}>
        {caption}
      </span>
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

function Places({ recipe }: { recipe: Recipe }) {
  const names = [...recipe.landmarkNames, ...(parsed.value?.value.stairs ? ["stairs_down"] : [])];
  if (names.length === 0) return null;
  return (
    <div class="places">
      <span class="note">Go to the nearest</span>
      {names.map((name) => (
        <button key={name} type="button" onClick={() => goToNearest(name, inWords(name))}>
          {inWords(name)}
        </button>
      ))}
    </div>
  );
}

export function UnderTheMap() {
  const result = made.value;
  if (!result || result.kind === "dozen") return null;
  return (
    <div class="under">
      <OverlayChips isWorld={result.kind === "world"} />
      {result.kind === "level" ? <StageSlider /> : <Places recipe={result.recipe} />}
    </div>
  );
}
