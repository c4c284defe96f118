// The jobs of making a level, such as digging rooms, and the stages that serve each. The recipe schema lists them.

import schema from "drunkard/recipe.schema.json";

export interface StageInJob {
  name: string;
  /** For an older stage, the one to use in its place. */
  instead?: string;
}

export interface Job {
  name: string;
  help: string;
  /** The recommended one is first. */
  stages: StageInJob[];
}

/** In the order in which a recipe usually takes them. */
export const JOBS: Job[] = schema.definitions.entry.properties.use["x-jobs"];

export function jobOf(use: unknown): Job | undefined {
  return JOBS.find((job) => job.stages.some((stage) => stage.name === use));
}

export function replacementFor(use: unknown): string | undefined {
  return jobOf(use)?.stages.find((stage) => stage.name === use)?.instead;
}

/** What to say beside a stage in a list of them, if anything. */
export function adviceOn({ name, instead }: StageInJob): string | undefined {
  if (instead) return `Use ${instead} instead`;
  const rivals = jobOf(name)?.stages ?? [];
  return rivals.length > 1 && rivals[0]?.name === name ? "Recommended" : undefined;
}
