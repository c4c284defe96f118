// The game's pictures, drawn when it starts. Use your own in the same order: see docs/reference/scenes.md.

export const SIDE = 32;
const RIM = 5;
/** Where each side of a tile is, by its bit in an autotile's mask. */
const RIMS = {
  1: [0, 0, SIDE, RIM],
  4: [SIDE - RIM, 0, RIM, SIDE],
  16: [0, SIDE - 2 * RIM, SIDE, 2 * RIM],
  64: [0, 0, RIM, SIDE],
};

/** A row of tiles. `paint` gets a pen whose origin is the tile's corner. */
function drawRow(scene, name, items, paint) {
  const texture = scene.textures.createCanvas(name, items.length * SIDE, SIDE);
  for (const item of items) {
    paint(texture.context, item);
    texture.context.translate(SIDE, 0);
  }
  texture.refresh();
}

/** A picture for each tile value. */
export function drawGround(scene, tileKinds) {
  const byValue = [];
  for (const kind of Object.values(tileKinds)) byValue[kind.value] = kind;
  drawRow(scene, "ground", byValue, (pen, kind) => {
    pen.fillStyle = kind?.colour ?? "black";
    pen.fillRect(0, 0, SIDE, SIDE);
    pen.strokeStyle = "rgb(0 0 0 / 0.07)";
    pen.strokeRect(0.5, 0.5, SIDE, SIDE);
  });
}

/** A picture for each autotile, with a rim on each side that is not against more wall. */
export function drawWalls(scene, masks) {
  drawRow(scene, "walls", masks, (pen, mask) => {
    pen.fillStyle = "#6b6585";
    for (const [bit, rim] of Object.entries(RIMS)) if (!(mask & bit)) pen.fillRect(...rim);
  });
}
