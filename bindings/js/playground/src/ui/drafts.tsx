// The gallery's row of the recipes that have been edited in this browser.

import { useMemo } from "preact/hooks";
import { type Draft, deleteDraft, drafts } from "../state/drafts";
import { designIn, titleOf } from "../state/link";
import { errands } from "../work/lane";
import { Card } from "./card";

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

function DraftCard({ link, editedAt }: Draft) {
  const design = useMemo(() => designIn(link), [link]);
  if (!design) return null;
  const { text, seed, size } = design;
  const title = titleOf(design);
  const askToDelete = () => confirm(`Delete “${title}” from this browser?`) && deleteDraft(link);
  return (
    <li>
      {/* A user's recipe may be slow, so it is kept out of the lane that draws the built-in ones. */}
      <Card link={link} title={title} sample={{ text: text ?? "", seed, size }} lane={errands}>
        {editedAt ? WHEN.format(editedAt) : "Edited earlier"}
      </Card>
      <button type="button" aria-label={`Delete ${title}`} title="Delete" onClick={askToDelete}>
        ×
      </button>
    </li>
  );
}

export function Drafts() {
  const all = drafts.value;
  const distinct = all.filter(({ link }, place) => all.findIndex((other) => other.link === link) === place);
  if (distinct.length === 0) return null;
  return (
    <section class="drafts">
      <h2>Your recipes, kept in this browser</h2>
      <ul>
        {distinct.map((draft) => (
          <DraftCard key={draft.link} {...draft} />
        ))}
      </ul>
    </section>
  );
}
