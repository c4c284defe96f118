// Drawing a scene. The work is in step with the screen, not with the map.

import type { Point, Rect, RoomInfo } from "drunkard";
import type { Piece } from "../work/jobs";
import { type Camera, overlap } from "./camera";
import { HIGHLIGHT_COLOUR, hasSymbol, INK, inkOn, PAPER, ROUTE_COLOUR } from "./colours";
import { drawBox, drawSprite, drawTextures, showsSprites } from "./furnishing";
import { isFurniture } from "./furniture";
import { lookOfOpenedGate, lookOfThing, STAIRS_DOWN_LOOK, STAIRS_UP_LOOK, WALKER_LOOK } from "./looks";
import type { Destination, Marks, Overlays } from "./marks";
import { Pen } from "./pen";
import { indexIn, type Scene } from "./scene";
import { textureOf } from "./sprites";

/** In pixels to a tile: the least at which each is drawn. */
const SCALE_FOR = { relief: 5, letters: 9, roomOutline: 1 };
/** Radii, in tiles. A dot stays inside its tile, and a badge, which must be found at a glance, overlaps it. */
const RADIUS = { dot: 0.48, badge: 0.62 };
/** The least radii that can still be made out, in pixels. */
const SMALLEST = { dot: 2.5, badge: 7 };
/** On a thumbnail, a badge's least radius is this share of the width, so that it does not hide a room. */
const BADGE_SHARE_OF_WIDTH = 1 / 60;
/** Zones and biomes are drawn in stripes, so that they are never taken for a kind of tile. In pixels. */
const STRIPES = { pitch: 8, gap: 3 };
/** Unwalkable tiles that lie below the floor, and so cast no shadow on it. */
const SUNKEN = ["water", "lava", "chasm", "sewage", "space"];
const REGIONS_OPACITY = { alone: 0.8, underRoute: 0.4 };
const SYMBOLS_OPACITY = 0.5;
/** In pixels: the room between a destination and its frame, and the height of its name. */
const DESTINATION = { margin: 10, nameHeight: 15 };

export const showsLetters = (scale: number) => scale >= SCALE_FOR.letters;

export function draw(canvas: HTMLCanvasElement, camera: Camera, scene: Scene, overlays: Overlays, marks: Marks): void {
  // Setting the size clears it, too.
  canvas.width = Math.round(camera.screen.width * devicePixelRatio);
  canvas.height = Math.round(camera.screen.height * devicePixelRatio);
  const context = canvas.getContext("2d");
  if (!context || canvas.width === 0 || canvas.height === 0) return;
  const pen = new Pen(context, camera);
  drawTiles(pen, scene);
  if (overlays.regions)
    drawRegions(pen, scene, overlays.route?.length ? REGIONS_OPACITY.underRoute : REGIONS_OPACITY.alone);
  if (overlays.room && camera.scale >= SCALE_FOR.roomOutline) outlineRoom(pen, scene, overlays.room);
  if (overlays.route) pen.line(overlays.route, ROUTE_COLOUR);
  drawMarks(pen, scene, marks);
  if (overlays.destination) frameDestination(pen, overlays.destination);
  if (overlays.walker) pen.disc(overlays.walker.at, badgeRadius(pen), WALKER_LOOK);
}

function drawTiles(pen: Pen, scene: Scene): void {
  const { visible, scale } = pen.camera;
  const pieces = scene.piecesIn(visible);
  for (const piece of pieces) pen.picture(piece.picture, piece, overlap(piece, visible));
  if (showsSprites(scene, scale)) for (const piece of pieces) drawTextures(pen, scene, piece, overlap(piece, visible));
  if (scale >= SCALE_FOR.relief) for (const piece of pieces) drawRelief(pen, scene, piece, overlap(piece, visible));
  if (showsLetters(scale)) for (const piece of pieces) drawSymbols(pen, scene, piece, overlap(piece, visible));
}

/** Lights the south face of what is solid, and shades the ground below it, so that walls stand up. */
function drawRelief(pen: Pen, scene: Scene, piece: Piece, part: Rect): void {
  const { threshold } = scene.recipe;
  const isSunken = (value: number) => SUNKEN.includes(scene.kinds[value]?.name ?? "");
  const [faces, shadows] = [new Path2D(), new Path2D()];
  for (let y = part.y; y < part.y + part.height; y++) {
    for (let x = part.x; x < part.x + part.width; x++) {
      const index = indexIn(piece, { x, y });
      const here = piece.tiles[index] as number;
      const above = y > piece.y ? piece.tiles[index - piece.width] : scene.kindAt({ x, y: y - 1 })?.value;
      if (above === undefined || above === here) continue;
      const isUnderWall = above < threshold && !isSunken(above) && (here >= threshold || isSunken(here));
      if (isUnderWall) faces.rect(...pen.box({ x, y: y - 0.4, width: 1, height: 0.4 }));
      if (isUnderWall || (above >= threshold && isSunken(here))) {
        shadows.rect(...pen.box({ x, y, width: 1, height: 0.22 }));
      }
    }
  }
  const { context } = pen;
  context.fillStyle = "rgb(255 255 255 / 0.17)";
  context.fill(faces);
  context.fillStyle = "rgb(0 0 0 / 0.2)";
  context.fill(shadows);
}

