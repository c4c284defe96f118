// Painting the example that an `imitate` stage copies.

import { useSignal } from "@preact/signals";
import type { Recipe, Size } from "drunkard";
import { hasSymbol, inkOn } from "../map/colours";
import { type Document, isTable, type Path } from "../recipe/document";
import { type Drawing, findExample, readDrawing, resized, sizeOf, withStroke } from "../recipe/example";
import { withRequiredOptions } from "../recipe/stages";
import sketch from "../starters/sketch.toml?raw";
import { builtIns, parsed } from "../state/design";
import { editRecipe } from "../state/edits";
import { FIRST_SEED, toLink } from "../state/link";
import { canUndoPaint, editExample, undoPaint } from "../state/painting";
import { recipe } from "../state/results";
import { Easel, type Looks } from "./easel";
import { WholeNumberEntry } from "./entry";

/** An example must hold at least one of the windows that `imitate` copies. */
const SHORTEST_SIDE = 3;
/** More would be too fine to paint by hand. */
const LONGEST_SIDE = 64;
/** `imitate` leaves out windows that hold these. */
const NOT_COPIED = ["stairs_up", "stairs_down", "gate"];

function looksOf({ tileKinds }: Recipe, legend: unknown): Looks {
  const looks: Looks = new Map(Object.values(tileKinds).map((kind) => [kind.symbol, kind]));
  for (const [symbol, name] of Object.entries(isTable(legend) ? legend : {})) {
    const kind = Object.values(tileKinds).find((each) => each.name === name);
    if (kind) looks.set(symbol, kind);
  }
  return looks;
}

function Tools({ document, path, recipe }: { document: Document; path: Path; recipe: Recipe }) {
  const looks = looksOf(recipe, document.at([...path.slice(0, -1), "legend"]));
  // One for each kind. The legend's symbols come last, and so win.
  const brushes = new Map([...looks].map(([symbol, kind]) => [kind.name, { ...kind, symbol }]));
  const { wall, floor } = { ...recipe.tileKinds, ...Object.fromEntries(brushes) };
  const brush = useSignal(floor.symbol);

  const drawing = readDrawing(document.at(path) as string, wall.symbol);
  const size = sizeOf(drawing);
  const isTooLarge = Math.max(size.width, size.height) > LONGEST_SIDE;
  if (isTooLarge) return <p class="note">An example of over {LONGEST_SIDE} tiles on a side is for the editor.</p>;

  const edit = (change: (current: Drawing) => Drawing) => editExample(wall.symbol, change);
  const resize = (side: keyof Size, length: number | null) => {
    if (length !== null) edit((current) => resized(current, { ...sizeOf(current), [side]: length }, wall.symbol));
  };

  return (
    <div class="paint">
      <fieldset class="brushes">
        <legend class="unseen">Brush</legend>
        {[...brushes.values()]
          .filter((kind) => !NOT_COPIED.includes(kind.name))
          .map(({ symbol, ...kind }) => (
            <label key={symbol} class="chip">
              <input
                type="radio"
                name="brush"
                checked={symbol === brush.value}
                onChange={() => (brush.value = symbol)}
              />
              <i style={{ background: kind.colour, color: inkOn(kind.colour) }} aria-hidden="true">
                {hasSymbol(kind) && symbol}
              </i>{" "}
              {kind.name}
            </label>
          ))}
      </fieldset>
      <Easel
        drawing={drawing}
        looks={looks}
        brush={brush.value}
        onStroke={(points) => edit((current) => withStroke(current, points, brush.value))}
      />
      <div class="row">
        {(["width", "height"] as const).map((side) => (
          <label key={side} for={`example-${side}`}>
            {side}{" "}
            <WholeNumberEntry
              id={`example-${side}`}
              least={SHORTEST_SIDE}
              most={LONGEST_SIDE}
              value={size[side]}
              commit={(length) => resize(side, length)}
            />
          </label>
        ))}
        <button type="button" onClick={() => edit((current) => resized([], sizeOf(current), wall.symbol))}>
          Clear
        </button>
        <button type="button" aria-disabled={!canUndoPaint.value} onClick={undoPaint}>
          Undo stroke
        </button>
      </div>
      <p class="note">
        Every 3×3 patch of the level comes from this drawing. Show it several rooms, and corridors that turn and fork.
        With the keyboard, arrows move and Space paints.
      </p>
    </div>
  );
}

export function Paint() {
  const document = parsed.value;
  if (!document) return <p class="note">The example comes back once the recipe is valid TOML.</p>;
  const path = findExample(document);
  // A recipe that has never been read has no tiles, but its example may be just what needs mending.
  const known = recipe.value ?? builtIns.value[0];
  if (path && known) return <Tools document={document} path={path} recipe={known} />;
  const bare = document.pairs.find((pair) => pair.path.at(-1) === "use" && document.at(pair.path) === "imitate");
  if (bare) {
    const add = () =>
      editRecipe("adding an example", (current) => withRequiredOptions(current, bare.path.slice(0, -1)));
    return (
      <div class="paint">
        <button type="button" class="primary" onClick={add}>
          Give this recipe an example to paint over
        </button>
      </div>
    );
  }
  return (
    <div class="paint">
      <p class="note">
        The stage <code>imitate</code> draws more of an example that you paint. This recipe has none.
      </p>
      <a class="button primary" href={toLink({ name: "sketch", text: sketch, seed: FIRST_SEED, size: null, at: null })}>
        Open one that does
      </a>
    </div>
  );
}
