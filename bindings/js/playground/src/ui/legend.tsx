// What each mark and tile on the map means. It follows the last picture that was drawn.

import { useSignal } from "@preact/signals";
import type { Thing, TileKind } from "drunkard";
import type { ComponentChildren } from "preact";
import {
  CHAMBER_COLOUR,
  colourOfBiome,
  HIGHLIGHT_COLOUR,
  hasSymbol,
  inkOn,
  PASSAGE_COLOUR,
  ROUTE_COLOUR,
} from "../map/colours";
import { spriteOfThing } from "../map/furnishing";
import { isFurniture } from "../map/furniture";
import { lookOfOpenedGate, lookOfThing, STAIRS_DOWN_LOOK, STAIRS_UP_LOOK, WALKER_LOOK } from "../map/looks";
import type { Look } from "../map/pen";
import { textureOf } from "../map/sprites";
import type { Drawn } from "../map/viewer";
import { viewer } from "../state/view";
import { SpriteSwatch } from "./sprite";
import { inWords } from "./words";

const MOST_KINDS_UNFOLDED = 16;
const KINDS_WHEN_FOLDED = 4;

interface Entry {
  name: string;
  swatch: ComponentChildren;
  meaning?: string;
}

const disc = ({ fill, ink, label, isSquare }: Look) => (
  <i class={isSquare ? "" : "round"} style={{ background: fill, color: ink }}>
    {label}
  </i>
);

const drawnAs = (sort: "line" | "dashes" | "stripes" | "frame", colour: string) => (
  <i class={sort} style={{ color: colour }} />
);

const when = (isDrawn: unknown, ...entries: Entry[]) => (isDrawn ? entries : []);

function markEntries({ scene, overlays, explained: { part, marks } }: Drawn): Entry[] {
  const { isWorld } = scene.recipe;
  const lock = (kind: string, meaning: string) => {
    const first = marks.locks.find((thing) => thing.kind === kind);
    const look = lookOfThing(scene, kind);
    const label = first && scene.numberOf(first);
    return when(first, { name: kind, swatch: disc({ ...look, label: label ?? look.label }), meaning });
  };
  const stairs = (isUp: boolean, entry: Entry) =>
    when(
      marks.stairs.some((stair) => stair.isUp === isUp),
      entry,
    );
  const hasZones = overlays.regions && !isWorld && scene.piecesIn(part).some((piece) => piece.regions);
  return [
    ...when(overlays.walker, { name: "you", swatch: disc(WALKER_LOOK) }),
    ...stairs(true, { name: "stairs up", swatch: disc(STAIRS_UP_LOOK), meaning: "The player arrives here." }),
    ...stairs(false, { name: "stairs down", swatch: disc(STAIRS_DOWN_LOOK), meaning: "They lead to the next floor." }),
    ...lock("key", isWorld ? "Its line leads to the gate that it opens." : "It opens the gates that have its number."),
    ...lock("gate", "It is locked until the player has its key."),
    ...when(marks.openedGates.length, { name: "opened gate", swatch: disc(lookOfOpenedGate(scene)) }),
    ...when(marks.keyLines.length, {
      name: "key line",
      swatch: drawnAs("dashes", scene.colourOf("key")),
      meaning: overlays.walker
        ? "It joins a gate to its key, or to you once you have it."
        : "It joins a key to its gate.",
    }),
    ...when(overlays.route?.length, {
      name: "main route",
      swatch: drawnAs("line", ROUTE_COLOUR),
      meaning: "This is the shortest walk between the stairs, if every gate is open.",
    }),
    ...when(
      hasZones,
      { name: "chamber", swatch: drawnAs("stripes", CHAMBER_COLOUR), meaning: "This zone is at least 3 tiles wide." },
      { name: "passage", swatch: drawnAs("stripes", PASSAGE_COLOUR), meaning: "This zone is a corridor or a doorway." },
    ),
    ...when(overlays.destination, {
      name: overlays.destination?.name ?? "",
      swatch: drawnAs("frame", HIGHLIGHT_COLOUR),
      meaning: "This is the last place that you went to.",
    }),
  ];
}

function swatchOfThing({ scene, hasSprites, hasLetters }: Drawn, thing: Thing): ComponentChildren {
  const sprite = hasSprites && spriteOfThing(thing);
  if (sprite) return <SpriteSwatch part={sprite} ground={scene.recipe.tileKinds.floor.colour} />;
  const look = { ...lookOfThing(scene, thing.kind), ...(hasLetters ? {} : { label: "" }) };
  return disc(isFurniture(thing) ? { ...look, isSquare: true } : look);
}

