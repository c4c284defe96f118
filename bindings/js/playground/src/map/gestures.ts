// Dragging, pinching and the wheel, as moves of a camera.

import type { Point } from "drunkard";
import type { Camera } from "./camera";

/** So many pixels of the wheel double the scale. */
const WHEEL_PIXELS = 350;
const PIXELS_PER_WHEEL_LINE = 30;
/** A finger wobbles, so a press that moves no more pixels than this is still a tap. */
const TAP_PIXELS = 8;
const RIGHT_BUTTON = 2;

export interface Listeners {
  onMove(): void;
  /** Null once the pointer has left. */
  onPoint(at: Point | null): void;
  /** A click or a tap that did not move the map. */
  onTap(at: Point): void;
}

export function watchGestures(canvas: HTMLElement, camera: Camera, listeners: Listeners, signal: AbortSignal): void {
  const held = new Map<number, Point>();
  /** Where the press began, for as long as it may be a tap. */
  let tap: Point | null = null;
  const placeOf = (event: MouseEvent) => ({ x: event.offsetX, y: event.offsetY });
  const on = <Name extends keyof HTMLElementEventMap>(name: Name, react: (event: HTMLElementEventMap[Name]) => void) =>
    canvas.addEventListener(name, react, { signal, passive: false });

  on("pointerdown", (event) => {
    // Its menu would swallow the release, and leave the map stuck to the pointer.
    if (event.button === RIGHT_BUTTON) return;
    canvas.setPointerCapture(event.pointerId);
    held.set(event.pointerId, placeOf(event));
    tap = held.size === 1 ? placeOf(event) : null;
    listeners.onPoint(tap);
  });
  on("pointerup", () => {
    if (tap) listeners.onTap(tap);
    tap = null;
  });
  on("pointermove", (event) => {
    const now = placeOf(event);
    const before = held.get(event.pointerId);
    if (!before) return listeners.onPoint(now);
    if (tap && Math.hypot(now.x - tap.x, now.y - tap.y) <= TAP_PIXELS) return;
    tap = null;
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
  // A finger leaves as it lifts, which is just when what it pointed at can be read.
  on("pointerleave", (event) => event.pointerType === "mouse" && listeners.onPoint(null));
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
