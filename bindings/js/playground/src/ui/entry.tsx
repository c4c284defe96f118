// Fields for typing in. None has the type "number", since that drops other characters in silence: 80x50 becomes 8050.

import type { ComponentProps } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { clamp } from "../map/camera";

type InputProps = Omit<ComponentProps<"input">, "value" | "onChange" | "type">;

interface Props extends InputProps {
  value: string | number | undefined;
  /** Says what is wrong with the text, if anything is. It then stays in the field, to be put right. */
  faultIn?(typed: string): string | undefined;
  /** Called once the user has finished typing. */
  commit(typed: string): void;
}

/** A field that keeps what is being typed into it, though the page is drawn again meanwhile. */
export function Entry({ value, faultIn, commit, ...rest }: Props) {
  const field = useRef<HTMLInputElement>(null);
  const [commits, setCommits] = useState(0);
  useLayoutEffect(() => {
    if (!field.current) return;
    field.current.value = String(value ?? "");
    // By this, the undo keys tell whether anything has been typed since.
    field.current.defaultValue = field.current.value;
    field.current.setCustomValidity("");
  }, [value, commits]);

  const finish = (input: HTMLInputElement) => {
    const typed = input.value.trim();
    input.setCustomValidity(faultIn?.(typed) ?? "");
    if (!input.reportValidity()) return;
    commit(typed);
    setCommits(commits + 1);
  };
  return (
    <input
      autocomplete="off"
      spellcheck={false}
      {...(rest as ComponentProps<"input">)}
      ref={field}
      onChange={(event) => finish(event.currentTarget)}
    />
  );
}

interface WholeNumberProps extends InputProps {
  value: number;
  least: number;
  most: number;
  /** It is given null for an empty field. */
  commit(number: number | null): void;
}

const STEPS: Record<string, number> = { ArrowUp: 1, ArrowDown: -1 };

/** The up and down arrows step it. A number beyond its limits becomes the nearer limit. */
export function WholeNumberEntry({ least, most, commit, ...rest }: WholeNumberProps) {
  const commitWithinLimits = (number: number) => commit(clamp(Math.round(number), least, most));
  const step = (event: KeyboardEvent & { currentTarget: HTMLInputElement }) => {
    const stepped = Number(event.currentTarget.value) + (STEPS[event.key] ?? Number.NaN);
    if (!Number.isFinite(stepped)) return;
    event.preventDefault();
    commitWithinLimits(stepped);
  };
  return (
    <Entry
      {...rest}
      class="number"
      inputMode="numeric"
      onKeyDown={step}
      faultIn={(typed) => (Number.isFinite(Number(typed)) ? undefined : `Type one number from ${least} to ${most}.`)}
      commit={(typed) => (typed ? commitWithinLimits(Number(typed)) : commit(null))}
    />
  );
}
