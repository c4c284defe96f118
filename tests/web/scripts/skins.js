// What Python cannot vouch for in skins and edits: their lifetimes, repaints, and errors. Its argument is a skin's file.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { load, NO_PICTURE } from "drunkard";

const drunkard = await load();
const TEXT = readFileSync(process.argv[2], "utf8");
const skin = drunkard.skin(TEXT);
const level = drunkard.run("forest", { seed: 7 });
const world = drunkard.world("underworld", { seed: 7 });
const CHUNK = { x: -1, y: 0 };

/** Far more than the module keeps. */
function crowdOut() {
  for (let count = 0; count < 100; count++) drunkard.edits();
}

/** Each picture inside a rectangle of cells, as text. */
function picturesIn(layers, rect) {
  return layers.flatMap(({ name, heightInStack, cells, pictures, flips }) =>
    [...pictures].flatMap((picture, place) => {
      const x = cells.x + (place % cells.width);
      const y = cells.y + Math.floor(place / cells.width);
      const isInside = x >= rect.x && y >= rect.y && x < rect.x + rect.width && y < rect.y + rect.height;
      return isInside && picture !== NO_PICTURE
        ? [`${name} ${heightInStack} ${x} ${y} ${picture} ${flips[place]}`]
        : [];
    }),
  );
}

test("a repaint sends few rows, and still agrees with the whole", () => {
  const noise = { ...level, tiles: level.tiles.toReversed() };
  for (const beyond of ["solid", "open", "nearest", "margin"]) {
    const whole = skin.paint(level, { beyond });
    for (let y = -skin.margin; y < level.height + skin.margin; y++) {
      // It leaves other tiles in the module's memory.
      skin.paint(noise);
      const part = skin.paint(level, { beyond, changed: { x: 0, y, width: level.width, height: 1 } });
      const { cells } = part.find((layer) => layer.onCorners);
      assert.deepEqual(picturesIn(part, cells), picturesIn(whole, cells), `${beyond} ${y}`);
    }
  }
});

test("a skin and edits outlast the module's copies", () => {
  const painting = skin.paint(level);
  const [edits, model] = [drunkard.edits(), drunkard.edits()];
  const change = (record, step) => {
    record.setTile(world, { x: -1 - (step % 50), y: step % 31 }, step % 2 ? "water" : "lava");
    record.take({ kind: "rat", id: step });
  };
  for (let step = 0; step < 700; step++) change(model, step);
  for (let step = 0; step < 700; step++) {
    if (step % 90 === 0) crowdOut();
    change(edits, step);
  }
  // So large that the instance is replaced.
  drunkard.distanceMap({ width: 6000, height: 6000, tiles: new Uint32Array(6000 * 6000) }, []);
  assert.deepEqual(world.withEdits(edits).chunk(CHUNK), world.withEdits(model).chunk(CHUNK));
  assert.notDeepEqual(world.withEdits(edits).chunk(CHUNK).tiles, world.chunk(CHUNK).tiles);
  assert.equal(edits.save(), model.save());
  assert.equal(edits.save().match(/^taken/gm).length, 700);
  assert.deepEqual(skin.paint(level), painting);
});

test("edits survive JSON and CRLF, and work with another module's world", async () => {
  const edits = drunkard.edits();
  const other = (await load()).world("underworld", { seed: 7 }).withEdits(edits);
  edits.setTile(other, { x: -1, y: 0 }, "lava");
  edits.take({ kind: "rat", id: 2 ** 53 - 1 });
  assert.equal(other.rect({ x: -1, y: 0, width: 1, height: 1 }).tiles[0], other.recipe.tileKinds.lava.value);
  const loaded = drunkard.edits(`\ufeff${JSON.parse(JSON.stringify(edits)).replaceAll("\n", "\r\n")}`);
  assert.equal(loaded.save(), edits.save());
  assert.deepEqual(
    [2 ** 53 - 1, 1].map((id) => loaded.isTaken({ kind: "rat", id })),
    [true, false],
  );
});

test("a refused edit is forgotten", () => {
  const edits = drunkard.edits();
  const empty = edits.save();
  assert.throws(() => edits.setTile(world, { x: 0, y: 0 }, 9999), { name: "DrunkardError" });
  assert.throws(() => edits.setTile(world, { x: 2 ** 40, y: 0 }, "wall"), { name: "DrunkardError" });
  assert.throws(() => edits.take({ kind: "two\nlines", id: 1 }), { name: "DrunkardError" });
  assert.throws(() => edits.setTile(world, { x: 0, y: 0 }, "lavva"), /one of wall/);
  assert.throws(() => edits.setTile(level, { x: 0, y: 0 }, "wall"), /must be a World/);
  assert.throws(() => edits.take(null), TypeError);
  crowdOut();
  assert.equal(edits.save(), empty);
  assert.throws(() => drunkard.edits(empty.slice(0, -3)), { name: "DrunkardError" });
  assert.throws(() => world.withEdits(empty), TypeError);
});

test("mistakes in skins and in painting", () => {
  assert.throws(() => drunkard.skin('[[layer]]\nname = "a"\npiant = []'), { line: 3, message: /did you mean "paint"/ });
  assert.throws(() => skin.locate(96), /no such picture/);
  assert.throws(() => skin.locate(NO_PICTURE), RangeError);
  assert.deepEqual([skin.thingPicture("key"), skin.thingPicture("rat")], [90, null]);
  assert.throws(() => skin.paint(level, { chagned: {} }), /no option "chagned"/);
  assert.throws(() => skin.paint(level, { changed: { x: 1, y: 1 } }), /changed.width must be a number/);
  assert.throws(() => skin.paint({ ...level, tileKinds: { wall: 0 } }), /tileKinds.wall.value/);
  assert.throws(() => skin.paint(world), /a grid must be/);
  assert.throws(() => skin.paintWorld(level, level), /must be a World/);
  const huge = { x: -(2 ** 31) + 1, y: 2 ** 31 - 1, width: 2 ** 31 - 1, height: 2 ** 31 - 1 };
  assert.equal(skin.paint(level, { changed: huge })[0].pictures.length, 0);
});

test("a fraction is refused, as is what is no number", () => {
  assert.throws(() => drunkard.seedFrom(0.5), RangeError);
  assert.throws(() => drunkard.seedFrom(Number.NaN), RangeError);
  assert.throws(() => drunkard.seedFrom(undefined), TypeError);
});
