// What the command cannot vouch for: values' lifetimes, errors, and arguments.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { DrunkardError, load, MAX_SEED, NO_TILE, UNREACHABLE } from "drunkard";

const drunkard = await load();
const { run, cheapestPath, distanceMap } = drunkard;
const first = structuredClone(run("keep", { seed: 7 }));
const assertStillWorks = () => assert.deepEqual(run("keep", { seed: 7 }), first);

test("results outlive later calls, and the memory's growth", () => {
  const ask = (level) => [
    level,
    drunkard.survey(level),
    drunkard.autotile(level, "dual"),
    distanceMap(level, [level.stairs.up]),
    drunkard.world("wilds", { seed: 1 }).chunk({ x: 0, y: 0 }),
  ];
  const results = ask(run("keep", { seed: 7 }));
  const copies = structuredClone(results);
  ask(run("caverns", { seed: 1, width: 600, height: 600 }));
  assert.deepEqual(results, copies);
});

test("a mistake has its line and column", () => {
  const text = '\ufeff# é\r\nstage = [\r\n  { use = "carve_caev" },\r\n]';
  const message = /^line 3, column 11: .*did you mean "carve_cave"/;
  assert.throws(() => run(text), { name: "DrunkardError", line: 3, column: 11, message });
  assert.throws(() => run("dungoen"), { line: 0, message: /did you mean "dungeon"/ });
  assert.throws(() => run("keep", { settings: { "gates.cuont": 2 } }), /setting "gates.cuont"/);
  assert.throws(() => run("keep", { width: 20 }), DrunkardError);
  assert.throws(() => run("wilds"), /endless world/);
  assert.throws(() => drunkard.world("keep"), /makes a level/);
  assertStillWorks();
});

test("a wrong argument is named, and never rounded", () => {
  const up = first.stairs.up;
  const world = drunkard.world("wilds");
  const circular = [];
  circular.push(circular);
  for (const [call, message] of [
    [() => run(), /a recipe must be/],
    [() => run("keep", 7), /options must be/],
    [() => run("keep", { depth: 3 }), /no option "depth"/],
    [() => run("keep", { seed: 1.5 }), /seed must be a whole number/],
    [() => run("keep", { seed: MAX_SEED + 1 }), /seed must be a whole number/],
    [() => run("keep", { seed: "7" }), /seed must be a number, not "7"/],
    [() => run("keep", { width: 2 ** 32 + 80 }), /width must be/],
    [() => run("keep", { width: 9000, height: 9000 }), /at most 2\^26/],
    [() => run("keep", { settings: { depth: Number.NaN } }), /the setting depth/],
    [() => run("keep", { settings: { depth: circular } }), /nested too deeply/],
    [() => run("keep", { settings: new Map() }), /settings must be a plain object, not a Map/],
    [() => drunkard.runStages("stage = [{ use = 'unlock', repeat = 99 }]", { width: 999, height: 999 }), /99 frames/],
    [() => drunkard.autotile(first, "blob"), /one of edge16, blob47, dual/],
    [() => drunkard.wallRects(first, { solid: ["toString"] }), /one of wall, /],
    [
      () =>
        drunkard.wallRects({
          width: 2,
          height: 2,
          tiles: [
            [0, 1],
            [1, 0],
          ],
        }),
      /one flat array/,
    ],
    [() => drunkard.wallRects({ width: 1, height: 1, tiles: [-1] }), /each tile must be/],
    [() => cheapestPath(first, [1, 2], up), /from must be { x, y }/],
    [() => cheapestPath(first, { x: 2 ** 32 + up.x, y: up.y }, up), /from must lie on the 80 x 50 grid/],
    [() => cheapestPath(first, up, up, { neighbours: 5 }), /one of 4, 8, 6/],
    [() => world.chunk({ x: 2 ** 40, y: 0 }), /-2\^34/],
    [() => world.nearest("casle", up), /one of castle, village, .*not "casle"/],
    [() => world.chunksInView({ position: { x: Number.NaN, y: 0 } }), /-2\^34/],
  ]) {
    assert.throws(call, message);
  }
  assertStillWorks();
});

