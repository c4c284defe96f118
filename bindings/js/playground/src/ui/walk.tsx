// What lies on the map during a walk.

import type { Point } from "drunkard";
import { DIRECTIONS } from "../map/gestures";
import type { Walk } from "../map/walk";
import { viewer } from "../state/view";
import { counted } from "./words";

const ARROWS = { ArrowUp: "↑", ArrowLeft: "←", ArrowDown: "↓", ArrowRight: "→" };

export function WalkStatus({ walk }: { walk: Walk }) {
  const { at, steps, keys } = walk.progress.value;
  return (
    <>
      {walk.news.text.value && <p class="news">{walk.news.text}</p>}
      {steps === 0 && <p>Walk with the arrows, or click or tap where you want to go.</p>}
      <p>
        At {at.x}, {at.y} · <span>{counted(steps, "step")}</span> · <span>{counted(keys, "key")}</span>
      </p>
    </>
  );
}

function Arrival({ walk }: { walk: Walk }) {
  return (
    <div class="arrival" role="alert">
      <h2>You reached the stairs down.</h2>
      <p>It took you {counted(walk.progress.value.steps, "step")}.</p>
      <div class="row">
        <button type="button" class="primary" onClick={() => viewer.stopWalking()}>
          End the walk
        </button>
        <button type="button" onClick={() => (walk.hasArrived.value = false)}>
          Keep walking
        </button>
      </div>
    </div>
  );
}

export function WalkControls({ walk }: { walk: Walk }) {
  if (walk.hasArrived.value) return <Arrival walk={walk} />;
  return (
    <div class="pad">
      {Object.entries(ARROWS).map(([key, arrow]) => (
        <button
          key={key}
          type="button"
          aria-label={`Step ${key.slice("Arrow".length).toLowerCase()}`}
          onClick={() => walk.step(DIRECTIONS[key] as Point)}
        >
          {arrow}
        </button>
      ))}
    </div>
  );
}
