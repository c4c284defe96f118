// A part of the sheet of sprites, as a swatch in the legend.

import type { Rect } from "drunkard";
import { SHEET, SIDE } from "../map/sprites";

/** In pixels. A larger sprite is shrunk, so that the legend's lines stay close. */
const LARGEST = { width: 2 * SIDE, height: 1.5 * SIDE };

export function SpriteSwatch({ part, ground }: { part: Rect; ground: string }) {
  const { x, y, width, height } = part;
  const zoom = Math.min(1, LARGEST.width / width, LARGEST.height / height);
  const paint = (canvas: HTMLCanvasElement | null) => {
    const context = canvas?.getContext("2d");
    context?.clearRect(0, 0, width, height);
    context?.drawImage(SHEET, x, y, width, height, 0, 0, width, height);
  };
  const style = { width: `${width * zoom}px`, background: ground };
  return <canvas ref={paint} class="sprite" width={width} height={height} style={style} />;
}
