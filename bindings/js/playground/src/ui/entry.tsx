import type { ComponentProps } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";

type Props = Omit<ComponentProps<"input">, "value" | "onChange"> & {
  value: string | number | undefined;
  /** Called once the user has finished typing. False leaves what was typed in place, to be put right. */
  commit(field: HTMLInputElement): unknown;
};

/** A field that keeps what is being typed into it, though the page is drawn again meanwhile. */
export function Entry({ value, commit, ...rest }: Props) {
  const field = useRef<HTMLInputElement>(null);
  const [commits, setCommits] = useState(0);
  useLayoutEffect(() => {
    if (field.current) field.current.value = String(value ?? "");
  }, [value, commits]);
  return (
    <input
      {...(rest as ComponentProps<"input">)}
      ref={field}
      onChange={(event) => commit(event.currentTarget) !== false && setCommits(commits + 1)}
    />
  );
}
