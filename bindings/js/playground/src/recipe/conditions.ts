// The `when` of each step, spelled so that the library can be asked whether it holds.

import { isTable, type Table } from "./document";

function spell(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(spell).join(", ")}]`;
  if (!isTable(value)) return String(value).replace("Infinity", "inf");
  const pairs = Object.entries(value).map(([key, each]) => `${JSON.stringify(key)} = ${spell(each)}`);
  return `{ ${pairs.join(", ")} }`;
}

export const conditionOf = (step: Table) => (isTable(step.when) ? spell(step.when) : undefined);

/** Those of a recipe's steps, and of the steps in its groups and choices. */
export function conditionsIn(table: Table): string[] {
  const steps = [table.stage, table.one_of].flat().filter(isTable);
  return [...new Set(steps.flatMap((step) => [conditionOf(step) ?? [], conditionsIn(step)].flat()))];
}

/** A small recipe with a step for each condition. A step that runs leaves a frame named `step_` and its place. */
export function recipeToTry(conditions: string[], params: Record<string, number>): string {
  const steps = conditions.map((when, place) => `{ name = "step_${place}", use = "tidy", when = ${when} }`);
  return `size = [16, 16]\nparams = ${spell(params)}\nstage = [{ use = "carve_cave" }, ${steps.join(", ")}]\n`;
}
