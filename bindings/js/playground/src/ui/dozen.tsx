// Twelve seeds side by side.

import { batch } from "@preact/signals";
import { edit } from "../state/edits";
import { type Card, wantsDozen } from "../state/results";
import { Thumbnail } from "./thumbnail";

function choose(seed: number): void {
  batch(() => {
    edit("the change of seed", { seed });
    wantsDozen.value = false;
  });
  // The card is about to go. A field would bring up a phone's keyboard.
  document.getElementById("dozen")?.focus({ preventScroll: true });
}

export function Dozen({ cards }: { cards: Card[] }) {
  return (
    <div class="dozen">
      {cards.map(({ seed, picture, refusal, isStale }) => (
        <button key={seed} type="button" class={isStale ? "stale" : ""} onClick={() => choose(seed)}>
          {refusal ? (
            <span class="thumbnail refused">
              <b>This seed gives no level.</b> {refusal}
            </span>
          ) : (
            <Thumbnail {...picture} />
          )}
          Seed {seed}
        </button>
      ))}
    </div>
  );
}
