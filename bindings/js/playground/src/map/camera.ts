import type { Point, Rect, Size } from "drunkard";

/** Pixels to a tile. */
const CLOSEST = 48;
/** Pixels left round a level that is fitted to the view. */
const MARGIN = 16;
/** Pixels left round a place that is gone to, for its frame and its name. */
const MARGIN_OF_A_PLACE = 48;

/** Which part of a map is on the screen. Pixels are CSS pixels. */
export class Camera {
  /** The point in the middle, in tiles. */
  centre: Point = { x: 0, y: 0 };
  /** Pixels to a tile. */
  scale = 1;
  farthest = 1;
  /** The middle stays inside this. */
  limits: Rect = { x: 0, y: 0, width: 0, height: 0 };
  screen: Size = { width: 0, height: 0 };

  get visible(): Rect {
    const { x, y } = this.toMap({ x: 0, y: 0 });
    const end = this.toMap({ x: this.screen.width, y: this.screen.height });
    const corner = tileOf({ x, y });
    return { ...corner, width: Math.ceil(end.x) - corner.x, height: Math.ceil(end.y) - corner.y };
  }

  toMap({ x, y }: Point): Point {
    return {
      x: this.centre.x + (x - this.screen.width / 2) / this.scale,
      y: this.centre.y + (y - this.screen.height / 2) / this.scale,
    };
  }

  toScreen({ x, y }: Point): Point {
    return {
      x: (x - this.centre.x) * this.scale + this.screen.width / 2,
      y: (y - this.centre.y) * this.scale + this.screen.height / 2,
    };
  }

  lookAt({ x, y }: Point): void {
    const { limits } = this;
    this.centre = { x: clamp(x, limits.x, limits.x + limits.width), y: clamp(y, limits.y, limits.y + limits.height) };
  }

  /** Moves the map by so many pixels. */
  drag(across: number, down: number): void {
    this.lookAt({ x: this.centre.x - across / this.scale, y: this.centre.y - down / this.scale });
  }

  /** The tile under `pivot` stays there. */
  zoom(factor: number, pivot: Point = this.toScreen(this.centre)): void {
    const held = this.toMap(pivot);
    this.scale = clamp(this.scale * factor, this.farthest, CLOSEST);
    const moved = this.toScreen(held);
    this.drag(pivot.x - moved.x, pivot.y - moved.y);
  }

  fit({ width, height }: Size): void {
    const { screen } = this;
    const scale = Math.min((screen.width - 2 * MARGIN) / width, (screen.height - 2 * MARGIN) / height, CLOSEST);
    this.scale = Math.max(scale, Number.EPSILON);
    this.farthest = this.scale / 2;
    this.limits = { x: 0, y: 0, width, height };
    this.centre = { x: width / 2, y: height / 2 };
  }

  /** Shows all of a rectangle, from no closer than `closest`. */
  frame({ x, y, width, height }: Rect, closest: number): void {
    const across = (this.screen.width - 2 * MARGIN_OF_A_PLACE) / width;
    const down = (this.screen.height - 2 * MARGIN_OF_A_PLACE) / height;
    this.scale = clamp(Math.min(across, down), this.farthest, closest);
    this.lookAt({ x: x + width / 2, y: y + height / 2 });
  }
}

export function clamp(value: number, least: number, most: number): number {
  return Math.min(Math.max(value, least), most);
}

export function overlap(one: Rect, other: Rect): Rect {
  const x = Math.max(one.x, other.x);
  const y = Math.max(one.y, other.y);
  const width = Math.min(one.x + one.width, other.x + other.width) - x;
  const height = Math.min(one.y + one.height, other.y + other.height) - y;
  return { x, y, width: Math.max(0, width), height: Math.max(0, height) };
}

export function contains(rect: Rect, { x, y }: Point): boolean {
  return x >= rect.x && y >= rect.y && x < rect.x + rect.width && y < rect.y + rect.height;
}

export const tileOf = ({ x, y }: Point): Point => ({ x: Math.floor(x), y: Math.floor(y) });
export const middleOf = ({ x, y }: Point): Point => ({ x: x + 0.5, y: y + 0.5 });
