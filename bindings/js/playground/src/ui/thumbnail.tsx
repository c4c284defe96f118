import type { Recipe } from "drunkard";
import { useEffect, useRef } from "preact/hooks";
import { Camera } from "../map/camera";
import { draw } from "../map/draw";
import { marksOnScreen } from "../map/marks";
import { LevelScene } from "../map/scene";
import type { Piece } from "../work/jobs";

export function Thumbnail({ recipe, piece }: { recipe?: Recipe; piece?: Piece }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const element = canvas.current;
    if (!element || !recipe || !piece) return;
    const observer = new ResizeObserver(() => {
      const camera = new Camera();
      camera.screen = { width: element.clientWidth, height: element.clientHeight };
      camera.scale = Math.min(element.clientWidth / piece.width, element.clientHeight / piece.height);
      camera.centre = { x: piece.x + piece.width / 2, y: piece.y + piece.height / 2 };
      if (camera.scale === 0) return;
      const scene = new LevelScene(recipe, piece);
      const marks = marksOnScreen(scene, camera, { things: !recipe.isWorld });
      draw(element, camera, scene, {}, recipe.isWorld ? { ...marks, stairs: [] } : marks);
    });
    observer.observe(element);
    return () => observer.disconnect();
  }, [recipe, piece]);
  return <canvas ref={canvas} class={piece ? "thumbnail drawn" : "thumbnail"} />;
}
