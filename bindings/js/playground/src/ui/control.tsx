// The control for one option. It edits the recipe's text, which is all the state there is.

import { useId, useMemo } from "preact/hooks";
import { tileNames } from "../recipe/completion";
import { Document, type Path } from "../recipe/document";
import type { Option } from "../recipe/schema";
import { setText } from "../state/design";
import { recipe } from "../state/results";
import { Entry } from "./entry";

/** A slider with a wider range than this ends at a few times its first value instead, or it would be too coarse. */
const WIDEST_SLIDER = 100;
const SLIDER_REACH = 4;

interface Props {
  document: Document;
  path: Path;
  option: Option;
}

interface FieldProps {
  id: string;
  label: string;
  value: unknown;
  set(spelling: string): void;
}

function NumberField({ id, label, value, set, takes }: FieldProps & { takes: Option["takes"] & { kind: "number" } }) {
  const { least, most, isWhole } = takes;
  const number = Number(value ?? Math.max(least, 0));
  const first = useMemo(() => number, []);
  const isWide = most - least > WIDEST_SLIDER;
  const low = isWide ? Math.max(least, Math.min(0, first * SLIDER_REACH)) : least;
  const high = isWide ? Math.min(most, Math.max(first * SLIDER_REACH, low + 20, number)) : most;
  const step = isWhole || high - low >= 20 ? 1 : 0.01;
  const change = (field: HTMLInputElement) => {
    if (Number.isFinite(field.valueAsNumber)) set(String(field.valueAsNumber));
  };
  return (
    <>
      <input
        type="range"
        aria-label={`${label} slider`}
        min={low}
        max={high}
        step={step}
        value={number}
        onInput={(event) => change(event.currentTarget)}
      />
      <Entry
        id={id}
        type="number"
        placeholder="–"
        min={least}
        max={most}
        step={isWhole ? 1 : "any"}
        value={value as number}
        commit={change}
      />
    </>
  );
}

function ChoiceField({ id, value, set, choices }: FieldProps & { choices: (string | number | boolean)[] }) {
  const all = choices.includes(value as string) ? choices : [value, ...choices];
  return (
    <select id={id} onChange={(event) => set(JSON.stringify(all[event.currentTarget.selectedIndex]) ?? "")}>
      {all.map((choice) => (
        <option key={String(choice)} selected={choice === value}>
          {String(choice ?? "default")}
        </option>
      ))}
    </select>
  );
}

function Field({ document, path, option: { takes }, ...field }: Props & FieldProps) {
  const { id, value, set } = field;
  const isPlain = (type: string) => value === undefined || typeof value === type;
  if (takes.kind === "number" && isPlain("number")) return <NumberField {...field} takes={takes} />;
  if (takes.kind === "choice" && typeof value !== "object") return <ChoiceField {...field} choices={takes.choices} />;
  if (takes.kind === "tile" && isPlain("string")) {
    return <ChoiceField {...field} choices={tileNames(recipe.value, takes.isWalkable)} />;
  }
  if (takes.kind === "flag" && isPlain("boolean")) {
    return (
      <input
        id={id}
        type="checkbox"
        checked={value === true}
        onChange={(event) => set(`${event.currentTarget.checked}`)}
      />
    );
  }
  if (takes.kind === "name" && isPlain("string")) {
    const quoted = (name: string) => name && JSON.stringify(name);
    return <Entry id={id} value={(value as string) ?? ""} commit={(field) => set(quoted(field.value))} />;
  }
  // A range, a list, a `by` table or an area is edited as it is written.
  const spelling = document.spellingAt(path) ?? "";
  const change = (input: HTMLInputElement) => {
    const isToml = !input.value.trim() || Document.of(document.with(path, input.value));
    input.setCustomValidity(isToml ? "" : "That is not a TOML value.");
    return input.reportValidity() && set(input.value.trim());
  };
  return <Entry id={id} class="code" placeholder="default" spellcheck={false} value={spelling} commit={change} />;
}

export function Control(props: Props) {
  const { document, path, option } = props;
  const id = useId();
  const given = document.at(path);
  const spelling = document.spellingAt(path);
  // Art, and tables that are spread over several keys, are for the editor.
  const isBeyondAField = given !== undefined && (spelling === undefined || spelling.includes("\n"));
  const set = (next: string) => setText(next ? document.with(path, next) : document.without(path));
  const canReset = given !== undefined && !isBeyondAField && path[0] !== "params";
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
          <Field {...props} id={id} label={option.key} value={given ?? option.default} set={set} />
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
