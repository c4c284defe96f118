// Drawing a scene. The work is in step with the screen, not with the map.

import type { Point, Rect, Thing } from "drunkard";
import type { Piece } from "../work/jobs";
import { type Camera, contains, middleOf, overlap } from "./camera";
import { colourOfThing, hasSymbol, INK, inkOn, KEY_COLOUR, PAPER, PLAYER_COLOUR } from "./colours";
import { indexIn, type Scene } from "./scene";
import type { Walker } from "./walker";

/** In pixels to a tile: the least at which each is drawn. */
const SCALE_FOR = { things: 2.5, relief: 5, letters: 9 };
/** A mark that must be found at a glance is never smaller than this, in pixels. */
const SMALLEST_BADGE = 7;
/** More lines than this between keys and gates would hide the map. */
const MOST_KEY_LINES = 200;
const REGIONS_OPACITY = 0.62;
const SYMBOLS_OPACITY = 0.5;

export interface Overlays {
  regions?: boolean;
  route?: Point[];
  keys?: boolean;
  things?: boolean;
  walker?: Walker | null;
}

export function draw(canvas: HTMLCanvasElement, camera: Camera, scene: Scene, overlays: Overlays): void {
  const [width, height] = [camera.screen.width, camera.screen.height].map((side) =>
    Math.round(side * devicePixelRatio),
  );
  // Setting the size clears it, too.
  Object.assign(canvas, { width, height });
  const pen = canvas.getContext("2d");
  if (pen) new Painter(pen, camera, scene, overlays).paint();
}

/** It works in the device's own pixels, and rounds to them, so that tiles have no seams. */
class Painter {
  readonly side: number;
  readonly origin: Point;

  constructor(
    readonly pen: CanvasRenderingContext2D,
    readonly camera: Camera,
    readonly scene: Scene,
    readonly overlays: Overlays,
  ) {
    this.side = camera.scale * devicePixelRatio;
    this.origin = camera.toMap({ x: 0, y: 0 });
  }

  paint(): void {
    const { pen, camera, overlays } = this;
    const view = camera.visible;
    const pieces = this.scene.piecesIn(view);
    pen.imageSmoothingEnabled = this.side < 2;
    pen.textAlign = "center";
    pen.textBaseline = "middle";
    pen.lineJoin = pen.lineCap = "round";

    for (const piece of pieces) this.picture(piece.picture, piece, overlap(piece, view));
    if (camera.scale >= SCALE_FOR.relief) for (const piece of pieces) this.relief(piece, overlap(piece, view));
    pen.globalAlpha = SYMBOLS_OPACITY;
    if (camera.scale >= SCALE_FOR.letters) for (const piece of pieces) this.symbols(piece, overlap(piece, view));
    pen.globalAlpha = REGIONS_OPACITY;
    for (const piece of pieces) {
      if (overlays.regions && piece.regions) this.picture(piece.regions, piece, overlap(piece, view));
    }
    pen.globalAlpha = 1;

    if (overlays.route) this.line(overlays.route, PAPER);
    const things = pieces.flatMap((piece) => piece.things).filter((thing) => !overlays.walker?.hasTaken(thing));
    const hasLock = (thing: Thing) => thing.kind === "key" || thing.kind === "gate";
    if (camera.scale >= SCALE_FOR.things && overlays.things) {
      for (const thing of things) if (contains(view, thing) && !hasLock(thing)) this.thing(thing);
    }
    if (camera.scale >= SCALE_FOR.things) this.locks(things.filter(hasLock), view);
    for (const { at, isUp } of pieces.flatMap((piece) => piece.stairs)) this.stair(at, isUp);
    if (overlays.walker) this.badge(overlays.walker.at, "@", PLAYER_COLOUR, PAPER, 0.62);
  }

  left(x: number): number {
    return Math.round((x - this.origin.x) * this.side);
  }

  top(y: number): number {
    return Math.round((y - this.origin.y) * this.side);
  }

  box({ x, y, width, height }: Rect): [number, number, number, number] {
    return [this.left(x), this.top(y), this.left(x + width) - this.left(x), this.top(y + height) - this.top(y)];
  }

  picture(image: ImageBitmap, piece: Piece, part: Rect): void {
    if (part.width === 0 || part.height === 0) return;
    this.pen.drawImage(image, part.x - piece.x, part.y - piece.y, part.width, part.height, ...this.box(part));
  }

  /** Lights the south face of what is solid, and shades the ground below it, so that walls stand up. */
  relief(piece: Piece, part: Rect): void {
    const { pen, scene } = this;
    const { threshold } = scene.recipe;
    const isSunken = (value: number) => ["water", "lava", "chasm"].includes(scene.kinds[value]?.name ?? "");
    const [faces, shadows] = [new Path2D(), new Path2D()];
    for (let y = part.y; y < part.y + part.height; y++) {
      for (let x = part.x; x < part.x + part.width; x++) {
        const index = indexIn(piece, { x, y });
        const here = piece.tiles[index] as number;
        const above = y > piece.y ? piece.tiles[index - piece.width] : scene.kindAt({ x, y: y - 1 })?.value;
        if (above === undefined || above === here) continue;
        const isUnderWall = above < threshold && !isSunken(above) && (here >= threshold || isSunken(here));
        if (isUnderWall) faces.rect(...this.box({ x, y: y - 0.4, width: 1, height: 0.4 }));
        if (isUnderWall || (above >= threshold && isSunken(here))) {
          shadows.rect(...this.box({ x, y, width: 1, height: 0.22 }));
        }
      }
    }
    pen.fillStyle = "rgb(255 255 255 / 0.17)";
    pen.fill(faces);
    pen.fillStyle = "rgb(0 0 0 / 0.2)";
    pen.fill(shadows);
  }

