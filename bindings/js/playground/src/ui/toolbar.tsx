// Above the map: the seed, the size, and ways to look.

import { MAX_SEED, type Size } from "drunkard";
import { clamp, tileOf } from "../map/camera";
import { change, design, seed } from "../state/design";
import { LONGEST_SIDE } from "../state/link";
import { DOZEN, made, recipe, showsDozen, wantsDozen } from "../state/results";
import { frameShown, viewer } from "../state/view";
import { errands, NEVER } from "../work/lane";
import { Entry } from "./entry";

/** Short enough to read out. */
const HIGHEST_RANDOM_SEED = 1_000_000;
const SMALLEST_SIDE = 3;

function Seed() {
  const stride = showsDozen.value ? DOZEN : 1;
  const set = (next: number) => change({ seed: clamp(Math.round(next) || 0, 0, MAX_SEED) });
  return (
    <div class="group">
      <label for="seed">Seed</label>
      <button type="button" aria-label="Previous seed" onClick={() => set(seed.value - stride)}>
        ‹
      </button>
      <Entry id="seed" type="number" min={0} value={seed.value} commit={(field) => set(field.valueAsNumber)} />
      <button type="button" aria-label="Next seed" onClick={() => set(seed.value + stride)}>
        ›
      </button>
      <button type="button" onClick={() => set(Math.random() * HIGHEST_RANDOM_SEED)}>
        Random
      </button>
    </div>
  );
}

function SizeFields({ size }: { size: Size }) {
  const field = (side: keyof Size, label: string) => (
    <Entry
      type="number"
      aria-label={label}
      min={SMALLEST_SIDE}
      max={LONGEST_SIDE}
      value={size[side]}
      commit={({ valueAsNumber: length }) => {
        const asked = { width: size.width, height: size.height, [side]: Math.round(length) };
        const within = (side: number) => clamp(side, SMALLEST_SIDE, LONGEST_SIDE);
        // An empty field goes back to the recipe's own size.
        change({ size: Number.isNaN(length) ? null : { width: within(asked.width), height: within(asked.height) } });
      }}
    />
  );
  return (
    <div class="group">
      <span>Size</span> {field("width", "Width")} × {field("height", "Height")}
      {design.value?.size && (
        <button
          type="button"
          class="quiet"
          aria-label="Use the recipe's size"
          title="Use the recipe's size"
          onClick={() => change({ size: null })}
        >
          ↺
        </button>
      )}
    </div>
  );
}

async function walk(): Promise<void> {
  const result = made.value;
  if (viewer.walker.value) return viewer.stopWalking();
  frameShown.value = null;
  if (result?.kind === "level" && result.level.start) viewer.startWalking(result.level.start);
  if (result?.kind !== "world") return;
  await errands.run(NEVER, "spawnNear", result.order, tileOf(viewer.camera.centre)).then(
    (at) => viewer.startWalking(at),
    (refused) => (viewer.status.value = refused.message),
  );
}

export function Toolbar() {
  const isLevel = !recipe.value?.isWorld;
  const size = design.value?.size ?? recipe.value;
  return (
    <div class="toolbar">
      <Seed />
      {isLevel && size && <SizeFields size={size} />}
      <div class="group">
        {isLevel && (
          <button type="button" aria-pressed={showsDozen.value} onClick={() => (wantsDozen.value = !wantsDozen.value)}>
            A dozen
          </button>
        )}
        <button type="button" aria-pressed={viewer.walker.value !== null} disabled={showsDozen.value} onClick={walk}>
          Walk
        </button>
      </div>
    </div>
  );
}