/** A library of its own, and the exports of its first instance. */
async function loadAndSpy() {
  const { instantiate } = WebAssembly;
  let exports;
  WebAssembly.instantiate = async (module) => {
    const instance = await instantiate(module);
    exports = instance.exports;
    return instance;
  };
  const own = await load().finally(() => (WebAssembly.instantiate = instantiate));
  return { own, exports };
}

test("it recovers once Rust has been stopped part way", async () => {
  const { own, exports } = await loadAndSpy();
  // With no request to read, it panics.
  assert.throws(exports.run, WebAssembly.RuntimeError);
  assert.throws(() => own.run("keep"), WebAssembly.RuntimeError);
  assert.deepEqual(own.run("keep", { seed: 7 }), first);
});

test("a long loop of new recipes holds on to nothing", async () => {
  const { own, exports } = await loadAndSpy();
  const sizes = [0, 1].map((round) => {
    for (let turn = 0; turn < 300; turn++) own.run("keep", { seed: 1, settings: { depth: 1 + round + turn / 1000 } });
    return exports.memory.buffer.byteLength;
  });
  assert.ok(sizes[1] <= sizes[0] + 2 ** 17, `${sizes}`);
});

test("settings take JavaScript's values, and a checked recipe keeps them", () => {
  const kind = 'a "rat"\\ é';
  const settings = { depth: 4, "monsters.kind": kind, "monsters.group": { by: "depth", 1: 1, 4: 3 }, size: [90, 40] };
  const recipe = structuredClone(drunkard.recipe("keep", settings));
  assert.deepEqual([recipe.params, recipe.width], [{ depth: 4 }, 90]);
  assert.deepEqual(run(recipe, { seed: 3 }), run("keep", { seed: 3, settings }));
  assert.ok(run(recipe).things.some((thing) => thing.kind === kind));
  assert.deepEqual(drunkard.recipe(recipe, { depth: 2 }).params, { depth: 2 });
});

test("settings that are given together are checked together", () => {
  const text = `[[stage]]
    use = "arrange_rooms"
    rooms = [{ name = "porch", size = [5, 4] }, { name = "hall", size = [5, 4] }]
    links = [["porch", "hall"]]`;
  const rooms = ["cell", "yard"].map((name) => ({ name, size: [5, 4], holds: { [name]: 1 } }));
  const links = [["cell", "yard"]];
  for (const settings of [
    { "arrange_rooms.rooms": rooms, "arrange_rooms.links": links },
    { "arrange_rooms.links": links, "arrange_rooms.rooms": rooms },
  ]) {
    const kinds = run(text, { seed: 7, settings }).things.map((thing) => thing.kind);
    assert.deepEqual(kinds.sort(), ["cell", "yard"]);
  }
  assert.throws(() => run(text, { settings: { "arrange_rooms.rooms": rooms } }), /porch/);
});

test("an area takes percentages, and still takes decimal shares", () => {
  const tilesWith = (area) => {
    const settings = { "carve_cave.area": area };
    return run('stage = [{ use = "carve_cave" }]', { width: 80, height: 50, seed: 7, settings }).tiles;
  };
  const rightHalf = tilesWith(["50%", 0, "50%", "100%"]);
  const openColumns = Array.from(rightHalf.keys())
    .filter((index) => rightHalf[index] > 0)
    .map((index) => index % 80);
  assert.ok(openColumns.length > 0 && Math.min(...openColumns) >= 40);
  assert.deepEqual(tilesWith([0.5, 0, 0.5, 1]), rightHalf);
});

test("a picked seed is recorded", () => {
  const [one, other] = [run("crypt"), run("crypt")];
  assert.notEqual(one.seed, other.seed);
  assert.deepEqual(run("crypt", { seed: one.seed }), one);
});

