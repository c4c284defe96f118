// The npm package beside rot.js, and its other calls. The sides take turns, and each time is the median round's mean.

import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { gzipSync } from "node:zlib";
import { load } from "../bindings/js/dist/index.js";

const ROT = createRequire(new URL("../bindings/js/", import.meta.url))("rot-js");
const drunkard = await load();
const ROUNDS = 9;
/** Rounds that are not counted, while the engine compiles each side. */
const WARM_UP = 2;

const median = (numbers) => numbers.toSorted((one, other) => one - other)[numbers.length >> 1];
const row = (...cells) => console.log(`| ${cells.join(" | ")} |`);
const shown = (milliseconds) => `${milliseconds.toPrecision(3)} ms`;

/** Each side is a function of a seed. */
function takeTurns(sides, repeats) {
  const times = sides.map(() => []);
  for (let round = -WARM_UP; round < ROUNDS; round++) {
    for (const [place, side] of sides.entries()) {
      const start = performance.now();
      for (let turn = 0; turn < repeats; turn++) side(1000 * (round + WARM_UP + 1) + turn);
      if (round >= 0) times[place].push((performance.now() - start) / repeats);
    }
  }
  return times.map(median);
}

function digger(seed, options) {
  const tiles = new Uint32Array(80 * 50);
  ROT.RNG.setSeed(seed);
  new ROT.Map.Digger(80, 50, options).create((x, y, isWall) => (tiles[y * 80 + x] = 1 - isWall));
  return { tiles, threshold: 1 };
}

function openShare(make) {
  const levels = Array.from({ length: 20 }, (_, seed) => make(seed + 1));
  const open = levels.map(({ tiles, threshold }) => tiles.filter((tile) => tile >= threshold).length / tiles.length);
  return open.reduce((sum, share) => sum + share) / levels.length;
}

const dungeon = (seed) => drunkard.run("dungeon", { width: 80, height: 50, seed });
const sides = {
  "Our dungeon": dungeon,
  "Digger, by default": (seed) => digger(seed, {}),
  "Digger, digging 35%": (seed) => digger(seed, { dugPercentage: 0.35 }),
};
const times = takeTurns(Object.values(sides), 60);
row("80x50", "Open", "Time", "Over ours");
row("---", "---", "---", "---");
for (const [place, [name, make]] of Object.entries(sides).entries()) {
  row(name, `${Math.round(100 * openShare(make))}%`, shown(times[place]), `${(times[place] / times[0]).toFixed(1)}x`);
}

const world = drunkard.world("underworld", { seed: 7 });
const skin = drunkard.skin(readFileSync(new URL("../art/default/skin.toml", import.meta.url), "utf8"));
const ONE_TILE = { x: 40, y: 25, width: 1, height: 1 };
const JOBS = {
  "`run`": ({ width, height }, seed) => drunkard.run("dungeon", { width, height, seed }),
  "`survey`": (level) => drunkard.survey(level),
  "`autotile`": (level) => drunkard.autotile(level, "blob47"),
  "`wallRects`": (level) => drunkard.wallRects(level),
  "`cheapestPath`": (level) => drunkard.cheapestPath(level, level.stairs.up, level.stairs.down),
  "`distanceMap`": (level) => drunkard.distanceMap(level, [level.stairs.up]),
  "`paint`": (level) => skin.paint(level),
  "`paint`, round one tile": (level) => skin.paint(level, { changed: ONE_TILE }),
  "A world's `rect`": ({ width, height }, seed) => world.rect({ x: seed * width, y: 0, width, height }),
};
console.log();
row("Size", ...Object.keys(JOBS));
row("---", ...Object.keys(JOBS).fill("---"));
for (const [width, height, repeats] of [
  [80, 50, 60],
  [1024, 1024, 1],
]) {
  const level = drunkard.run("dungeon", { width, height, seed: 1 });
  const jobs = Object.values(JOBS).map((job) => (seed) => job(level, seed));
  row(`${width}x${height}`, ...takeTurns(jobs, repeats).map(shown));
}

const wasm = readFileSync(new URL("../bindings/js/dist/drunkard.wasm", import.meta.url));
console.log(`\nThe module is ${wasm.length} bytes, and ${gzipSync(wasm, { level: 9 }).length} gzipped.`);
