// The large map: what it shows, where it looks, and who walks it.

import { signal } from "@preact/signals";
import type { Point, Rect } from "drunkard";
import { Camera, middleOf, overlap, tileOf } from "./camera";
import { draw, type Overlays } from "./draw";
import { directionOf, watchGestures } from "./gestures";
import { LevelScene, type Scene, WHOLE_WORLD, WorldScene } from "./scene";
import { Walker } from "./walker";

/** Pixels to a tile. */
const WORLD_SCALE = { first: 3, farthest: 1 };
const WALKING_SCALE = 20;
const PAN_PIXELS = 60;
export const ZOOM_STEP = 1.4;
/** What the user types or steers in, even during a walk. */
const NEEDS_THE_KEYS = "input:not([type=checkbox], [type=radio]), select, canvas, .cm-editor";

export interface Hooks {
  /** The view of a world has moved. */
  onLook(at: Point): void;
  /** Blocks of a world are wanted. */
  load(scene: WorldScene, view: Rect, onBlock: () => void): void;
}

export class Viewer {
  readonly camera = new Camera();
  readonly walker = signal<Walker | null>(null);
  /** A line about the tile under the pointer, or about the walk. */
  readonly status = signal("");
  /** The tiles in view. */
  readonly view = signal<Rect | null>(null);
  /** The kinds of thing in view of a world. */
  readonly thingKinds = signal<string[]>([]);
  scene: Scene | undefined;
  #canvas: HTMLCanvasElement | undefined;
  #overlays: Overlays = {};
  /** Until the user moves it, a level follows the window's size. */
  #isFitted = true;
  #frame = 0;

  constructor(readonly hooks: Hooks) {}

  /** Gives the function that detaches it. */
  attach(canvas: HTMLCanvasElement): () => void {
    this.#canvas = canvas;
    const attached = new AbortController();
    const onPoint = (at: Point | null) => this.#describe(at && tileOf(this.camera.toMap(at)));
    watchGestures(canvas, this.camera, { onMove: () => this.#moved(), onPoint }, attached.signal);
    const onKey = (event: KeyboardEvent) => this.#isKeyForMap(event) && this.#press(event);
    addEventListener("keydown", onKey, { capture: true, signal: attached.signal });
    const observer = new ResizeObserver(() => {
      this.camera.screen = { width: canvas.clientWidth, height: canvas.clientHeight };
      if (this.#isFitted) this.fit();
      this.redraw();
    });
    observer.observe(canvas);
    return () => {
      attached.abort();
      observer.disconnect();
      this.#canvas = undefined;
    };
  }

  /** `at` is where to start in a world. */
  show(scene: Scene, at: Point | null): void {
    const earlier = this.scene;
    this.scene = scene;
    // The view was the walker's, not one that the user chose.
    if (this.walker.peek()) this.#isFitted = true;
    this.walker.value = null;
    this.status.value = "";
    if (scene instanceof LevelScene) {
      const old = earlier instanceof LevelScene ? earlier.piece : undefined;
      const isSameSize = old?.width === scene.piece.width && old.height === scene.piece.height;
      if (this.#isFitted || !isSameSize) this.fit();
    } else if (!(earlier instanceof WorldScene)) {
      Object.assign(this.camera, { scale: WORLD_SCALE.first, farthest: WORLD_SCALE.farthest, limits: WHOLE_WORLD });
      this.camera.lookAt(middleOf(at ?? { x: 0, y: 0 }));
    }
    this.redraw();
  }

  setOverlays(overlays: Overlays): void {
    this.#overlays = overlays;
    this.redraw();
  }

  fit(): void {
    if (!(this.scene instanceof LevelScene)) return;
    this.camera.fit(this.scene.piece);
    this.#isFitted = true;
    this.redraw();
  }

  zoom(factor: number): void {
    this.camera.zoom(factor);
    this.#moved();
  }

  goTo(at: Point, scale: number): void {
    this.camera.zoom(scale / this.camera.scale);
    this.camera.lookAt(middleOf(at));
    this.#moved();
  }

  startWalking(at: Point): void {
    this.walker.value = new Walker(at);
    this.goTo(at, Math.max(this.camera.scale, WALKING_SCALE));
    this.status.value = this.walker.value.news;
    this.#canvas?.focus();
  }

  stopWalking(): void {
    this.walker.value = null;
    this.status.value = "";
    this.fit();
    this.redraw();
  }

  /** A step of the walker, or else a pan. */
  move(by: Point): void {
    const walker = this.walker.value;
    if (walker && this.scene) {
      walker.step(this.scene, by);
      this.camera.lookAt(middleOf(walker.at));
      this.status.value = `${walker.news} At ${walker.at.x}, ${walker.at.y} · keys: ${walker.keys.size}`;
    } else {
      this.camera.drag(-by.x * PAN_PIXELS, -by.y * PAN_PIXELS);
      this.#describe(tileOf(this.camera.centre));
    }
    this.#moved();
  }

  /** During a walk, the keys walk even after a click on a button or an overlay has taken the focus from the map. */
  #isKeyForMap({ target }: KeyboardEvent): boolean {
    if (target === this.#canvas) return true;
    return this.walker.value !== null && !(target as Element).closest(NEEDS_THE_KEYS);
  }

  #press(event: KeyboardEvent): void {
    const direction = directionOf(event);
    const isPlain = !event.ctrlKey && !event.metaKey;
    if (direction) this.move(direction);
    else if (isPlain && (event.key === "+" || event.key === "=")) this.zoom(ZOOM_STEP);
    else if (isPlain && event.key === "-") this.zoom(1 / ZOOM_STEP);
    else if (isPlain && event.key === "0") this.fit();
    else if (event.key === "Escape") this.stopWalking();
    else return;
    event.preventDefault();
    event.stopPropagation();
  }

  #describe(at: Point | null): void {
    if (this.walker.value) return;
    const kind = at && this.scene?.kindAt(at);
    const parts = at && kind && [`${at.x}, ${at.y}`, kind.name, this.scene?.thingAt(at)?.kind, this.scene?.biomeAt(at)];
    this.status.value = parts ? parts.filter(Boolean).join(" · ") : "";
  }

  #moved(): void {
    this.#isFitted = false;
    if (this.scene instanceof WorldScene) this.hooks.onLook(tileOf(this.camera.centre));
    this.redraw();
  }

  redraw(): void {
    this.#frame ||= requestAnimationFrame(() => {
      this.#frame = 0;
      const { scene, camera } = this;
      if (!scene || !this.#canvas) return;
      draw(this.#canvas, camera, scene, { ...this.#overlays, walker: this.walker.value });
      if (!(scene instanceof WorldScene)) return;
      this.view.value = overlap(camera.visible, WHOLE_WORLD);
      const things = scene.piecesIn(camera.visible).flatMap((piece) => piece.things);
      this.thingKinds.value = [...new Set(things.map((thing) => thing.kind))].sort();
      if (!scene.isComplete(camera.visible)) this.hooks.load(scene, camera.visible, () => this.redraw());
    });
  }
}
