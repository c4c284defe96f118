// The control for one option. It edits the recipe's text, which is all the state there is.

import { useId, useRef } from "preact/hooks";
import type { Document, Path } from "../recipe/document";
import type { Option } from "../recipe/schema";
import { editRecipe } from "../state/edits";
import { Field } from "./fields";

interface Props {
  document: Document;
  path: Path;
  option: Option;
}

/** The value that means the same as leaving the option out, as TOML. A requirement of 0 or false asks for nothing. */
function unsetSpelling({ default: usual, takes }: Option): string | undefined {
  if (usual !== undefined) return JSON.stringify(usual);
  if (takes.kind === "flag") return "false";
  return takes.kind === "number" && takes.least === 0 ? "0" : undefined;
}

export function Control({ document, path, option }: Props) {
  const id = useId();
  const given = document.at(path);
  const spelling = document.spellingAt(path);
  // Art, and tables that are spread over several keys, are for the editor.
  const isBeyondAField = given !== undefined && (spelling === undefined || spelling.includes("\n"));
  const isParameter = path[0] === "params";

  // An option that was left out is left out again when it is moved back. A default that the author wrote stays.
  const wasLeftOut = useRef(false);
  if (given === undefined) wasLeftOut.current = true;
  const set = (next: string) => {
    // A parameter has no default to go back to.
    if (!next && isParameter) return;
    const isLeftOut = !next || (wasLeftOut.current && next === unsetSpelling(option));
    const rewrite = (current: Document) => (isLeftOut ? current.without(path) : current.with(path, next));
    editRecipe(`the change to ${option.key}`, rewrite, { comesInBursts: next !== "" });
  };

  const canReset = given !== undefined && !isBeyondAField && !isParameter;
  const reset = () => {
    set("");
    // The button is about to go.
    requestAnimationFrame(() => window.document.getElementById(id)?.focus());
  };
  return (
    <div class={given === undefined ? "control" : "control given"}>
      <label for={id}>{option.key}</label>
      <div class="field">
        {isBeyondAField ? (
          <input id={id} readOnly value="Set in the recipe's text" />
        ) : (
          <Field id={id} option={option} value={given ?? option.default} spelling={spelling} set={set} />
        )}
      </div>
      {canReset && (
        <button type="button" class="quiet" aria-label={`Reset ${option.key}`} title="Reset" onClick={reset}>
          ↺
        </button>
      )}
      {option.help && <small>{option.help}</small>}
    </div>
  );
}
