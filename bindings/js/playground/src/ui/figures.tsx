// Beside the map: a level's notes and `drunkard inspect`'s figures, or a world's places, and a key to the picture.

import type { Recipe, TileKind } from "drunkard";
import { tileOf } from "../map/camera";
import {
  BIOME_COLOURS,
  CHAMBER_COLOURS,
  colourOfThing,
  hasSymbol,
  INK,
  inkOn,
  KEY_COLOUR,
  PAPER,
  PASSAGE_COLOUR,
} from "../map/colours";
import { parsed } from "../state/design";
import { keepWorking, type Made, made } from "../state/results";
import { shown, viewer } from "../state/view";
import type { Surveyed } from "../work/jobs";
import { errands } from "../work/lane";
import type { Mistake } from "../work/mistake";

/** Pixels to a tile, at which a landmark's rooms can be made out. */
const LANDMARK_SCALE = 9;

const inWords = (name: string) => name.replaceAll("_", " ");

function Numbers({ entries }: { entries: [string, number | null][] }) {
  return (
    <dl>
      {entries.map(([name, value]) => (
        <div key={name}>
          <dt>{inWords(name)}</dt>
          <dd>{value ?? "–"}</dd>
        </div>
      ))}
    </dl>
  );
}

interface Entry {
  name: string;
  colour: string;
  mark?: string;
  isRound?: boolean;
}

/** The tiles that the map draws its own marks over. */
const MARKED: Record<string, Partial<Entry>> = {
  stairs_up: { colour: PAPER, mark: "▲" },
  stairs_down: { colour: INK, mark: "▼" },
  gate: { colour: KEY_COLOUR, mark: "" },
};

function tileEntry(kind: TileKind): Entry {
  const marked = Object.hasOwn(MARKED, kind.name) && MARKED[kind.name];
  return { name: kind.name, colour: kind.colour, mark: hasSymbol(kind) ? kind.symbol : "", ...marked };
}

function thingEntry(kind: string, name: string): Entry {
  const look = kind === "key" ? { colour: KEY_COLOUR } : { colour: colourOfThing(kind), mark: [...kind][0] };
  return { name, isRound: true, ...look };
}

function Key({ title, entries }: { title: string; entries: Entry[] }) {
  if (entries.length === 0) return null;
  return (
    <section>
      <h2>{title}</h2>
      <ul class="key">
        {entries.map(({ name, colour, mark, isRound }) => (
          <li key={name}>
            <i class={isRound ? "round" : ""} style={{ background: colour, color: inkOn(colour) }} aria-hidden="true">
              {mark}
            </i>
            {inWords(name)}
          </li>
        ))}
      </ul>
    </section>
  );
}

function Notes({ notes }: { notes: string[] }) {
  if (notes.length === 0) return null;
  // A repeated stage may leave the same note many times.
  const distinct = [...new Set(notes)];
  return (
    <section class="notes" aria-label="Notes">
      <h2>Notes</h2>
      <ul>
        {distinct.map((note) => (
          <li key={note}>{note}</li>
        ))}
      </ul>
    </section>
  );
}

function LevelFigures({ level, recipe }: { level: Surveyed; recipe: Recipe }) {
  const flaws = Object.entries(level.flaws).filter(([, count]) => count > 0);
  const counts = new Map<string, number>();
  for (const { kind } of level.piece.things) counts.set(kind, (counts.get(kind) ?? 0) + 1);
  counts.delete("gate");
  const things = [...counts].map(([kind, count]) => thingEntry(kind, `${kind} × ${count}`));
  const zones = [
    { name: "chamber", colour: CHAMBER_COLOURS[0] as string },
    { name: "passage", colour: PASSAGE_COLOUR },
  ];
  return (
    <>
      <Notes notes={level.notes} />
      <section>
        <h2>Figures</h2>
        <Numbers entries={Object.entries(level.figures)} />
      </section>
      <section>
        <h2>Flaws</h2>
        {flaws.length > 0 ? <Numbers entries={flaws} /> : <p>✓ None</p>}
      </section>
      <Key title="Zones" entries={shown.value.regions ? zones : []} />
      <Key title="Things" entries={things} />
      <Key
        title="Tiles"
        entries={Object.values(recipe.tileKinds)
          .filter(({ value }) => level.values.includes(value))
          .map(tileEntry)}
      />
    </>
  );
}

async function goToNearest(name: string, stop: AbortSignal, result: Made): Promise<void> {
  if (result.kind !== "world") return;
  const from = tileOf(viewer.camera.centre);
  const found = await errands.run(stop, "nearest", result.order, name, from).catch((failure: Mistake) => {
    if (failure.isPassing || stop.aborted) throw failure;
    return null;
  });
  viewer.stopWalking();
  viewer.status.value = found ? `${inWords(name)} at ${found.at.x}, ${found.at.y}` : `No ${inWords(name)} is near.`;
  if (found) viewer.goTo(found.at, Math.min(LANDMARK_SCALE, viewer.camera.screen.width / (found.bounds.width + 8)));
}

function WorldPlaces({ recipe }: { recipe: Recipe }) {
  const find = (name: string) => keepWorking((stop, result) => goToNearest(name, stop, result));
  const places = [...recipe.landmarkNames, ...(parsed.value?.value.stairs ? ["stairs_down"] : [])];
  const things = viewer.thingKinds.value.filter((kind) => kind !== "gate").map((kind) => thingEntry(kind, kind));
  const biomes = recipe.biomeNames.map((name, place) => ({ name, colour: BIOME_COLOURS[place] as string }));
  return (
    <>
      <section hidden={places.length === 0}>
        <h2>Go to the nearest</h2>
        <div class="row">
          {places.map((name) => (
            <button key={name} type="button" onClick={() => find(name)}>
              {inWords(name)}
            </button>
          ))}
        </div>
      </section>
      <Key title="Biomes" entries={shown.value.regions ? biomes : []} />
      <Key title="Things in view" entries={things} />
      <Key title="Tiles" entries={Object.values(recipe.tileKinds).map(tileEntry)} />
    </>
  );
}

export function Figures() {
  const result = made.value;
  return (
    <aside class="figures" aria-label="About the map">
      {result?.kind === "level" && <LevelFigures {...result} />}
      {result?.kind === "world" && <WorldPlaces {...result} />}
      {result?.kind === "dozen" && <p class="note">Choose a seed to see its figures.</p>}
    </aside>
  );
}
