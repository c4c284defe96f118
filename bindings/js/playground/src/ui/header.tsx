// The top of the page: the recipe's name, keeping and sharing it, and undo.

import { useComputed, useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import icon from "../icon.svg";
import { design, isDraft, updateAddress } from "../state/design";
import { isUnsaved } from "../state/drafts";
import { nextRedo, nextUndo, redo, undo } from "../state/edits";
import { LONGEST_TITLE, titleOf } from "../state/link";
import { rename, saveAsNew } from "../state/naming";
import { CopyButton } from "./copy";
import { Entry } from "./entry";
import { ManualLink } from "./manual";

function Title() {
  const title = useComputed(() => (design.value ? titleOf(design.value) : "")).value;
  useEffect(() => {
    document.title = `${title} · drunkard playground`;
  }, [title]);
  return (
    <h1>
      <label for="title">
        <Entry id="title" aria-label="Name of this recipe" maxLength={LONGEST_TITLE} value={title} commit={rename} />
        <span aria-hidden="true">✎</span>
      </label>
    </h1>
  );
}

interface HistoryButtonProps {
  verb: string;
  arrow: string;
  what: string | undefined;
  act(): void;
}

/** It is never truly disabled, since a press on it may be what commits the first edit. */
function HistoryButton({ verb, arrow, what, act }: HistoryButtonProps) {
  return (
    <button type="button" aria-label={verb} aria-disabled={!what} title={what && `${verb} ${what}`} onClick={act}>
      {arrow}
      <span class="word">{verb}</span>
    </button>
  );
}

function currentLink(): string {
  updateAddress();
  return location.href;
}

export function Header() {
  const showsMore = useSignal(false);
  return (
    <header>
      <a class="home" href="#gallery" aria-label="Gallery">
        <img src={icon} alt="" /> <span class="word">Gallery</span>
      </a>
      <Title />
      <HistoryButton verb="Undo" arrow="↶" what={nextUndo.value} act={undo} />
      <HistoryButton verb="Redo" arrow="↷" what={nextRedo.value} act={redo} />
      <button
        type="button"
        class="more"
        aria-expanded={showsMore.value}
        onClick={() => (showsMore.value = !showsMore.value)}
      >
        More
      </button>
      <div class="keeping">
        <span class="note" role="status">
          {isDraft.value && !isUnsaved.value && "Saved in this browser"}
        </span>
        <button type="button" onClick={saveAsNew}>
          {isDraft.value ? "Save a copy" : "Save"}
        </button>
        <CopyButton label="Copy link" read={currentLink} />
        <ManualLink>Manual</ManualLink>
      </div>
    </header>
  );
}