  symbols(piece: Piece, part: Rect): void {
    const { pen } = this;
    const looks = this.scene.kinds.map((kind) => hasSymbol(kind) && { symbol: kind.symbol, ink: inkOn(kind.colour) });
    pen.font = `700 ${Math.round(this.side * 0.85)}px ui-monospace, monospace`;
    for (let y = part.y; y < part.y + part.height; y++) {
      for (let x = part.x; x < part.x + part.width; x++) {
        const look = looks[piece.tiles[indexIn(piece, { x, y })] as number];
        if (!look) continue;
        pen.fillStyle = look.ink;
        pen.fillText(look.symbol, this.left(x + 0.5), this.top(y + 0.55));
      }
    }
  }

  /** With a dark edge, so that it shows on any tile. */
  line(points: Point[], colour: string, isDashed = false): void {
    const { pen } = this;
    const thickness = Math.min(Math.max(this.side / 5, 1.5 * devicePixelRatio), 4 * devicePixelRatio);
    pen.beginPath();
    for (const { x, y } of points.map(middleOf)) pen.lineTo(this.left(x), this.top(y));
    pen.setLineDash(isDashed ? [2 * thickness, 3 * thickness] : []);
    for (const [style, width] of [[INK, 2 * thickness] as const, [colour, thickness] as const]) {
      pen.strokeStyle = style;
      pen.lineWidth = width;
      pen.stroke();
    }
    pen.setLineDash([]);
  }

  thing(thing: Thing): void {
    const letter = this.camera.scale >= SCALE_FOR.letters ? ([...thing.kind][0] ?? "") : "";
    this.disc(thing, this.side * 0.48, letter, colourOfThing(thing.kind), PAPER);
  }

  /** Keys are round and gates square. Those that belong together share a number and a line. */
  locks(locks: Thing[], view: Rect): void {
    const keys = new Map(locks.filter((thing) => thing.kind === "key").map((key) => [key.id, key]));
    // A world's ids are too long to show.
    const labelOf = ({ id }: Thing) => (this.scene.recipe.isWorld ? "" : `${id}`);
    const shown = locks.filter((thing) => contains(view, thing));
    const isMarked = this.overlays.keys && shown.length <= MOST_KEY_LINES;
    for (const gate of isMarked ? locks.filter((thing) => thing.kind === "gate") : []) {
      const key = keys.get(gate.id);
      if (key && (contains(view, key) || contains(view, gate))) this.line([key, gate], KEY_COLOUR, true);
    }
    for (const lock of shown) {
      const isGate = lock.kind === "gate";
      if (isMarked) this.badge(lock, labelOf(lock), KEY_COLOUR, INK, 0.55, isGate);
      else if (this.overlays.things) this.disc(lock, this.side * 0.48, "", KEY_COLOUR, INK, isGate);
    }
  }

  stair(at: Point, isUp: boolean): void {
    // A world has too many to make each stand out.
    if (this.scene.recipe.isWorld && this.camera.scale < SCALE_FOR.things) return;
    const { pen } = this;
    const radius = this.badge(at, "", isUp ? PAPER : INK, isUp ? INK : PAPER, 0.62, true);
    const [x, y] = [this.left(at.x + 0.5), this.top(at.y + 0.5)];
    const rise = (isUp ? -radius : radius) * 0.55;
    pen.beginPath();
    pen.moveTo(x, y + rise);
    pen.lineTo(x + radius * 0.62, y - rise * 0.85);
    pen.lineTo(x - radius * 0.62, y - rise * 0.85);
    pen.fillStyle = isUp ? INK : PAPER;
    pen.fill();
  }

  /** Gives its radius. */
  badge(at: Point, label: string, fill: string, ink: string, tiles: number, isSquare = false): number {
    const smallest = Math.min(SMALLEST_BADGE, this.camera.screen.width / 60);
    const radius = Math.max(this.side * tiles, smallest * devicePixelRatio);
    this.disc(at, radius, label, fill, ink, isSquare);
    return radius;
  }

  disc(at: Point, radius: number, label: string, fill: string, ink: string, isSquare = false): void {
    const { pen } = this;
    const [x, y] = [this.left(at.x + 0.5), this.top(at.y + 0.5)];
    pen.beginPath();
    pen.roundRect(x - radius, y - radius, 2 * radius, 2 * radius, isSquare ? radius / 4 : radius);
    pen.fillStyle = fill;
    pen.fill();
    pen.strokeStyle = ink;
    pen.lineWidth = radius / 7;
    pen.stroke();
    if (!label) return;
    pen.font = `700 ${radius * (label.length > 1 ? 1.1 : 1.45)}px system-ui, sans-serif`;
    pen.fillStyle = ink;
    pen.fillText(label, x, y + radius / 14);
  }
}