test("paths and distances follow edits, names and costs", () => {
  const level = structuredClone(first);
  const { up, down, distance } = level.stairs;
  const route = cheapestPath(level, up, down);
  assert.deepEqual([route.cost, route.points.length, route.points[0]], [distance, distance + 1, up]);
  const steps = distanceMap(level, [up]);
  assert.deepEqual([steps[down.y * level.width + down.x], steps[0]], [distance, UNREACHABLE]);
  assert.ok(cheapestPath(level, up, down, { neighbours: 8 }).cost < distance);
  assert.equal(cheapestPath(level, up, down, { costs: { gate: 0 } }), null);

  level.tiles = level.tiles.map((tile) => (tile === level.tileKinds.gate.value ? level.tileKinds.wall.value : tile));
  assert.equal(cheapestPath(level, up, down), null);
  assert.equal(drunkard.survey(level).flaws.unsolvable, 1);
});

test("paths and weighted distances mind corners and diagonals", () => {
  const grid = { width: 3, height: 3, tiles: [1, 1, 1, 1, 0, 1, 1, 1, 1] };
  const [from, to] = [
    { x: 0, y: 0 },
    { x: 2, y: 2 },
  ];
  for (const [rules, cost] of [
    [{}, 3],
    [{ cutCorners: false }, 4],
    [{ trueDiagonals: true }, 2 + Math.SQRT2],
  ]) {
    const route = cheapestPath(grid, from, to, { neighbours: 8, quick: true, ...rules });
    assert.ok(Math.abs(route.cost - cost) < 1e-9);
    assert.equal(drunkard.weightedDistanceMap(grid, [from], { neighbours: 8, ...rules })[8], route.cost);
  }
  assert.deepEqual([...drunkard.weightedDistanceMap(grid, [from], { costs: { 1: 2 }, limit: 3 })].slice(0, 3), [
    0,
    2,
    Infinity,
  ]);
});

test("any flat array is a grid", () => {
  for (const tiles of [
    [0, 0, 1, 0, 0, 1],
    Uint8Array.of(0, 0, 1, 0, 0, 1),
    Uint32Array.of(9, 0, 0, 1, 0, 0, 1).subarray(1),
  ]) {
    const grid = { width: 3, height: 2, tiles };
    assert.deepEqual(drunkard.wallRects(grid), [{ x: 0, y: 0, width: 2, height: 2 }]);
    assert.deepEqual([...drunkard.autotile(grid, "edge16").indices], [15, 13, NO_TILE, 15, 13, NO_TILE]);
  }
});

test("a world answers questions without its tiles", () => {
  const world = drunkard.world("underworld", { seed: 7, settings: { depth: 2 } });
  const one = (at) => world.rect({ ...at, width: 1, height: 1 });
  const start = world.spawnNear({ x: -(2 ** 33), y: 2 ** 33 });
  assert.ok(one(start).tiles[0] >= world.recipe.threshold);
  assert.equal(world.biomeAt(start), world.recipe.biomeNames[one(start).biomes[0]]);
  assert.equal(one(world.nearest("stairs_up", start).at).tiles[0], world.recipe.tileKinds.stairs_up.value);
  assert.ok(world.rect(world.nearest("keep", start).bounds).things.some((thing) => thing.kind === "hoard"));
  assert.equal(drunkard.world("underworld").nearest("stairs_up", start), null);

  const chunks = world.chunksInView({ position: { x: -1.5, y: 70 }, distance: 10, around: 0 });
  assert.deepEqual(chunks[0], { x: -1, y: 1 });
  assert.equal(chunks.length, 4);
  assert.deepEqual(world.chunk(chunks[0]), world.rect({ x: -64, y: 64, width: 64, height: 64 }));
});

test("it loads from an address, a path, bytes or a compiled module", async () => {
  const address = import.meta.resolve("drunkard/drunkard.wasm");
  const bytes = readFileSync(new URL(address));
  for (const wasm of [address, new URL(address), fileURLToPath(address), bytes, new WebAssembly.Module(bytes)]) {
    assert.deepEqual((await load(wasm)).run("keep", { seed: 7 }), first);
  }
});

test("a file that is not WebAssembly is named, with what to do", async () => {
  await assert.rejects(load(import.meta.url), /checks.js is not WebAssembly.*pass its address to load/);
  await assert.rejects(load(new Uint8Array()), /what load\(\) was given is not WebAssembly/);
});
