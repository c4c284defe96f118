// A recipe's text as a tree, and changes to one value that leave the rest as it was written.

import { type AST, getStaticTOMLValue, parseTOML } from "toml-eslint-parser";

/** Keys and places in lists, from the top. */
export type Path = readonly (string | number)[];
export type Table = Record<string, unknown>;

type Holder = AST.TOMLTopLevelTable | AST.TOMLTable | AST.TOMLInlineTable;

export const isTable = (value: unknown): value is Table =>
  typeof value === "object" && value !== null && !Array.isArray(value);

export const startsWith = (path: Path, start: Path) => start.every((step, place) => step === path[place]);
const spellKey = (key: string) => (/^[\w-]+$/.test(key) ? key : JSON.stringify(key));

/** As a heading or a dotted key has it, which is without the places in lists. */
export function spellPath(path: Path): string {
  const keys = path.filter((step) => typeof step === "string");
  return keys.map(spellKey).join(".");
}

export class Document {
  readonly value: Table;
  /** Every key that is written with a value. */
  readonly pairs: { path: Path; node: AST.TOMLKeyValue; holder: Holder }[] = [];
  readonly holders: { path: Path; node: Holder }[] = [];
  /** Where each comment starts. A line of art may start with # too. */
  readonly #comments: Set<number>;

  /** Null if it is not TOML. */
  static of(text: string): Document | null {
    try {
      return new Document(text);
    } catch {
      return null;
    }
  }

  private constructor(readonly text: string) {
    const program = parseTOML(text, { tomlVersion: "1.1" });
    this.value = getStaticTOMLValue(program);
    this.#comments = new Set(program.comments.map((comment) => comment.range[0]));
    this.#index([], program.body[0]);
  }

  #index(path: Path, node: Holder | AST.TOMLContentNode): void {
    if (node.type === "TOMLValue") return;
    if (node.type === "TOMLArray") {
      for (const [place, item] of node.elements.entries()) this.#index([...path, place], item);
      return;
    }
    this.holders.push({ path, node });
    for (const child of node.body) {
      if (child.type === "TOMLTable") {
        this.#index(child.resolvedKey, child);
      } else {
        const whole = [...path, ...getStaticTOMLValue(child.key)];
        this.pairs.push({ path: whole, node: child, holder: node });
        this.#index(whole, child.value);
      }
    }
  }

  pairAt(path: Path) {
    return this.pairs.find((pair) => pair.path.length === path.length && startsWith(pair.path, path));
  }

  at(path: Path): unknown {
    return path.reduce<unknown>((value, step) => (value as Table | undefined)?.[step], this.value);
  }

  /** A value as it is written. */
  spellingAt(path: Path): string | undefined {
    const pair = this.pairAt(path);
    return pair && this.text.slice(...pair.node.value.range);
  }

  #splice(from: number, to: number, inserted = ""): string {
    return this.text.slice(0, from) + inserted + this.text.slice(to);
  }

  /** The text with a value, spelled as TOML, replaced or added. */
  with(path: Path, spelling: string): string {
    const pair = this.pairAt(path);
    if (pair) return this.#splice(...pair.node.value.range, spelling);

    const around = this.holders.filter((holder) => holder.path.length < path.length && startsWith(path, holder.path));
    const nearest = around.reduce((one, other) => (other.path.length > one.path.length ? other : one));
    const added = `${spellPath(path.slice(nearest.path.length))} = ${spelling}`;
    const { node } = nearest;
    const last = node.body.findLast((child) => child.type === "TOMLKeyValue");
    if (node.type === "TOMLInlineTable") {
      return last
        ? this.#splice(last.range[1], last.range[1], `, ${added}`)
        : this.#splice(...node.range, `{ ${added} }`);
    }
    const before = last ?? (node.type === "TOMLTable" ? node.key : undefined);
    if (!before) {
      const top = this.#endOfOpeningComment();
      return this.#splice(top, top, `${added}\n`);
    }
    const end = this.endOfLine(before.range[1]);
    return this.#splice(end, end, `\n${added}`);
  }

  /** The text with a key taken out. */
  without(path: Path): string {
    const pair = this.pairAt(path);
    if (!pair) return this.text;
    const { node, holder } = pair;
    if (holder.type !== "TOMLInlineTable") {
      return this.#splice(this.startOfLine(node.range[0]), this.endOfLine(node.range[1]) + 1);
    }
    const place = holder.body.indexOf(node);
    const [previous, next] = [holder.body[place - 1], holder.body[place + 1]];
    if (next) return this.#splice(node.range[0], next.range[0]);
    return previous ? this.#splice(previous.range[1], node.range[1]) : this.#splice(...holder.range, "{}");
  }

  /** The gallery shows that comment, so it stays first. */
  #endOfOpeningComment(): number {
    let end = 0;
    while (this.isCommentLine(end) && this.endOfLine(end) < this.text.length) end = this.endOfLine(end) + 1;
    return end;
  }

  /** Whether the line that starts there holds only a comment. */
  isCommentLine(start: number): boolean {
    const indent = this.text.slice(start, this.endOfLine(start)).search(/\S/);
    return indent >= 0 && this.#comments.has(start + indent);
  }

  startOfLine(from: number): number {
    return this.text.slice(0, from).lastIndexOf("\n") + 1;
  }

  endOfLine(from: number): number {
    const end = this.text.indexOf("\n", from);
    return end < 0 ? this.text.length : end;
  }
}
