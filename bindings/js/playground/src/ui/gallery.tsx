// The first page: a card for each recipe to start from.

import { useSignal } from "@preact/signals";
import type { Recipe } from "drunkard";
import { useEffect } from "preact/hooks";
import icon from "../icon.svg";
import blank from "../starters/blank.toml?raw";
import sketch from "../starters/sketch.toml?raw";
import { badLink, builtIns, lastEdited } from "../state/design";
import { FIRST_SEED, toLink } from "../state/link";
import type { Piece } from "../work/jobs";
import { showing } from "../work/lane";
import { Thumbnail } from "./thumbnail";

/** All in the proportions of a card. */
const LEVEL_SIZE = { width: 80, height: 50 };
const WORLD_RECT = { x: -320, y: -200, width: 640, height: 400 };

interface CardProps {
  name: string;
  title?: string;
  text: string;
  isBuiltIn?: boolean;
}

function Card({ name, title = name, text, isBuiltIn }: CardProps) {
  const drawn = useSignal<{ recipe?: Recipe; piece?: Piece }>({});
  useEffect(() => {
    const wanted = new AbortController();
    const make = async ({ signal }: AbortController) => {
      const order = { text, seed: FIRST_SEED };
      const recipe = await showing.run(signal, "describe", text);
      const size = isBuiltIn ? LEVEL_SIZE : recipe;
      const piece = await (recipe.isWorld
        ? showing.run(signal, "block", order, WORLD_RECT)
        : showing.run(signal, "plainLevel", { ...order, width: size.width, height: size.height }));
      drawn.value = { recipe, piece };
    };
    // A card with no picture still leads to its recipe.
    make(wanted).catch(() => {});
    return () => wanted.abort();
  }, [text]);

  const link = toLink({ name, text: isBuiltIn ? null : text, seed: FIRST_SEED, size: null, at: null });
  const firstSentence = /^# (.*?\.)/.exec(text)?.[1];
  return (
    <li>
      <a class="card" href={link}>
        <Thumbnail {...drawn.value} />
        <h3>{title}</h3>
        <p>{firstSentence}</p>
      </a>
    </li>
  );
}

function BuiltInCards({ areWorlds }: { areWorlds: boolean }) {
  const recipes = builtIns.value.filter((recipe) => recipe.isWorld === areWorlds);
  return recipes.map(({ source, text }) => <Card key={source} name={source} text={text} isBuiltIn />);
}

export function Gallery() {
  const unfinished = lastEdited();
  useEffect(() => {
    document.title = "drunkard playground";
  }, []);
  return (
    <main class="gallery">
      <header>
        <h1>
          <img src={icon} alt="" /> drunkard <span>playground</span>
        </h1>
        <p>
          Pick a level, an endless world or a drawing to imitate; tune it by eye; and send it as a link. The same recipe
          and seed give the same map in C, Rust, Python, JavaScript, C#, Lua and Godot.
        </p>
        {unfinished && (
          <a class="button primary" href={unfinished}>
            Go on with your last recipe
          </a>
        )}
      </header>
      {badLink.value && (
        <p class="mistake" role="alert">
          This link cannot be opened: {badLink.value}.
        </p>
      )}
      <section class="levels">
        <h2>Levels, always winnable</h2>
        <ul>
          <BuiltInCards areWorlds={false} />
        </ul>
      </section>
      <section>
        <h2>Endless worlds</h2>
        <ul>
          <BuiltInCards areWorlds />
        </ul>
      </section>
      <section>
        <h2>Your own</h2>
        <ul>
          <Card name="sketch" title="Imitate a drawing" text={sketch} />
          <Card name="cave" title="Start small" text={blank} />
        </ul>
      </section>
    </main>
  );
}