function drawSymbols(pen: Pen, scene: Scene, piece: Piece, part: Rect): void {
  const { context } = pen;
  const isTextured = (name: string) => showsSprites(scene, pen.camera.scale) && textureOf(name);
  const looks = scene.kinds.map(
    (kind) => hasSymbol(kind) && !isTextured(kind.name) && { symbol: kind.symbol, ink: inkOn(kind.colour) },
  );
  context.font = `700 ${Math.round(pen.side * 0.85)}px ui-monospace, monospace`;
  context.globalAlpha = SYMBOLS_OPACITY;
  for (let y = part.y; y < part.y + part.height; y++) {
    for (let x = part.x; x < part.x + part.width; x++) {
      const look = looks[piece.tiles[indexIn(piece, { x, y })] as number];
      if (!look) continue;
      context.fillStyle = look.ink;
      context.fillText(look.symbol, pen.left(x + 0.5), pen.top(y + 0.55));
    }
  }
  context.globalAlpha = 1;
}

/** The stripes are cut out on a canvas of their own, so that the tiles show through them. */
function drawRegions(pen: Pen, scene: Scene, opacity: number): void {
  const { width, height } = pen.context.canvas;
  const layer = Object.assign(document.createElement("canvas"), { width, height });
  const layerPen = new Pen(layer.getContext("2d") as CanvasRenderingContext2D, pen.camera);
  const { visible } = pen.camera;
  for (const piece of scene.piecesIn(visible)) {
    if (piece.regions) layerPen.picture(piece.regions, piece, overlap(piece, visible));
  }

  const gaps = new Path2D();
  for (let x = 0; x < width + height; x += STRIPES.pitch * devicePixelRatio) {
    gaps.moveTo(x, 0);
    gaps.lineTo(x - height, height);
  }
  layerPen.context.globalCompositeOperation = "destination-out";
  layerPen.context.lineWidth = STRIPES.gap * devicePixelRatio;
  layerPen.context.stroke(gaps);

  pen.context.globalAlpha = opacity;
  pen.context.drawImage(layer, 0, 0);
  pen.context.globalAlpha = 1;
}

function outlineRoom(pen: Pen, scene: Scene, room: RoomInfo): void {
  const part = overlap(room.extent, pen.camera.visible);
  const isInside = (x: number, y: number) => scene.roomAt({ x, y }) === room;
  const outline = new Path2D();
  const addEdge = (from: Point, to: Point) => {
    outline.moveTo(pen.left(from.x), pen.top(from.y));
    outline.lineTo(pen.left(to.x), pen.top(to.y));
  };
  for (let y = part.y; y <= part.y + part.height; y++) {
    for (let x = part.x; x <= part.x + part.width; x++) {
      const isHere = isInside(x, y);
      if (isHere !== isInside(x, y - 1)) addEdge({ x, y }, { x: x + 1, y });
      if (isHere !== isInside(x - 1, y)) addEdge({ x, y }, { x, y: y + 1 });
    }
  }
  pen.stroke(outline, HIGHLIGHT_COLOUR);
}

function badgeRadius({ side, camera }: Pen): number {
  const smallest = Math.min(SMALLEST.badge, camera.screen.width * BADGE_SHARE_OF_WIDTH);
  return Math.max(side * RADIUS.badge, smallest * devicePixelRatio);
}

function drawMarks(pen: Pen, scene: Scene, marks: Marks): void {
  for (const ends of marks.keyLines) pen.line(ends, scene.colourOf("key"), true);

  const dot = Math.max(pen.side * RADIUS.dot, SMALLEST.dot * devicePixelRatio);
  const hasLetters = showsLetters(pen.camera.scale);
  const hasSprites = showsSprites(scene, pen.camera.scale);
  for (const thing of marks.dots) {
    if (hasSprites && drawSprite(pen, thing)) continue;
    const look = { ...lookOfThing(scene, thing.kind), ...(hasLetters ? {} : { label: "" }) };
    if (isFurniture(thing)) drawBox(pen, thing, look);
    else pen.disc(thing, dot, look);
  }

  const badge = badgeRadius(pen);
  for (const gate of marks.openedGates) pen.disc(gate, badge, lookOfOpenedGate(scene));
  for (const lock of marks.locks) {
    const look = lookOfThing(scene, lock.kind);
    pen.disc(lock, badge, { ...look, label: scene.numberOf(lock) ?? look.label });
  }
  for (const { at, isUp } of marks.stairs) pen.disc(at, badge, isUp ? STAIRS_UP_LOOK : STAIRS_DOWN_LOOK);
}

function frameDestination(pen: Pen, { name, bounds }: Destination): void {
  const margin = DESTINATION.margin * devicePixelRatio;
  const nameHeight = DESTINATION.nameHeight * devicePixelRatio;
  const [left, top, width, height] = pen.box(bounds);
  const frame = new Path2D();
  frame.roundRect(left - margin, top - margin, width + 2 * margin, height + 2 * margin, margin);
  pen.stroke(frame, HIGHLIGHT_COLOUR);

  const { context } = pen;
  const label = [name, left + width / 2, top - margin - nameHeight] as const;
  context.font = `700 ${nameHeight}px system-ui, sans-serif`;
  context.strokeStyle = INK;
  context.lineWidth = nameHeight / 3;
  context.strokeText(...label);
  context.fillStyle = PAPER;
  context.fillText(...label);
}
