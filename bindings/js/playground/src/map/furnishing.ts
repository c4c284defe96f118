// Drawing a furnished level: its tiles' textures, its things' sprites, and boxes for furniture that has no sprite.

import type { Rect, Thing } from "drunkard";
import type { Piece } from "../work/jobs";
import { INK } from "./colours";
import { type Facing, type Furniture, footprintOf, isFurniture } from "./furniture";
import type { Look, Pen } from "./pen";
import { indexIn, type Scene } from "./scene";
import { roomFor, SHEET, SIDE, spansOf, spriteOf, textureOf, turnsOf } from "./sprites";

/** In the device's pixels to a tile. Below half their own size, sprites are smudges. */
const LEAST_SIDE_FOR_SPRITES = SIDE / 2;
/** In tiles: the floor that shows round a box, and the band along its front. */
const BOX = { inset: 0.1, band: 0.2 };
/** In tiles. The letter fits a box of one tile. */
const LETTER_HEIGHT = 0.6;

/** `scale` is in CSS pixels to a tile. */
export function showsSprites(scene: Scene, scale: number): boolean {
  return scene.isFurnished && scale * devicePixelRatio >= LEAST_SIDE_FOR_SPRITES;
}

const facingOf = (thing: Thing): Facing => (isFurniture(thing) ? thing.facing : "south");

export const spriteOfThing = (thing: Thing) => spriteOf(thing.kind, footprintOf(thing), facingOf(thing));

/** Shrinking without smoothing would drop whole lines of a sprite. */
function withSheet({ context, side }: Pen, draw: () => void): void {
  context.save();
  context.imageSmoothingEnabled = side < SIDE;
  draw();
  context.restore();
}

export function drawTextures(pen: Pen, scene: Scene, piece: Piece, part: Rect): void {
  const textures = scene.kinds.map((kind) => textureOf(kind.name));
  withSheet(pen, () => {
    for (let y = part.y; y < part.y + part.height; y++) {
      for (let x = part.x; x < part.x + part.width; x++) {
        const from = textures[piece.tiles[indexIn(piece, { x, y })] as number];
        if (from) pen.context.drawImage(SHEET, from.x, from.y, SIDE, SIDE, ...pen.box({ x, y, width: 1, height: 1 }));
      }
    }
  });
}

/** False if its kind has none. */
export function drawSprite(pen: Pen, thing: Thing): boolean {
  const sprite = spriteOfThing(thing);
  if (!sprite) return false;
  const [tiles, facing] = [footprintOf(thing), facingOf(thing)];
  const turns = turnsOf(sprite, facing);
  const room = roomFor(sprite, tiles, facing);
  const [columns, rows] = spansOf(sprite, room);
  const [left, top, width, height] = pen.box(tiles);
  const [across, deep] = turns % 2 ? [height, width] : [width, height];
  // Spans meet on whole pixels, so that they have no seams.
  const onScreen = (to: number, drawn: number, zoom: number) => {
    const start = Math.round(to * zoom);
    return [start, Math.round((to + drawn) * zoom) - start] as const;
  };
  const { context } = pen;
  withSheet(pen, () => {
    context.translate(left + width / 2, top + height / 2);
    context.rotate((turns * Math.PI) / 2);
    context.translate(-across / 2, -deep / 2);
    for (const row of rows) {
      const [y, high] = onScreen(row.to, row.drawn, deep / room.height);
      for (const column of columns) {
        const [x, wide] = onScreen(column.to, column.drawn, across / room.width);
        const from = [sprite.x + column.from, sprite.y + row.from, column.length, row.length] as const;
        context.drawImage(SHEET, ...from, x, y, wide, high);
      }
    }
  });
  return true;
}

/** It covers the piece's tiles, and has a dark band along its front. */
export function drawBox(pen: Pen, piece: Furniture, { fill, ink, label }: Look): void {
  const { inset, band } = BOX;
  const [width, height] = [piece.width - 2 * inset, piece.height - 2 * inset];
  const box = { x: piece.x + inset, y: piece.y + inset, width, height };
  const fronts = {
    north: { height: band },
    south: { y: box.y + height - band, height: band },
    west: { width: band },
    east: { x: box.x + width - band, width: band },
  };
  const { context } = pen;
  context.fillStyle = fill;
  context.fillRect(...pen.box(box));
  context.fillStyle = INK;
  context.fillRect(...pen.box({ ...box, ...fronts[piece.facing] }));
  if (!label) return;
  context.font = `700 ${pen.side * LETTER_HEIGHT}px system-ui, sans-serif`;
  context.fillStyle = ink;
  context.fillText(label, pen.left(box.x + width / 2), pen.top(box.y + height / 2));
}
