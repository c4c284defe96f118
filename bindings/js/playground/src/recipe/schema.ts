// What may be written where. It reads the package's JSON Schema, which is generated from the stages' declarations.

import whole from "drunkard/recipe.schema.json";
import { isTable, type Path, type Table } from "./document";

interface Schema {
  $ref?: string;
  allOf?: Schema[];
  anyOf?: Schema[];
  if?: Schema;
  then?: Schema;
  else?: Schema;
  required?: string[];
  properties?: Record<string, Schema>;
  additionalProperties?: Schema | boolean;
  propertyNames?: Schema;
  items?: Schema;
  type?: string;
  enum?: (string | number)[];
  const?: string | number | boolean;
  minimum?: number;
  maximum?: number;
  default?: unknown;
  description?: string;
}

export interface NumberRange {
  least: number;
  most: number;
  isWhole: boolean;
}

/** One key of a table. */
export interface Option {
  key: string;
  help: string;
  default: unknown;
  /** The plainest thing that it takes. A recipe may also give a range, a list or a `by` table. */
  takes:
    | ({ kind: "number" } & NumberRange)
    | { kind: "choice"; choices: (string | number | boolean)[] }
    | { kind: "tile"; isWalkable: boolean }
    | { kind: "flag" | "name" | "other" };
  /** Whether it holds tables of its own. */
  isSection: boolean;
  isList: boolean;
}

const ROOT = whole as unknown as Schema & { definitions: Record<string, Schema> };

const AREA_HELP = 'Give [x, y, width, height] in tiles or in percentages: ["50%", 0, "50%", "100%"] is the right half.';

function holds({ required = [], properties = {} }: Schema, value: unknown): boolean {
  if (!isTable(value) || !required.every((key) => key in value)) return false;
  return Object.entries(properties).every(([key, wanted]) => value[key] === wanted.const);
}

/** A schema, and all that it refers to which apply to this value, the plainest first. */
function applying(schema: Schema | boolean | undefined, value: unknown): Schema[] {
  if (typeof schema !== "object") return [];
  const referred = ROOT.definitions[schema.$ref?.split("/").at(-1) ?? ""];
  const branch = schema.if && (holds(schema.if, value) ? schema.then : schema.else);
  const more = [referred, branch, ...(schema.allOf ?? []), ...(schema.anyOf ?? [])];
  return [schema, ...more.flatMap((each) => applying(each, value))];
}

function schemasAt(recipe: Table, path: Path): Schema[] {
  let value: unknown = recipe;
  let schemas = applying(ROOT, value);
  for (const step of path) {
    value = (value as Table | undefined)?.[step];
    const inner = (schema: Schema) =>
      typeof step === "number" ? schema.items : (schema.properties?.[step] ?? schema.additionalProperties);
    schemas = schemas.flatMap((schema) => applying(inner(schema), value));
  }
  return schemas;
}

function plainest(schemas: Schema[]): Option["takes"] {
  const tile = schemas.find((schema) => schema.$ref?.includes("tile_s_name"));
  if (tile) return { kind: "tile", isWalkable: tile.$ref?.includes("walkable") === true };
  const plain = schemas.find((schema) => schema.type || schema.enum || schema.const !== undefined) ?? {};
  const { type, minimum: least = -Infinity, maximum: most = Infinity } = plain;
  if (plain.const !== undefined) return { kind: "choice", choices: [plain.const] };
  if (plain.enum) return { kind: "choice", choices: plain.enum };
  if (type === "number" || type === "integer") return { kind: "number", least, most, isWhole: type === "integer" };
  if (type === "boolean") return { kind: "flag" };
  return { kind: schemas.some((schema) => schema.$ref?.endsWith("/a_name")) ? "name" : "other" };
}

export function optionAt(recipe: Table, path: Path): Option {
  const schemas = schemasAt(recipe, path);
  const plain = schemas.find((schema) => schema.type);
  const key = String(path.at(-1));
  // The later ones are the more particular.
  const help = schemas.findLast((schema) => schema.description)?.description?.replaceAll("`", "") ?? "";
  const isArea = schemas.some((schema) => schema.$ref?.includes("/x_y_width_height"));
  return {
    key,
    help: isArea ? `${help} ${AREA_HELP}` : help,
    default: schemas.find((schema) => "default" in schema)?.default,
    takes: plainest(schemas),
    isSection: plain?.type === "object" || applying(plain?.items, {}).some((item) => item.type === "object"),
    isList: plain?.type === "array",
  };
}

const isOfOneStage = (schema: Schema) => schema.additionalProperties === false && schema.required?.includes("use");

/** The keys that the stage at `path` must have. */
export function requiredAt(recipe: Table, path: Path): string[] {
  return schemasAt(recipe, path).find(isOfOneStage)?.required ?? [];
}

/** The keys that the table at `path` may have, given what it has already. */
export function optionsAt(recipe: Table, path: Path): Option[] {
  const schemas = schemasAt(recipe, path);
  const keys = new Set(schemas.flatMap((schema) => Object.keys(schema.properties ?? {})));
  const ownKeys = schemas.find(isOfOneStage)?.properties;
  const isAllowed = (key: string) =>
    (!ownKeys || key in ownKeys) && schemas.every((schema) => schema.propertyNames?.enum?.includes(key) ?? true);
  return [...keys].filter(isAllowed).map((key) => optionAt(recipe, [...path, key]));
}

export function helpForStage(name: string): string {
  return optionAt({ stage: [{ use: name }] }, ["stage", 0, "use"]).help;
}
