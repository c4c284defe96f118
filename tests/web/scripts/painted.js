// Prints what tests/painted.py asks for. Its arguments are a skin's file, and then texts to make seeds from.

import { readFileSync } from "node:fs";
import { load, MAX_SEED } from "drunkard";

const drunkard = await load();
const [skinFile, ...texts] = process.argv.slice(2);
const skin = drunkard.skin(readFileSync(skinFile, "utf8"));
const usual = drunkard.skin(readFileSync(new URL(import.meta.resolve("drunkard/skin.toml")), "utf8"));
const FAR = { x: -(2 ** 33), y: 77 };
const PIECE = { ...FAR, width: 150, height: 100 };

const edits = drunkard.edits();
const floor = (depth) => drunkard.world("underworld", { seed: 7, settings: { depth } });
const [upper, lower] = [floor(1).withEdits(edits), floor(2)];
for (let step = 0; step < 100; step++) {
  edits.setTile(upper, { x: FAR.x + step, y: FAR.y + step }, "water");
  edits.setTile(lower, { x: FAR.x + step, y: FAR.y + 5 }, lower.recipe.tileKinds.lava.value);
}
edits.take(upper.rect(PIECE).things[0]);

const forest = drunkard.run("forest", { seed: 7 });
const report = {
  pinned: skin.paint(forest, { origin: FAR, seed: MAX_SEED }),
  changed: skin.paint(forest, { changed: { x: 30, y: 20, width: 3, height: 2 } }),
  furnished: usual.paint(drunkard.run("sewers", { seed: 7 })),
  ownTiles: usual.paint({ width: 4, height: 2, tiles: [0, 1, 2, 3, 4, 5, 6, 1] }, { beyond: "nearest" }),
  world: skin.paintWorld(upper, PIECE, { seed: 3 }),
  saved: edits.save(),
  thingsLeft: floor(1)
    .withEdits(drunkard.edits(edits.save()))
    .rect(PIECE)
    .things.map((thing) => thing.id),
  textSeeds: texts.map(drunkard.seedFrom),
  numberSeeds: [-0, 7n, -7, MAX_SEED, 2 ** 53, -(2n ** 63n), 2 ** 100].map(drunkard.seedFrom),
  hero: usual.locate(usual.thingPicture("hero")),
  facts: [skin.tileSize.width, skin.tileSize.height, skin.margin, skin.isometric],
};

const json = JSON.stringify(report, (_, value) => (ArrayBuffer.isView(value) ? [...value] : (value ?? false)));
console.log(json.replace(/"\w+":/g, (key) => key.replace(/[A-Z]/g, (capital) => `_${capital.toLowerCase()}`)));
