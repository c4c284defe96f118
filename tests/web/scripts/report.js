// Answers a list of requests on standard input, in the shape of the command's JSON.

import { text } from "node:stream/consumers";
import { DrunkardError, load } from "drunkard";

const drunkard = await load();
const rows = (values, width) =>
  Array.from({ length: values.length / width }, (_, y) => [...values.subarray(y * width, (y + 1) * width)]);

function level({ tiles, width, height, seed, links, stairs, things, notes, ...rest }) {
  const rooms = { rooms: rest.allRooms, doors: rest.allDoors, room_map: rows(rest.roomMap, width) };
  const listed = { rooms: rest.rooms, doors: rest.doors };
  return { tiles: rows(tiles, width), width, height, seed, links, stairs, things, notes, ...rooms, listed };
}

const ANSWERS = {
  level: (recipe, options) => level(drunkard.run(recipe, options)),
  frames: (recipe, options) =>
    drunkard.runStages(recipe, options).map((frame) => ({ ...level(frame), stage: frame.stage })),
  world(recipe, { seed, settings, ...rect }) {
    const { tiles, biomes, things, x, y } = drunkard.world(recipe, { seed, settings }).rect(rect);
    const counted = things.map((thing) => ({ ...thing, x: thing.x - x, y: thing.y - y }));
    return { x, y, tiles: rows(tiles, rect.width), biomes: rows(biomes, rect.width), things: counted };
  },
  survey(recipe, options) {
    const { zones, zoneMap, deadEnds, figureMeanings, ...rest } = drunkard.survey(drunkard.run(recipe, options));
    const renamed = zones.map(({ deadEnd, ...zone }) => ({ ...zone, dead_end: deadEnd }));
    return { ...rest, zones: renamed, zone_map: rows(zoneMap, options.width), dead_ends: deadEnds };
  },
  scene(recipe, options) {
    const made = drunkard.run(recipe, options);
    const autotiles = ["edge16", "blob47", "dual"].map((set) => {
      const { indices, width } = drunkard.autotile(made, set);
      return [set, { masks: [...drunkard.autotileMasks(set)], indices: rows(indices, width) }];
    });
    const pairs = (corners) => corners.map(({ x, y }) => [x, y]);
    const outlines = drunkard
      .wallOutlines(made)
      .map((shape) => ({ outline: pairs(shape.outline), holes: shape.holes.map(pairs) }));
    return { autotiles: Object.fromEntries(autotiles), rects: drunkard.wallRects(made), outlines };
  },
};

for (const [kind, recipe, options] of JSON.parse(await text(process.stdin))) {
  try {
    console.log(JSON.stringify(ANSWERS[kind](recipe, options)));
  } catch (error) {
    if (!(error instanceof DrunkardError)) throw error;
    console.log(JSON.stringify({ error: error.message }));
  }
}
