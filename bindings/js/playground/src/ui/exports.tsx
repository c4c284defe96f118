// Taking the map away: as files, or as the code that makes it.

import { useSignal } from "@preact/signals";
import { snippetsFor } from "../recipe/snippets";
import { design, seed, source, text } from "../state/design";
import { made } from "../state/results";
import { subject } from "../state/view";
import type { Order } from "../work/exporter";
import { errands, type Mistake } from "../work/lane";
import { CopyButton } from "./copy";

const FORMATS: [Order["format"], string][] = [
  ["png", "PNG"],
  ["json", "JSON"],
  ["tmx", "Tiled"],
];
/** Long enough for any browser to have begun saving the file. */
const KEEP_FILE_MILLISECONDS = 60_000;

function download(file: File): void {
  const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(file), download: file.name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_FILE_MILLISECONDS);
}

function Files() {
  const inHand = useSignal<AbortController | null>(null);
  const failure = useSignal("");
  const name = design.value?.name;
  const rect = subject.value;

  const save = async (format: Order["format"]) => {
    if (!rect || inHand.value) return;
    const work = new AbortController();
    inHand.value = work;
    failure.value = "";
    const order: Order = {
      text: text.value,
      style: source.value,
      seed: seed.value,
      width: rect.width,
      height: rect.height,
      corner: made.value?.kind === "world" ? [rect.x, rect.y] : undefined,
      format,
      file: `${name}-${seed.value}.${format}`,
    };
    await errands.run(work.signal, "exportMap", order).then(download, (refused: Mistake) => {
      if (!work.signal.aborted) failure.value = refused.message;
    });
    inHand.value = null;
  };

  return (
    <>
      <h3>Download</h3>
      <div class="row">
        {FORMATS.map(([format, label]) => (
          <button key={format} type="button" disabled={!rect} onClick={() => save(format)}>
            {label}
          </button>
        ))}
        <button type="button" onClick={() => download(new File([text.value], `${name}.toml`))}>
          Recipe
        </button>
        {inHand.value && (
          <button type="button" class="slow" onClick={() => inHand.value?.abort()}>
            Cancel export
          </button>
        )}
      </div>
      {!rect && <p class="note">Files and code need a finished map.</p>}
      {made.value?.kind === "world" && <p class="note">Files and code hold the part of the world that is in view.</p>}
      {failure.value && (
        <p class="mistake" role="alert">
          {failure}
        </p>
      )}
    </>
  );
}

export function Exports() {
  const rect = subject.value;
  const isWorld = made.value?.kind === "world";
  const snippets = rect ? snippetsFor({ ...rect, source: source.value, seed: seed.value, isWorld }) : [];
  return (
    <div class="exports">
      <Files />
      <h3>Make it in your game</h3>
      {source.value.endsWith(".toml") && <p class="note">Save the recipe beside your code as {source}.</p>}
      {snippets.map(([language, code]) => (
        <figure key={language} data-language={language}>
          <figcaption>
            {language} <CopyButton label="Copy" read={() => code} />
          </figcaption>
          <pre>{code}</pre>
        </figure>
      ))}
    </div>
  );
}
