// The first page: a card for each recipe to start from.

import { useEffect } from "preact/hooks";
import icon from "../icon.svg";
import blank from "../starters/blank.toml?raw";
import sketch from "../starters/sketch.toml?raw";
import { badLink, builtIns } from "../state/design";
import { drafts } from "../state/drafts";
import { FIRST_SEED, toLink } from "../state/link";
import { showing } from "../work/lane";
import { Card } from "./card";
import { Drafts } from "./drafts";
import { ManualLink } from "./manual";

/** In the proportions of a card. */
const LEVEL_SIZE = { width: 80, height: 50 };

/** These lead the gallery. */
const BEST = ["delve", "station", "sewers"];

interface StarterProps {
  name: string;
  title?: string;
  text: string;
  isBuiltIn?: boolean;
}

function Starter({ name, title = name, text, isBuiltIn }: StarterProps) {
  const sample = { text, seed: FIRST_SEED, size: isBuiltIn ? LEVEL_SIZE : null };
  const link = toLink({ name, text: isBuiltIn ? null : text, seed: FIRST_SEED, size: null, at: null });
  const firstSentence = /^# (.*?\.)/.exec(text)?.[1];
  return (
    <li>
      <Card link={link} title={title} sample={sample} lane={showing}>
        {firstSentence}
      </Card>
    </li>
  );
}

function BuiltInCards({ areWorlds }: { areWorlds: boolean }) {
  const recipes = builtIns.value.filter((recipe) => recipe.isWorld === areWorlds);
  recipes.sort((first, second) => Number(BEST.includes(second.source)) - Number(BEST.includes(first.source)));
  return recipes.map(({ source, text }) => <Starter key={source} name={source} text={text} isBuiltIn />);
}

export function Gallery() {
  const unfinished = drafts.value[0]?.link;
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
        <ManualLink>Read the manual</ManualLink>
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
      <Drafts />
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
        <h2>Start your own</h2>
        <ul>
          <Starter name="sketch" title="Imitate a drawing" text={sketch} />
          <Starter name="cave" title="Start small" text={blank} />
        </ul>
      </section>
      <footer>
        <a href="./licences.md">Licences of the software in this page</a>
      </footer>
    </main>
  );
}
