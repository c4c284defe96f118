// Above the map: the seed, the size, and ways to look.

import { MAX_SEED, type Size } from "drunkard";
import { clamp } from "../map/camera";
import { change, design, seed } from "../state/design";
import { LONGEST_SIDE } from "../state/link";
import { DOZEN, mistake, recipe, showsDozen, wantsDozen } from "../state/results";
import { toggleWalk, viewer } from "../state/view";
import { WholeNumberEntry } from "./entry";

/** Short enough to read out. */
const HIGHEST_RANDOM_SEED = 1_000_000;
const SMALLEST_SIDE = 3;

function Seed() {
  const stride = showsDozen.value ? DOZEN : 1;
  const set = (next: number) => change({ seed: clamp(Math.round(next), 0, MAX_SEED) });
  return (
    <div class="group">
      <label for="seed">Seed</label>
      <button type="button" aria-label="Previous seed" onClick={() => set(seed.value - stride)}>
        ‹
      </button>
      <WholeNumberEntry
        id="seed"
        least={0}
        most={MAX_SEED}
        value={seed.value}
        commit={(typed) => set(typed ?? seed.value)}
      />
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
  const resize = (side: keyof Size, length: number | null) => {
    // An empty field goes back to the recipe's own size.
    if (length === null) return change({ size: null });
    // The recipe's own size may be more than the playground can show.
    const shown = { width: Math.min(size.width, LONGEST_SIDE), height: Math.min(size.height, LONGEST_SIDE) };
    change({ size: { ...shown, [side]: length } });
  };
  const field = (side: keyof Size, label: string) => (
    <WholeNumberEntry
      aria-label={label}
      least={SMALLEST_SIDE}
      most={LONGEST_SIDE}
      value={size[side]}
      commit={(length) => resize(side, length)}
    />
  );
  return (
    <div class="group">
      <span>Size</span> {field("width", "Width")} × {field("height", "Height")}
      {/* It keeps its room while it is hidden, so that the buttons beside it stay where they are. */}
      <button
        type="button"
        class="quiet"
        style={{ visibility: design.value?.size ? "visible" : "hidden" }}
        aria-label="Use the recipe's size"
        title="Use the recipe's size"
        onClick={() => change({ size: null })}
      >
        ↺
      </button>
    </div>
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
        <button
          type="button"
          aria-pressed={viewer.walker.value !== null}
          disabled={showsDozen.value}
          aria-disabled={mistake.value !== null && !viewer.walker.value}
          onClick={toggleWalk}
        >
          Walk
        </button>
      </div>
    </div>
  );
}