function swatchOfTile({ hasSprites, hasLetters }: Drawn, kind: TileKind): ComponentChildren {
  const texture = hasSprites && textureOf(kind.name);
  if (texture) return <SpriteSwatch part={texture} ground={kind.colour} />;
  const label = hasLetters && hasSymbol(kind) ? kind.symbol : "";
  return disc({ fill: kind.colour, ink: inkOn(kind.colour), label, isSquare: true });
}

function thingEntries(drawn: Drawn): Entry[] {
  const marks = drawn.onScreen;
  const examples = new Map(marks.dots.map((thing) => [thing.kind, thing]));
  const counts = new Map<string, number>();
  for (const { kind } of marks.dots) counts.set(kind, (counts.get(kind) ?? 0) + 1);
  const kinds = [...counts.keys()].sort();
  return kinds.map((kind) => ({
    name: `${inWords(kind)} × ${counts.get(kind)}`,
    swatch: swatchOfThing(drawn, examples.get(kind) as Thing),
  }));
}

function biomeEntries({ scene, overlays }: Drawn): Entry[] {
  const names = overlays.regions ? scene.recipe.biomeNames : [];
  return names.map((name, index) => ({ name: inWords(name), swatch: drawnAs("stripes", colourOfBiome(index)) }));
}

/** Stairs and gates are left out where a mark covers every one of them. */
function tileEntries(drawn: Drawn): Entry[] {
  const { scene } = drawn;
  const { part, marks } = drawn.explained;
  const pieces = scene.piecesIn(part);
  const countOf = ({ value }: TileKind) => pieces.reduce((sum, piece) => sum + (piece.tileCounts[value] ?? 0), 0);
  const gateMarks = marks.openedGates.length + marks.locks.filter((lock) => lock.kind === "gate").length;
  const isCovered = (kind: TileKind) => {
    if (kind.name === "gate") return gateMarks >= countOf(kind);
    return (kind.name === "stairs_up" || kind.name === "stairs_down") && marks.stairs.length > 0;
  };
  const kinds = Object.values(scene.recipe.tileKinds).filter((kind) => countOf(kind) > 0 && !isCovered(kind));
  return kinds.map((kind) => ({ name: inWords(kind.name), swatch: swatchOfTile(drawn, kind) }));
}

interface EntriesProps {
  title: string;
  entries: Entry[];
  isShort?: boolean;
  children?: ComponentChildren;
}

function Entries({ title, entries, isShort, children }: EntriesProps) {
  if (entries.length === 0) return null;
  return (
    <section aria-label={title}>
      <h2>{title}</h2>
      <ul class={isShort ? "key short" : "key"}>
        {entries.map(({ name, swatch, meaning }) => (
          <li key={name}>
            <span aria-hidden="true">{swatch}</span>
            <b>{name}</b>
            {meaning && <small>{meaning}</small>}
          </li>
        ))}
      </ul>
      {children}
    </section>
  );
}

/** A furnished level has dozens of kinds, which would push the figures far out of sight. */
function Things({ drawn }: { drawn: Drawn }) {
  const wantsAll = useSignal(false);
  const entries = thingEntries(drawn);
  const isLong = entries.length > MOST_KINDS_UNFOLDED;
  const showsAll = !drawn.scene.recipe.isWorld && drawn.onScreen.dots.length === drawn.explained.marks.dots.length;
  return (
    <Entries
      title={showsAll ? "Things" : "Things in view"}
      entries={isLong && !wantsAll.value ? entries.slice(0, KINDS_WHEN_FOLDED) : entries}
      isShort
    >
      {isLong && (
        <button type="button" aria-expanded={wantsAll.value} onClick={() => (wantsAll.value = !wantsAll.value)}>
          {wantsAll.value ? "Show fewer" : `Show all ${entries.length} kinds`}
        </button>
      )}
    </Entries>
  );
}

export function Legend() {
  const drawn = viewer.drawn.value;
  if (!drawn) return null;
  return (
    <>
      <Entries title="Marks" entries={markEntries(drawn)} />
      <Entries title="Biomes" entries={biomeEntries(drawn)} isShort />
      <Entries title="Tiles" entries={tileEntries(drawn)} isShort />
      <Things drawn={drawn} />
    </>
  );
}
