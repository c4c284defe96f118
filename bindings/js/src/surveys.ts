import * as check from "./check.js";
import type { Engine } from "./engine.js";
import type { Point, Rect } from "./geometry.js";
import { requestForGrid } from "./grids.js";
import { type Level, readLinks } from "./levels.js";
import type { Reply } from "./message.js";
import type { TileKind } from "./recipes.js";

/** A chamber or a passage, and the box round it. */
export interface Zone extends Rect {
  centre: Point;
  /** Its number of tiles. */
  size: number;
  /** The steps from the main route, or null if there is no way. */
  distance: number | null;
  chamber: boolean;
  deadEnd: boolean;
}

export interface Chokepoint extends Point {
  /** The number of tiles to which it is the only way. */
  behind: number;
}

export interface Survey {
  /** As `drunkard inspect` names them: `loops`, `route_length` and so on. */
  figures: Record<string, number | null>;
  /** What each figure means, by its name. */
  figureMeanings: Record<string, string>;
  /** How many there are of each: `diagonal_gaps`, `unsolvable` and so on. */
  flaws: Record<string, number>;
  zones: Zone[];
  /** For each tile, its zone's place in the list plus one, or 0 if it is not walkable. */
  zoneMap: Uint32Array;
  /** Pairs of zones that touch. */
  links: [number, number][];
  chokepoints: Chokepoint[];
  deadEnds: Point[];
  /** A shortest walk from the up stairs to the down, or nothing if there is none. */
  route: Point[];
}

export function survey(engine: Engine, level: Level): Survey {
  const request = requestForGrid(level);
  if (!level.tileKinds || !level.things || !level.rooms) throw check.wrongType("a level", "what run gave", level);
  const { door, secret_door, gate, stairs_up, stairs_down } = level.tileKinds;
  for (const kind of [door, secret_door, gate]) request.optional(kind.value, (value) => request.number(value));
  for (const at of [findStair(level, stairs_up, level.stairs?.up), findStair(level, stairs_down, level.stairs?.down)]) {
    request.optional(at, (at) => request.point(at));
  }
  const passable = level.things.filter((thing) => !thing?.blocks);
  request.list(passable, (thing) => {
    request.text(check.text("a thing's kind", thing.kind)).number(check.whole("a thing's id", thing.id));
    request.point(check.point("a thing", thing));
  });

  const reply = engine.call("survey", request);
  return {
    figures: reply.record(() => reply.numberOrNull()),
    figureMeanings: reply.record(() => reply.text()),
    flaws: reply.record(() => reply.number()),
    zones: reply.list(() => readZone(reply)),
    zoneMap: reply.values().slice(),
    links: readLinks(reply),
    chokepoints: reply.list(() => ({ x: reply.number(), y: reply.number(), behind: reply.number() })),
    deadEnds: reply.list(() => reply.point()),
    route: reply.list(() => reply.point()),
  };
}

/** The listed stair if it is still there, or else the first. */
function findStair({ tiles, width }: Level, kind: TileKind, listed: Point | undefined): Point | undefined {
  if (listed && tiles[listed.y * width + listed.x] === kind.value) return listed;
  const index = tiles.indexOf(kind.value);
  return index < 0 ? undefined : { x: index % width, y: Math.floor(index / width) };
}

function readZone(reply: Reply): Zone {
  return {
    ...reply.rect(),
    centre: reply.point(),
    size: reply.number(),
    distance: reply.numberOrNull(),
    chamber: reply.flag(),
    deadEnd: reply.flag(),
  };
}
