// Dragging, pinching and the wheel, as moves of a camera.

import type { Point } from "drunkard";
import type { Camera } from "./camera";

/** So many pixels of the wheel double the scale. */
const WHEEL_PIXELS = 350;
const PIXELS_PER_WHEEL_LINE = 30;
const RIGHT_BUTTON = 2;

export interface Listeners {
  onMove(): void;
  /** Null once the pointer has left. */
  onPoint(at: Point | null): void;
}

export function watchGestures(canvas: HTMLElement, camera: Camera, listeners: Listeners, signal: AbortSignal): void {
  const held = new Map<number, Point>();
  const placeOf = (event: MouseEvent) => ({ x: event.offsetX, y: event.offsetY });
  const on = <Name extends keyof HTMLElementEventMap>(name: Name, react: (event: HTMLElementEventMap[Name]) => void) =>
    canvas.addEventListener(name, react, { signal, passive: false });

  on("pointerdown", (event) => {
    // Its menu would swallow the release, and leave the map stuck to the pointer.
    if (event.button === RIGHT_BUTTON) return;
    canvas.setPointerCapture(event.pointerId);
    held.set(event.pointerId, placeOf(event));
    listeners.onPoint(placeOf(event));
  });
  on("pointermove", (event) => {
    const now = placeOf(event);
    const before = held.get(event.pointerId);
    if (!before) return listeners.onPoint(now);
    held.set(event.pointerId, now);
    const other = [...held].find(([id]) => id !== event.pointerId)?.[1];
    camera.drag((now.x - before.x) / held.size, (now.y - before.y) / held.size);
    if (other) {
      const span = ({ x, y }: Point) => Math.max(1, Math.hypot(x - other.x, y - other.y));
      camera.zoom(span(now) / span(before), { x: (now.x + other.x) / 2, y: (now.y + other.y) / 2 });
    }
    listeners.onMove();
  });
  on("lostpointercapture", (event) => held.delete(event.pointerId));
  on("mouseleave", () => listeners.onPoint(null));
  on("wheel", (event) => {
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === event.DOM_DELTA_PIXEL ? 1 : PIXELS_PER_WHEEL_LINE);
    camera.zoom(2 ** (-pixels / WHEEL_PIXELS), placeOf(event));
    listeners.onMove();
  });
}

export const DIRECTIONS: Record<string, Point> = {
  ArrowUp: { x: 0, y: -1 },
  ArrowLeft: { x: -1, y: 0 },
  ArrowDown: { x: 0, y: 1 },
  ArrowRight: { x: 1, y: 0 },
};

/** By place on the keyboard, so that WASD is a cross in any layout. */
const AS_ARROW: Record<string, string> = { KeyW: "ArrowUp", KeyA: "ArrowLeft", KeyS: "ArrowDown", KeyD: "ArrowRight" };

export function directionOf(event: KeyboardEvent): Point | undefined {
  return event.ctrlKey || event.metaKey || event.altKey ? undefined : DIRECTIONS[AS_ARROW[event.code] ?? event.key];
}
