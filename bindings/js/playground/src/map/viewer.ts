// The large map: what it shows, where it looks, and who walks it.

import { batch, signal } from "@preact/signals";
import type { Point, Rect } from "drunkard";
import { Camera, middleOf, overlap, tileOf } from "./camera";
import { draw, showsLetters } from "./draw";
import { showsSprites } from "./furnishing";
import { directionOf, watchGestures } from "./gestures";
import { type Destination, type Marks, marksIn, marksOnScreen, type Overlays } from "./marks";
import { type Pointed, pointedAt, tileMeantAt } from "./pointing";
import { LevelScene, type Scene, WHOLE_WORLD, WorldScene } from "./scene";
import { Walk } from "./walk";

/** Pixels to a tile. At the last of them, a landmark's things show their letters. */
const WORLD_SCALE = { first: 3, farthest: 1, landmark: 12 };
const WORLD_START: Destination = { name: "start", bounds: { x: 0, y: 0, width: 1, height: 1 } };
const WALKING_SCALE = 20;
const PAN_PIXELS = 60;
export const ZOOM_STEP = 1.4;
/** What the user types or steers in, even during a walk. */
const NEEDS_THE_KEYS = "input:not([type=checkbox], [type=radio]), select, canvas, dialog, .cm-editor";

export interface Hooks {
  /** The view of a world has moved. */
  onLook(at: Point): void;
  /** Blocks of a world are wanted. */
  load(scene: WorldScene, view: Rect, onBlock: () => void): void;
  /** A tile has been clicked or tapped during a walk. */
  walkTo(walk: Walk, at: Point): void;
}

/** What the last picture showed. */
export interface Drawn {
  scene: Scene;
  overlays: Overlays;
  onScreen: Marks;
  hasSprites: boolean;
  hasLetters: boolean;
  /** The part that the legend is about, which is all of a level or what is in view of a world, and its marks. */
  explained: { part: Rect; marks: Marks };
}

export class Viewer {
  readonly camera = new Camera();
  readonly walk = signal<Walk | null>(null);
  readonly destination = signal<Destination | null>(null);
  readonly pointed = signal<Pointed | null>(null);
  readonly drawn = signal<Drawn | null>(null);
  /** The tiles in view of a world. */
  readonly view = signal<Rect | null>(null);
  scene: Scene | undefined;
  #canvas: HTMLCanvasElement | undefined;
  #overlays: Overlays = {};
  /** In pixels. */
  #pointer: Point | null = null;
  /** Until the user moves it, a level follows the window's size. */
  #framing: "whole" | "moved" = "whole";
  #frame = 0;

  constructor(readonly hooks: Hooks) {}

  /** Gives the function that detaches it. */
  attach(canvas: HTMLCanvasElement): () => void {
    this.#canvas = canvas;
    const attached = new AbortController();
    const listeners = {
      onMove: () => this.#moved(),
      onPoint: (pixel: Point | null) => this.#point(pixel),
      onTap: (pixel: Point) => this.#tap(pixel),
    };
    watchGestures(canvas, this.camera, listeners, attached.signal);
    const onKey = (event: KeyboardEvent) => this.#isKeyForMap(event) && this.#press(event);
    addEventListener("keydown", onKey, { capture: true, signal: attached.signal });
    const observer = new ResizeObserver(() => {
      this.camera.screen = { width: canvas.clientWidth, height: canvas.clientHeight };
      this.#pointer = null;
      this.#reframe();
    });
    observer.observe(canvas);
    return () => {
      attached.abort();
      observer.disconnect();
      this.#canvas = undefined;
    };
  }

  /** Forgets the map, so that the next one is shown as if it were the first. */
  clear(): void {
    this.#endWalk();
    this.scene = undefined;
    this.#framing = "whole";
    this.view.value = this.drawn.value = this.pointed.value = null;
  }

  /** `at` is where to start in a world. */
  show(scene: Scene, at: Point | null): void {
    const earlier = this.scene;
    this.scene = scene;
    this.#endWalk();
    this.destination.value = null;
    if (scene instanceof LevelScene) {
      const old = earlier instanceof LevelScene ? earlier.piece : undefined;
      const isSameSize = old?.width === scene.piece.width && old.height === scene.piece.height;
      if (!isSameSize) this.#framing = "whole";
    } else if (!(earlier instanceof WorldScene)) {
      Object.assign(this.camera, { scale: WORLD_SCALE.first, farthest: WORLD_SCALE.farthest, limits: WHOLE_WORLD });
      this.camera.lookAt(middleOf(at ?? WORLD_START.bounds));
    }
    this.#reframe();
  }

  setOverlays(overlays: Overlays): void {
    this.#overlays = overlays;
    this.redraw();
  }

  #reframe(): void {
    if (this.scene instanceof LevelScene && this.#framing !== "moved") this.camera.fit(this.scene.piece);
    this.redraw();
  }

