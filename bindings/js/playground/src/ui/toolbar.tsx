// Above the map: the seed, the size, the parameters, and ways to look.

import { MAX_SEED, type Size } from "drunkard";
import { clamp } from "../map/camera";
import { design, parsed, seed } from "../state/design";
import { edit, editRecipe } from "../state/edits";
import { LONGEST_SIDE } from "../state/link";
import { DOZEN, mistake, recipe, showsDozen, wantsDozen } from "../state/results";
import { chooseSize, sizeOverride, writeSizeIntoRecipe } from "../state/size";
import { toggleWalk } from "../state/travel";
import { viewer } from "../state/view";
import { Entry, WholeNumberEntry } from "./entry";

/** Short enough to read out. */
const HIGHEST_RANDOM_SEED = 1_000_000;
const SMALLEST_SIDE = 3;

function Seed() {
  const stride = showsDozen.value ? DOZEN : 1;
  const set = (next: number) => edit("the change of seed", { seed: clamp(Math.round(next), 0, MAX_SEED) });
  return (
    <div class="group">
      <label for="seed" title="The same recipe and seed always give the same map.">
        Seed
      </label>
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
    if (length === null) return chooseSize(null);
    // The recipe's own size may be more than the playground can show.
    const shown = { width: Math.min(size.width, LONGEST_SIDE), height: Math.min(size.height, LONGEST_SIDE) };
    chooseSize({ ...shown, [side]: length });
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
    <div class="group size">
      <span>Size</span> {field("width", "Width")} × {field("height", "Height")}
    </div>
  );
}

function Parameter({ name, value }: { name: string; value: number }) {
  const set = (typed: string) => {
    // A parameter has no default to go back to.
    if (typed) editRecipe(`the change to ${name}`, (current) => current.with(["params", name], String(Number(typed))));
  };
  const stepper = (words: string, arrow: string, by: number) => (
    <button
      type="button"
      aria-label={`${words} ${name}`}
      onClick={() => set(String(Number(parsed.value?.at(["params", name]) ?? value) + by))}
    >
      {arrow}
    </button>
  );
  return (
    <div class="group">
      <label for={`parameter-${name}`}>{name}</label>
      {stepper("Lower", "‹", -1)}
      <Entry
        id={`parameter-${name}`}
        class="number"
        aria-describedby="about-parameters"
        value={value}
        faultIn={(typed) => (Number.isFinite(Number(typed)) ? undefined : "Type one number.")}
        commit={set}
      />
      {stepper("Raise", "›", 1)}
    </div>
  );
}

function Parameters() {
  const all = Object.entries(recipe.value?.params ?? {});
  if (all.length === 0) return null;
  return (
    <div class="parameters">
      {all.map(([name, value]) => (
        <Parameter key={name} name={name} value={value} />
      ))}
      <small id="about-parameters">Your game sets {all.length > 1 ? "these" : "this"}, and the recipe adapts.</small>
    </div>
  );
}

export function SizeNotice() {
  if (!sizeOverride.value || !recipe.value) return null;
  const { width, height } = recipe.value;
  return (
    <p class="size-notice" role="status">
      <span>
        This size replaces the recipe's {width} × {height}.
      </span>
      <button type="button" onClick={writeSizeIntoRecipe}>
        Write it into the recipe
      </button>
      <button type="button" onClick={() => chooseSize(null)}>
        Use the recipe's size
      </button>
    </p>
  );
}

export function Toolbar() {
  const isLevel = !recipe.value?.isWorld;
  const size = design.value?.size ?? recipe.value;
  return (
    <div class="toolbar">
      <Seed />
      {isLevel && size && <SizeFields size={size} />}
      <div class="group ways">
        {isLevel && (
          <button
            type="button"
            id="dozen"
            title="Compare twelve seeds"
            aria-pressed={showsDozen.value}
            onClick={() => (wantsDozen.value = !wantsDozen.value)}
          >
            A dozen
          </button>
        )}
        <button
          type="button"
          aria-pressed={viewer.walk.value !== null}
          disabled={showsDozen.value}
          aria-disabled={mistake.value !== null && !viewer.walk.value}
          onClick={toggleWalk}
        >
          Walk
        </button>
      </div>
      <Parameters />
    </div>
  );
}
