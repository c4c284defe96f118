// The field for each kind of value that an option takes.

import { useRef } from "preact/hooks";
import { Document } from "../recipe/document";
import { notchesOf } from "../recipe/notches";
import type { NumberRange, Option } from "../recipe/schema";
import { design } from "../state/design";
import { recipe } from "../state/results";
import { tileNames } from "./completion";
import { Entry } from "./entry";

interface Props {
  id: string;
  option: Option;
  /** The recipe's value, or else the default. */
  value: unknown;
  /** The recipe's value as it is written. */
  spelling: string | undefined;
  /** It takes TOML, or "" to take the option out of the recipe. */
  set(spelling: string): void;
}

/** It stands in for the level's size while the recipe cannot be read. */
const USUAL_SIZE = { width: 80, height: 50 };

function NumberSlider({ option: { key }, value, set, range }: Props & { range: NumberRange }) {
  const number = Number(value ?? Math.max(range.least, 0));
  // The notches stay put while the slider moves. They are laid out again only for a value that came from elsewhere.
  const notches = useRef<number[]>([]);
  if (!notches.current.includes(number)) {
    const { width, height } = design.peek()?.size ?? recipe.peek() ?? USUAL_SIZE;
    notches.current = notchesOf({ key, range, start: number, area: width * height });
  }
  return (
    <input
      type="range"
      aria-label={`${key} slider`}
      aria-valuetext={String(number)}
      max={notches.current.length - 1}
      value={notches.current.indexOf(number)}
      onInput={(event) => set(String(notches.current[event.currentTarget.valueAsNumber]))}
    />
  );
}

function Choice({ id, value, set, choices }: Props & { choices: (string | number | boolean)[] }) {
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

/** People leave out a name's quotes, and write numbers such as .5, which TOML does not allow. */
function asToml(typed: string, isName: boolean): string {
  if (typed === "" || /^["'[{]/.test(typed)) return typed;
  if (isName) return JSON.stringify(typed);
  return Number.isFinite(Number(typed)) ? String(Number(typed)) : typed;
}

function faultInToml(spelling: string): string | undefined {
  // Inside a list, nothing such as a comment can follow the value.
  const values = Document.of(`values = [${spelling}]`)?.value.values as unknown[] | undefined;
  const isOneValue = values?.length === 1 && !spelling.endsWith(",");
  if (spelling && !isOneValue) return 'Type one TOML value, such as 3, [2, 5] or { by = "depth", 1 = 2, 9 = 5 }.';
}

/** Any option may be given a range, a list or a `by` table, so this takes them all, whatever it held before. */
function Typed(props: Props) {
  const { id, option, value, spelling, set } = props;
  const { takes } = option;
  const isName = takes.kind === "name";
  const hasSlider = takes.kind === "number" && (value === undefined || typeof value === "number");
  const isPlain = hasSlider || (isName && typeof value !== "object");
  return (
    <>
      {hasSlider && <NumberSlider {...props} range={takes} />}
      <Entry
        id={id}
        class={hasSlider ? "number" : "code"}
        placeholder={hasSlider ? "–" : "default"}
        value={isPlain ? (value as string | number | undefined) : spelling}
        faultIn={(typed) => faultInToml(asToml(typed, isName))}
        commit={(typed) => set(asToml(typed, isName))}
      />
    </>
  );
}

export function Field(props: Props) {
  const { id, option, value, set } = props;
  const { takes } = option;
  if (typeof value === "object") return <Typed {...props} />;
  if (takes.kind === "choice") return <Choice {...props} choices={takes.choices} />;
  if (takes.kind === "tile") return <Choice {...props} choices={tileNames(recipe.value, takes.isWalkable)} />;
  if (takes.kind !== "flag") return <Typed {...props} />;
  return (
    <input
      id={id}
      type="checkbox"
      checked={value === true}
      onChange={(event) => set(`${event.currentTarget.checked}`)}
    />
  );
}