  /** Shows the whole of a level, or goes back to the start of a world. */
  goHome(): void {
    if (this.scene instanceof WorldScene) {
      this.goTo(WORLD_START, WORLD_SCALE.first);
    } else {
      this.#framing = "whole";
      this.#reframe();
    }
  }

  zoom(factor: number): void {
    this.camera.zoom(factor);
    this.#moved();
  }

  /** Shows all of a place in a world, and marks it. `closest` is in pixels to a tile. */
  goTo(destination: Destination, closest = WORLD_SCALE.landmark): void {
    this.#endWalk();
    this.destination.value = destination;
    this.camera.frame(destination.bounds, closest);
    this.#moved();
  }

  startWalking(start: Point): void {
    if (!this.scene) return;
    const follow = (at: Point) => {
      this.camera.lookAt(middleOf(at));
      this.#moved();
    };
    this.#endWalk();
    this.walk.value = new Walk(this.scene, start, follow);
    this.camera.zoom(Math.max(1, WALKING_SCALE / this.camera.scale));
    follow(start);
    this.#canvas?.focus();
  }

  stopWalking(): void {
    this.#endWalk();
    this.#reframe();
  }

  #endWalk(): void {
    const walk = this.walk.peek();
    if (!walk) return;
    walk.end();
    this.walk.value = null;
    // The view was the walker's, not one that the user chose.
    this.#framing = "whole";
  }

  /** A step of the walker, or else a pan. */
  move(by: Point): void {
    if (this.walk.value) this.walk.value.step(by);
    else this.#pan(by);
  }

  #pan(by: Point): void {
    this.camera.drag(-by.x * PAN_PIXELS, -by.y * PAN_PIXELS);
    this.#moved();
    // With no pointer, the middle of the view is what is pointed at.
    this.#point(this.camera.toScreen(this.camera.centre));
  }

  /** During a walk, the keys walk even after a click on a button or an overlay has taken the focus from the map. */
  #isKeyForMap({ target }: KeyboardEvent): boolean {
    if (target === this.#canvas) return true;
    return this.walk.value !== null && !(target as Element).closest(NEEDS_THE_KEYS);
  }

  #press(event: KeyboardEvent): void {
    const direction = directionOf(event);
    const isPlain = !event.ctrlKey && !event.metaKey;
    if (direction) this.move(direction);
    else if (isPlain && (event.key === "+" || event.key === "=")) this.zoom(ZOOM_STEP);
    else if (isPlain && event.key === "-") this.zoom(1 / ZOOM_STEP);
    else if (isPlain && event.key === "0") this.goHome();
    else if (event.key === "Escape") this.stopWalking();
    else return;
    event.preventDefault();
    event.stopPropagation();
  }

  #point(pixel: Point | null): void {
    const roomBefore = this.pointed.value?.room;
    this.#pointer = pixel;
    const pointed = this.#pointedAmong(this.drawn.value?.onScreen);
    this.pointed.value = pointed;
    if (pointed?.room !== roomBefore) this.redraw();
  }

  #pointedAmong(marks: Marks | undefined): Pointed | null {
    return this.scene && marks && this.#pointer ? pointedAt(this.scene, this.camera, marks, this.#pointer) : null;
  }

  #tap(pixel: Point): void {
    const marks = this.drawn.value?.onScreen;
    if (this.walk.value && marks) this.hooks.walkTo(this.walk.value, tileMeantAt(this.camera, marks, pixel));
  }

  #moved(): void {
    this.#framing = "moved";
    this.#pointer = null;
    if (this.scene instanceof WorldScene) this.hooks.onLook(tileOf(this.camera.centre));
    this.redraw();
  }

  redraw(): void {
    this.#frame ||= requestAnimationFrame(() => {
      this.#frame = 0;
      if (this.scene && this.#canvas) this.#paint(this.scene, this.#canvas);
    });
  }

  #paint(scene: Scene, canvas: HTMLCanvasElement): void {
    const { camera } = this;
    const overlays = { ...this.#overlays, walker: this.walk.value?.walker, destination: this.destination.value };
    const onScreen = marksOnScreen(scene, camera, overlays);
    const pointed = this.#pointedAmong(onScreen);
    draw(canvas, camera, scene, { ...overlays, room: pointed?.room }, onScreen);

    const view = overlap(camera.visible, WHOLE_WORLD);
    const explained =
      scene instanceof LevelScene
        ? {
            part: scene.piece,
            marks: onScreen.crowdedOut.length > 0 ? onScreen : marksIn(scene, scene.piece, overlays),
          }
        : { part: view, marks: onScreen };
    batch(() => {
      this.pointed.value = pointed;
      this.drawn.value = {
        scene,
        overlays,
        onScreen,
        hasSprites: showsSprites(scene, camera.scale),
        hasLetters: showsLetters(camera.scale),
        explained,
      };
      if (scene instanceof WorldScene) this.view.value = view;
    });
    if (scene instanceof WorldScene && !scene.isComplete(view)) this.hooks.load(scene, view, () => this.redraw());
  }
}
