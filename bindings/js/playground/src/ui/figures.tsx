// Beside the map: what fell short, the legend, and the figures that `drunkard inspect` reports.

import { made } from "../state/results";
import { frame } from "../state/view";
import type { Surveyed } from "../work/jobs";
import { FLAW_MEANINGS } from "./flaws";
import { Legend } from "./legend";
import { ManualLink } from "./manual";
import { counted, inWords } from "./words";

/** Every other figure is a count of what it is named after. */
const MEASURED_IN_STEPS = ["route_length", "farthest_zone"];

function spell(name: string, value: number | null): string {
  if (value === null) return "no route";
  return MEASURED_IN_STEPS.includes(name) ? counted(value, "step") : value.toLocaleString("en");
}

function Numbers({ entries, meanings }: { entries: [string, number | null][]; meanings: Record<string, string> }) {
  return (
    <dl>
      {entries.map(([name, value]) => (
        <div key={name}>
          <dt>{inWords(name)}</dt>
          <dd class="value">{spell(name, value)}</dd>
          <dd class="meaning">{meanings[name]}</dd>
        </div>
      ))}
    </dl>
  );
}

function Notes({ notes }: { notes: string[] }) {
  if (notes.length === 0) return null;
  // A repeated stage may leave the same note many times.
  const distinct = [...new Set(notes)];
  return (
    <section class="notes" aria-label="Notes">
      <h2>Notes</h2>
      <ul>
        {distinct.map((note) => (
          <li key={note}>{note}</li>
        ))}
      </ul>
    </section>
  );
}

function AboutLevel({ level }: { level: Surveyed }) {
  const flaws = Object.entries(level.flaws).filter(([, count]) => count > 0);
  return (
    <>
      {frame.value && <p class="note">The flaws and figures are those of the finished level, not of this stage.</p>}
      <Notes notes={level.notes} />
      <section aria-label="Flaws">
        <h2>Flaws</h2>
        {flaws.length > 0 ? <Numbers entries={flaws} meanings={FLAW_MEANINGS} /> : <p>✓ This level has none.</p>}
      </section>
      <Legend />
      <section aria-label="Figures">
        <h2>Figures</h2>
        <Numbers entries={Object.entries(level.figures)} meanings={level.figureMeanings} />
        <p class="note">Turn on Zones and Route, under the map, to see what these measure.</p>
      </section>
    </>
  );
}

export function Figures() {
  const result = made.value;
  const hasMap = result && result.kind !== "dozen";
  return (
    <aside class="figures" aria-label="About the map">
      {hasMap && <p class="note">Point at anything on the map, or tap it, to see what it is.</p>}
      {result?.kind === "level" && <AboutLevel level={result.level} />}
      {result?.kind === "world" && <Legend />}
      {result?.kind === "dozen" && <p class="note">Choose a seed to see its legend and its figures.</p>}
      <ManualLink page="glossary.html">Look up a word in the glossary</ManualLink>
    </aside>
  );
}
