// Taking the map away: as files, or as the code that makes it.

import { LANGUAGES, type Language, snippetFor } from "../recipe/snippets";
import { source } from "../state/design";
import { cancelExports, exportFailure, exportMap, exportRecipe, pendingExports, subject } from "../state/exports";
import type { Order } from "../work/exporter";
import { CopyButton } from "./copy";

const FORMATS: [Order["format"], string][] = [
  ["png", "PNG"],
  ["json", "JSON"],
  ["tmx", "Tiled"],
];

/** It lies under every tab, so that an export can be followed and cancelled from any of them. */
export function ExportProgress() {
  const files = pendingExports.value.map((order) => order.file);
  return (
    <>
      {files.length > 0 && (
        <p class="slow" role="status">
          <span>Exporting {files.join(", ")}…</span>
          <button type="button" onClick={cancelExports}>
            Cancel export
          </button>
        </p>
      )}
      {exportFailure.value && (
        <p class="mistake" role="alert">
          <span>{exportFailure.value}</span>
          <button type="button" onClick={() => (exportFailure.value = "")}>
            Dismiss
          </button>
        </p>
      )}
    </>
  );
}

function Files() {
  return (
    <>
      <h3>Download</h3>
      <div class="row">
        {FORMATS.map(([format, label]) => (
          <button key={format} type="button" disabled={!subject.value} onClick={() => exportMap(format)}>
            {label}
          </button>
        ))}
        <button type="button" onClick={exportRecipe}>
          Recipe
        </button>
      </div>
      {!subject.value && <p class="note">Files and code need a recipe with no mistakes.</p>}
      {subject.value?.isWorld && <p class="note">Files and code hold the part of the world that is in view.</p>}
    </>
  );
}

function Snippet({ language }: { language: Language }) {
  const code = () => (subject.value ? snippetFor(language, subject.value) : "");
  return (
    <figure data-language={language}>
      <figcaption>
        {language} <CopyButton label="Copy" read={code} />
      </figcaption>
      <pre>{code()}</pre>
    </figure>
  );
}

export function Exports() {
  return (
    <div class="exports">
      <Files />
      <h3>Make it in your game</h3>
      {source.value.endsWith(".toml") && <p class="note">Save the recipe beside your code as {source}.</p>}
      {subject.value && LANGUAGES.map((language) => <Snippet key={language} language={language} />)}
    </div>
  );
}
