// Furniture, and all that must go round it. Its arguments are a furnished level's recipe, and a furnished world's.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { load, UNREACHABLE, walkingTiles } from "drunkard";

const drunkard = await load();
const [LEVEL, WORLD] = process.argv.slice(2).map((file) => readFileSync(file, "utf8"));
const level = drunkard.run(LEVEL, { seed: 7 });

const placesWhere = (values, holds) => [...values.keys()].filter((place) => holds(values[place], place));
const pointAt = ({ width, x = 0, y = 0 }, place) => ({ x: x + (place % width), y: y + Math.floor(place / width) });
const covers = (rect, { x, y }) => x >= rect.x && y >= rect.y && x < rect.x + rect.width && y < rect.y + rect.height;
const isBlocked = (map, at) => map.things.some((thing) => thing.blocks && covers(thing, at));
const blockedIn = (map) => placesWhere(map.tiles, (_, place) => isBlocked(map, pointAt(map, place)));
const open = placesWhere(level.tiles, (tile, at) => tile >= level.threshold && !isBlocked(level, pointAt(level, at)));

test("only furniture has a size and a facing", () => {
  const [table, rat] = ["table", "rat"].map((kind) => level.things.find((thing) => thing.kind === kind));
  assert.deepEqual([table.width * table.height, typeof table.facing, table.blocks], [8, "string", true]);
  assert.deepEqual(Object.keys(rat), ["kind", "id", "x", "y", "props"]);
});

test("walking tiles have wall where furniture blocks", () => {
  assert.deepEqual([...level.blockedTiles], blockedIn(level));
  assert.deepEqual(drunkard.runStages(LEVEL, { seed: 7 }).at(-1).blockedTiles, level.blockedTiles);
  const walking = walkingTiles(structuredClone(level));
  const notWall = placesWhere(walking, (tile) => tile !== level.tileKinds.wall.value);
  assert.deepEqual(notWall, open);
  assert.throws(() => walkingTiles({ ...level, blockedTiles: [level.tiles.length] }), RangeError);
  assert.throws(() => walkingTiles({ ...level, blockedTiles: 3 }), TypeError);
});

test("paths, distances and surveys go round it", () => {
  const { up } = level.stairs;
  const isCrossed = (grid) =>
    open.some((place) =>
      drunkard.cheapestPath(grid, up, pointAt(level, place)).points.some((at) => isBlocked(level, at)),
    );
  assert.deepEqual([isCrossed(level), isCrossed({ ...level, blockedTiles: [] })], [false, true]);
  const reached = placesWhere(drunkard.distanceMap(level, [up]), (steps) => steps !== UNREACHABLE);
  assert.deepEqual(reached, open);
  assert.deepEqual(placesWhere(drunkard.weightedDistanceMap(level, [up]), Number.isFinite), open);
  const survey = drunkard.survey(level);
  assert.deepEqual([placesWhere(survey.zoneMap, Boolean), survey.flaws.misplaced_things], [open, 0]);
});

test("it collides, but is not drawn as wall", () => {
  const rects = drunkard.wallRects(level);
  const uncovered = placesWhere(level.tiles, (_, place) => !rects.some((rect) => covers(rect, pointAt(level, place))));
  assert.deepEqual(uncovered, open);
  assert.ok(drunkard.wallOutlines(level).length > 1);
  assert.deepEqual(drunkard.autotile(level, "blob47"), drunkard.autotile({ ...level, blockedTiles: [] }, "blob47"));
});

test("a part of a world is blocked by a piece that reaches in", () => {
  const world = drunkard.world(WORLD, { seed: 7 });
  const hall = world.rect(world.nearest("hall", { x: 0, y: 0 }).bounds);
  assert.deepEqual([...hall.blockedTiles], blockedIn(hall));
  const table = hall.things.find((thing) => thing.kind === "table");
  const corner = world.rect({ x: table.x + 1, y: table.y + 1, width: 1, height: 1 });
  assert.deepEqual([corner.things, drunkard.wallRects(corner)], [[], [{ x: 0, y: 0, width: 1, height: 1 }]]);
});
