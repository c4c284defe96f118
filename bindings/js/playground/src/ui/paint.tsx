// Painting the example that an `imitate` stage copies.

import { undo } from "@codemirror/commands";
import { useSignal } from "@preact/signals";
import type { Point, Recipe, TileKind } from "drunkard";
import { useEffect, useRef } from "preact/hooks";
import { clamp } from "../map/camera";
import { BACKDROP, hasSymbol, inkOn } from "../map/colours";
import { directionOf } from "../map/gestures";
import { Document, isTable, type Path } from "../recipe/document";
import { type Drawing, findExample, readDrawing, resized, spellDrawing, withLine } from "../recipe/example";
import sketch from "../starters/sketch.toml?raw";
import { builtIns, setText } from "../state/design";
import { FIRST_SEED, toLink } from "../state/link";
import { recipe } from "../state/results";
import { editor } from "./editor";
import { Entry } from "./entry";
import { parsed } from "./options";

/** The canvas's own pixels to a tile. CSS scales it. */
const SIDE = 24;
/** More would be too fine to paint by hand. */
const LONGEST_SIDE = 64;
/** `imitate` leaves out windows that hold these. */
const NOT_COPIED = ["stairs_up", "stairs_down", "gate"];

type Looks = Map<string, TileKind>;

function looksOf({ tileKinds }: Recipe, legend: unknown): Looks {
  const looks: Looks = new Map(Object.values(tileKinds).map((kind) => [kind.symbol, kind]));
  for (const [symbol, name] of Object.entries(isTable(legend) ? legend : {})) {
    const kind = Object.values(tileKinds).find((each) => each.name === name);
    if (kind) looks.set(symbol, kind);
  }
  return looks;
}

function show(canvas: HTMLCanvasElement, drawing: Drawing, looks: Looks, cursor: Point | null): void {
  Object.assign(canvas, { width: (drawing[0]?.length ?? 0) * SIDE, height: drawing.length * SIDE });
  const pen = canvas.getContext("2d") as CanvasRenderingContext2D;
  Object.assign(pen, { font: `600 ${SIDE * 0.7}px monospace`, textAlign: "center", textBaseline: "middle" });
  for (const [y, row] of drawing.entries()) {
    for (const [x, symbol] of row.entries()) {
      const kind = looks.get(symbol);
      pen.fillStyle = kind?.colour ?? BACKDROP;
      pen.fillRect(x * SIDE, y * SIDE, SIDE - 1, SIDE - 1);
      pen.fillStyle = inkOn(kind?.colour ?? BACKDROP);
      if (!kind || hasSymbol(kind)) pen.fillText(symbol, (x + 0.5) * SIDE, (y + 0.5) * SIDE);
    }
  }
  if (!cursor) return;
  Object.assign(pen, { strokeStyle: "#f0b548", lineWidth: 4 });
  pen.strokeRect(cursor.x * SIDE, cursor.y * SIDE, SIDE, SIDE);
}

function Easel({ document, path, recipe }: { document: Document; path: Path; recipe: Recipe }) {
  const looks = looksOf(recipe, document.at([...path.slice(0, -1), "legend"]));
  // One for each kind. The legend's symbols come last, and so win.
  const brushes = new Map([...looks].map(([symbol, kind]) => [kind.name, { ...kind, symbol }]));
  const { wall, floor } = { ...recipe.tileKinds, ...Object.fromEntries(brushes) };
  const canvas = useRef<HTMLCanvasElement>(null);
  const brush = useSignal(floor.symbol);
  const cursor = useSignal<Point | null>(null);
  /** The recipe changes only when a stroke ends, so that one undo takes it back. */
  const stroke = useSignal<{ drawing: Drawing; last: Point } | null>(null);

  const drawing = stroke.value?.drawing ?? readDrawing(document.at(path) as string, wall.symbol);
  const size = { width: drawing[0]?.length ?? 1, height: drawing.length };
  const isTooLarge = Math.max(size.width, size.height) > LONGEST_SIDE;
  useEffect(() => {
    if (canvas.current) show(canvas.current, drawing, looks, cursor.value);
  });
  if (isTooLarge) return <p class="note">An example of over {LONGEST_SIDE} tiles on a side is for the editor.</p>;

  const save = (next: Drawing) => setText(document.with(path, spellDrawing(next)));
  const paint = (event: PointerEvent & { currentTarget: HTMLElement }) => {
    const perTile = event.currentTarget.clientWidth / size.width;
    const at = { x: Math.floor(event.offsetX / perTile), y: Math.floor(event.offsetY / perTile) };
    const { drawing: before = drawing, last = at } = stroke.value ?? {};
    stroke.value = { drawing: withLine(before, last, at, brush.value), last: at };
  };
  const press = (event: KeyboardEvent) => {
    const by = directionOf(event);
    if (!by && event.key !== " " && event.key !== "Enter") return;
    event.preventDefault();
    const from = cursor.value ?? { x: 0, y: 0 };
    const to = {
      x: clamp(from.x + (by?.x ?? 0), 0, size.width - 1),
      y: clamp(from.y + (by?.y ?? 0), 0, size.height - 1),
    };
    cursor.value = to;
    if (!by || event.shiftKey) save(withLine(drawing, from, to, brush.value));
  };
  const resize = (side: "width" | "height", length: number) => {
    if (length) save(resized(drawing, { ...size, [side]: clamp(Math.round(length), 3, LONGEST_SIDE) }, wall.symbol));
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
      <canvas
        ref={canvas}
        tabIndex={0}
        aria-label="Example. Arrows move, Space paints, and Shift with an arrow paints a line."
        onKeyDown={press}
        onBlur={() => (cursor.value = null)}
        onPointerDown={(event) => {
          event.currentTarget.setPointerCapture(event.pointerId);
          paint(event);
        }}
        onPointerMove={(event) => stroke.value && paint(event)}
        onLostPointerCapture={() => {
          if (stroke.value) save(stroke.value.drawing);
          stroke.value = null;
        }}
      />
      <div class="row">
        {(["width", "height"] as const).map((side) => (
          <label key={side} for={`example-${side}`}>
            {side}{" "}
            <Entry
              id={`example-${side}`}
              type="number"
              min={3}
              max={LONGEST_SIDE}
              value={size[side]}
              commit={(field) => resize(side, field.valueAsNumber)}
            />
          </label>
        ))}
        <button type="button" onClick={() => save(resized([], size, wall.symbol))}>
          Clear
        </button>
        <button type="button" onClick={() => editor.value && undo(editor.value)}>
          Undo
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
  if (path && known) return <Easel document={document} path={path} recipe={known} />;
  const bare = document.pairs.find((pair) => pair.path.at(-1) === "use" && document.at(pair.path) === "imitate");
  if (bare) {
    const starter = Document.of(sketch) as Document;
    const example = starter.spellingAt(findExample(starter) as Path) as string;
    // Its water needs the common tiles, which this recipe may lack.
    const add = () => setText(document.with([...bare.path.slice(0, -1), "example"], example.replaceAll("~", ".")));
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
