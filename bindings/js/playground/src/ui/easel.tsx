// The canvas that an example is painted on, with a pointer or with the keyboard.

import { useSignal } from "@preact/signals";
import type { Point, TileKind } from "drunkard";
import { useEffect, useRef } from "preact/hooks";
import { clamp } from "../map/camera";
import { BACKDROP, hasSymbol, inkOn } from "../map/colours";
import { directionOf } from "../map/gestures";
import { type Drawing, sizeOf, withStroke } from "../recipe/example";
import { undoPaint } from "../state/painting";

/** The canvas's own pixels to a tile. CSS scales it. */
const SIDE = 24;
const MAIN_BUTTON = 0;

/** The kind of tile that each symbol stands for. */
export type Looks = Map<string, TileKind>;

type CanvasPointerEvent = PointerEvent & { currentTarget: HTMLElement };

function show(canvas: HTMLCanvasElement, drawing: Drawing, looks: Looks, cursor: Point | null): void {
  const { width, height } = sizeOf(drawing);
  Object.assign(canvas, { width: width * SIDE, height: height * SIDE });
  const pen = canvas.getContext("2d") as CanvasRenderingContext2D;
  Object.assign(pen, { font: `600 ${SIDE * 0.7}px monospace`, textAlign: "center", textBaseline: "middle" });
  for (const [y, row] of drawing.entries()) {
    for (const [x, symbol] of row.entries()) {
      const kind = looks.get(symbol);
      pen.fillStyle = kind?.colour ?? BACKDROP;
      pen.fillRect(x * SIDE, y * SIDE, SIDE - 1, SIDE - 1);
      pen.fillStyle = inkOn(kind?.colour ?? BACKDROP);
      if (!kind || hasSymbol(kind)) pen.fillText(symbol, (x + 0.5) * SIDE, (y + 0.5) * SIDE);
    }
  }
  if (!cursor) return;
  Object.assign(pen, { strokeStyle: "#f0b548", lineWidth: 4 });
  pen.strokeRect(cursor.x * SIDE, cursor.y * SIDE, SIDE, SIDE);
}

interface Props {
  drawing: Drawing;
  looks: Looks;
  /** The symbol to paint with. */
  brush: string;
  /** Called when a stroke ends, so that one undo takes all of it back. */
  onStroke(points: Point[]): void;
}

export function Easel({ drawing, looks, brush, onStroke }: Props) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const cursor = useSignal<Point | null>(null);
  const stroke = useRef<{ pointerId: number; points: Point[] } | null>(null);
  const size = sizeOf(drawing);
  const cursorShown = cursor.value;

  // The page is not rendered during a press, so a stroke is drawn from its own events.
  const redraw = () => {
    const painted = withStroke(drawing, stroke.current?.points ?? [], brush);
    if (canvas.current) show(canvas.current, painted, looks, cursorShown);
  };
  useEffect(redraw);

  const extend = (event: CanvasPointerEvent) => {
    if (stroke.current?.pointerId !== event.pointerId) return;
    const perTile = event.currentTarget.clientWidth / size.width;
    stroke.current.points.push({ x: Math.floor(event.offsetX / perTile), y: Math.floor(event.offsetY / perTile) });
    redraw();
  };
  const discard = () => {
    stroke.current = null;
    redraw();
  };
  const begin = (event: CanvasPointerEvent) => {
    // A second finger makes the first one part of a pinch. On a Mac, Ctrl with a click is a right click.
    if (!event.isPrimary || event.button !== MAIN_BUTTON || event.ctrlKey) return discard();
    event.currentTarget.setPointerCapture(event.pointerId);
    stroke.current = { pointerId: event.pointerId, points: [] };
    extend(event);
  };
  const finish = (event: PointerEvent) => {
    if (stroke.current?.pointerId !== event.pointerId) return;
    onStroke(stroke.current.points);
    stroke.current = null;
  };

  const press = (event: KeyboardEvent) => {
    const by = directionOf(event);
    const isUndo = (event.ctrlKey || event.metaKey) && event.key === "z";
    if (!by && !isUndo && event.key !== " " && event.key !== "Enter") return;
    event.preventDefault();
    if (isUndo) return undoPaint();
    const from = cursor.value ?? { x: 0, y: 0 };
    const to = {
      x: clamp(from.x + (by?.x ?? 0), 0, size.width - 1),
      y: clamp(from.y + (by?.y ?? 0), 0, size.height - 1),
    };
    cursor.value = to;
    if (!by || event.shiftKey) onStroke([from, to]);
  };

  return (
    <canvas
      ref={canvas}
      tabIndex={0}
      aria-label="Example. Arrows move, Space paints, and Shift with an arrow paints a line."
      onKeyDown={press}
      onBlur={() => (cursor.value = null)}
      onPointerDown={begin}
      onPointerMove={extend}
      onPointerUp={finish}
      onPointerCancel={discard}
    />
  );
}
