// The sheet of sprites that art/sheet.py makes, and how one is fitted to a piece of any size.

import type { Point, Rect, Size } from "drunkard";
import index from "../../../../../cli/formats/art/sheet.json";
import SHEET_URL from "../../../../../cli/formats/art/sheet.png?inline";
import type { Facing } from "./furniture";

/** A drawing of a thing that faces south. Its place and size are in pixels of the sheet. */
export interface Sprite extends Rect {
  view: string;
  fit: string;
}

/** A run of pixels along one side of a sprite, and where it goes along that side of the piece. */
interface Span {
  from: number;
  length: number;
  to: number;
  drawn: number;
}

/** The sheet's pixels to a tile. */
export const SIDE = index.side;

/** It is part of the script, so waiting for it costs no download, and no picture has to be drawn again. */
export const SHEET = await new Promise<HTMLImageElement>((resolve, reject) => {
  const image: HTMLImageElement = Object.assign(new Image(), { onload: () => resolve(image), onerror: reject });
  image.src = SHEET_URL;
});

const THINGS = new Map<string, Sprite[]>(Object.entries(index.things));
const TILES = new Map<string, Point>(Object.entries(index.tiles));
const TURNS: Record<string, Record<Facing, number>> = index.turns;

export function textureOf(tile: string): Rect | undefined {
  const corner = TILES.get(tile);
  return corner && { ...corner, width: SIDE, height: SIDE };
}

/** In quarters, clockwise. */
export const turnsOf = (sprite: Sprite, facing: Facing) => TURNS[sprite.view]?.[facing] ?? 0;

/** The pixels that a sprite has to fill, before it is turned. */
export function roomFor(sprite: Sprite, { width, height }: Size, facing: Facing): Size {
  const [across, deep] = turnsOf(sprite, facing) % 2 ? [height, width] : [width, height];
  return { width: across * SIDE, height: deep * SIDE };
}

/** The largest of a kind's sprites that fits so many tiles, or else its smallest. */
export function spriteOf(kind: string, tiles: Size, facing: Facing): Sprite | undefined {
  const sizes = THINGS.get(kind) ?? [];
  const fits = (sprite: Sprite) => {
    const room = roomFor(sprite, tiles, facing);
    return sprite.width <= room.width && sprite.height <= room.height;
  };
  return sizes.findLast(fits) ?? sizes[0];
}

/** Each end is half a tile, or a quarter if there would be no middle. So the middle repeats in step with the tiles. */
function stretched(length: number, room: number): Span[] {
  const end = length > SIDE ? SIDE / 2 : SIDE / 4;
  const span = (from: number, to: number, size: number) => ({ from, length: size, to, drawn: size });
  const spans = [span(0, 0, end), span(length - end, room - end, end)];
  const middle = length - 2 * end;
  for (let to = end; to < room - end; to += middle) spans.push(span(end, to, Math.min(middle, room - end - to)));
  return spans;
}

/** Each copy is in the middle of an equal share of the room. */
function repeated(length: number, room: number, zoom: number): Span[] {
  const drawn = Math.round(length * zoom);
  const copies = Math.floor(room / drawn);
  const share = room / copies;
  return Array.from({ length: copies }, (_, copy) => ({
    from: 0,
    length,
    to: (copy + 0.5) * share - drawn / 2,
    drawn,
  }));
}

/** The spans across a sprite and down it that fill the room. */
export function spansOf(sprite: Sprite, room: Size): [Span[], Span[]] {
  const zoom = Math.min(room.width / sprite.width, room.height / sprite.height, sprite.fit === "grow" ? Infinity : 1);
  const fit = sprite.fit === "stretch" ? stretched : repeated;
  return [fit(sprite.width, room.width, zoom), fit(sprite.height, room.height, zoom)];
}
