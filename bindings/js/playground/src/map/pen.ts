// Shapes at places on a map. It works in the device's own pixels, and rounds to them, so that tiles have no seams.

import type { Point, Rect } from "drunkard";
import { type Camera, middleOf } from "./camera";
import { INK } from "./colours";

/** In CSS pixels. A thinner line is lost among the tiles, and a thicker one hides a corridor. */
const LINE_WIDTH = { least: 1.5, most: 4 };

export interface Look {
  fill: string;
  /** For its label, and for its rim unless that has a colour of its own. */
  ink: string;
  rim?: string;
  label?: string;
  isSquare?: boolean;
}

export class Pen {
  /** A tile's side. */
  readonly side: number;
  readonly #origin: Point;

  constructor(
    readonly context: CanvasRenderingContext2D,
    readonly camera: Camera,
  ) {
    this.side = camera.scale * devicePixelRatio;
    this.#origin = camera.toMap({ x: 0, y: 0 });
    context.imageSmoothingEnabled = this.side < 2;
    context.textAlign = "center";
    context.textBaseline = "middle";
    context.lineJoin = context.lineCap = "round";
  }

  left(x: number): number {
    return Math.round((x - this.#origin.x) * this.side);
  }

  top(y: number): number {
    return Math.round((y - this.#origin.y) * this.side);
  }

  box({ x, y, width, height }: Rect): [number, number, number, number] {
    return [this.left(x), this.top(y), this.left(x + width) - this.left(x), this.top(y + height) - this.top(y)];
  }

  /** Draws a part of an image that has a pixel for each tile of `whole`. */
  picture(image: ImageBitmap, whole: Rect, part: Rect): void {
    if (part.width === 0 || part.height === 0) return;
    this.context.drawImage(image, part.x - whole.x, part.y - whole.y, part.width, part.height, ...this.box(part));
  }

  /** With a dark edge, so that it shows on any tile. */
  stroke(path: Path2D, colour: string, isDashed = false): void {
    const { context } = this;
    const thickness = Math.min(Math.max(this.camera.scale / 5, LINE_WIDTH.least), LINE_WIDTH.most) * devicePixelRatio;
    context.setLineDash(isDashed ? [2 * thickness, 3 * thickness] : []);
    for (const [style, width] of [[INK, 2 * thickness] as const, [colour, thickness] as const]) {
      context.strokeStyle = style;
      context.lineWidth = width;
      context.stroke(path);
    }
    context.setLineDash([]);
  }

  /** Through the middles of these tiles. */
  line(tiles: Point[], colour: string, isDashed = false): void {
    const path = new Path2D();
    for (const { x, y } of tiles.map(middleOf)) path.lineTo(this.left(x), this.top(y));
    this.stroke(path, colour, isDashed);
  }

  disc(at: Point, radius: number, { fill, ink, rim = ink, label, isSquare }: Look): void {
    const { context } = this;
    const [x, y] = [this.left(at.x + 0.5), this.top(at.y + 0.5)];
    context.beginPath();
    context.roundRect(x - radius, y - radius, 2 * radius, 2 * radius, isSquare ? radius / 4 : radius);
    context.fillStyle = fill;
    context.fill();
    context.strokeStyle = rim;
    context.lineWidth = radius / 7;
    context.stroke();
    if (!label) return;
    context.font = `700 ${radius * (label.length > 1 ? 1.1 : 1.45)}px system-ui, sans-serif`;
    context.fillStyle = ink;
    context.fillText(label, x, y + radius / 14);
  }
}
