// A link to a design, with its picture.

import { useSignal } from "@preact/signals";
import type { Recipe, Size } from "drunkard";
import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import type { Piece } from "../work/jobs";
import type { Lane } from "../work/lane";
import { Thumbnail } from "./thumbnail";

/** In the proportions of a card. */
const WORLD_RECT = { x: -320, y: -200, width: 640, height: 400 };
/** A larger level gets no picture, since making it would keep the other cards waiting. */
const MOST_TILES = 512 * 512;

export interface Sample {
  text: string;
  seed: number;
  /** Null for the recipe's own. */
  size: Size | null;
}

async function draw(lane: Lane, stop: AbortSignal, { text, seed, size }: Sample) {
  const recipe = await lane.run(stop, "describe", text);
  if (recipe.isWorld) return { recipe, piece: await lane.run(stop, "block", { text, seed }, WORLD_RECT) };
  const { width, height } = size ?? recipe;
  if (width * height > MOST_TILES) return {};
  return { recipe, piece: await lane.run(stop, "plainLevel", { text, seed, width, height }) };
}

interface Props {
  link: string;
  title: string;
  sample: Sample;
  /** Where its picture is made. */
  lane: Lane;
  children: ComponentChildren;
}

export function Card({ link, title, sample, lane, children }: Props) {
  const drawn = useSignal<{ recipe?: Recipe; piece?: Piece }>({});
  useEffect(() => {
    const wanted = new AbortController();
    draw(lane, wanted.signal, sample).then(
      (picture) => (drawn.value = picture),
      // A card with no picture still leads to its recipe.
      () => {},
    );
    return () => wanted.abort();
  }, [link]);
  return (
    <a class="card" href={link}>
      <Thumbnail {...drawn.value} />
      <h3>{title}</h3>
      <p>{children}</p>
    </a>
  );
}
