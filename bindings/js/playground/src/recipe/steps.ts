// The steps of making a level, such as digging rooms, and the stages that serve each. The recipe schema lists them.

import schema from "drunkard/recipe.schema.json";

export interface StageInStep {
  name: string;
  /** For an older stage, the one to use in its place. */
  instead?: string;
}

export interface Step {
  name: string;
  help: string;
  /** The recommended one is first. */
  stages: StageInStep[];
}

/** In the order in which a recipe usually takes them. */
export const STEPS: Step[] = schema.definitions.entry.properties.use["x-steps"];

export function stepOf(use: unknown): Step | undefined {
  return STEPS.find((step) => step.stages.some((stage) => stage.name === use));
}

export function replacementFor(use: unknown): string | undefined {
  return stepOf(use)?.stages.find((stage) => stage.name === use)?.instead;
}

/** What to say beside a stage in a list of them, if anything. */
export function adviceOn({ name, instead }: StageInStep): string | undefined {
  if (instead) return `Use ${instead} instead`;
  const rivals = stepOf(name)?.stages ?? [];
  return rivals.length > 1 && rivals[0]?.name === name ? "Recommended" : undefined;
}
