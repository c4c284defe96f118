// Maps as pictures of a pixel to a tile. Workers draw them, so that the page does nothing in step with a map's area.

import type { Size, Survey, TileKinds } from "drunkard";
import { CHAMBER_COLOUR, colourOfBiome, PASSAGE_COLOUR } from "../map/colours";

const NOTHING = 0;

/** As the four bytes of a pixel. */
function pixel(colour: string): number {
  const rgb = Number.parseInt(colour.slice(1), 16);
  return new Uint32Array(Uint8Array.of(rgb >> 16, rgb >> 8, rgb, 255).buffer)[0] as number;
}

function paint({ width, height }: Size, values: Uint32Array, pixels: number[]): Promise<ImageBitmap> {
  const image = new ImageData(width, height);
  const painted = new Uint32Array(image.data.buffer);
  for (let index = 0; index < values.length; index++) painted[index] = pixels[values[index] as number] ?? NOTHING;
  return createImageBitmap(image);
}

export function paintTiles(map: Size & { tiles: Uint32Array; tileKinds: TileKinds }): Promise<ImageBitmap> {
  const pixels: number[] = [];
  for (const kind of Object.values(map.tileKinds)) pixels[kind.value] = pixel(kind.colour);
  return paint(map, map.tiles, pixels);
}

export function paintZones(size: Size, { zones, zoneMap }: Survey): Promise<ImageBitmap> {
  const chamber = pixel(CHAMBER_COLOUR);
  const passage = pixel(PASSAGE_COLOUR);
  const pixels = zones.map((zone) => (zone.chamber ? chamber : passage));
  return paint(size, zoneMap, [NOTHING, ...pixels]);
}

export function paintBiomes(size: Size, biomes: Uint32Array, names: readonly string[]): Promise<ImageBitmap> {
  const pixels = names.map((_, index) => pixel(colourOfBiome(index)));
  return paint(size, biomes, pixels);
}
