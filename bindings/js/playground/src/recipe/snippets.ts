// The few lines that make what is on show, in each language. They hold only numbers and a checked name.

import type { Rect } from "drunkard";

export interface Subject extends Rect {
  /** A built-in recipe's name, or a file's. */
  source: string;
  seed: number;
  isWorld: boolean;
}

type Snippet = (subject: Subject, isFile: boolean) => string;

const command: Snippet = ({ source, seed, isWorld, x, y, width, height }) =>
  isWorld
    ? `drunkard world --recipe ${source} --seed ${seed} \\\n  --region=${x},${y},${width},${height} -o world.png`
    : `drunkard run ${source} --size ${width}x${height} --seed ${seed} -o level.png`;

const javaScript: Snippet = ({ source, seed, isWorld, x, y, width, height }, isFile) => {
  const recipe = isFile ? `await (await fetch("${source}")).text()` : `"${source}"`;
  const making = isWorld
    ? `const world = drunkard.world(recipe, { seed: ${seed} });
const map = world.rect({ x: ${x}, y: ${y}, width: ${width}, height: ${height} });`
    : `const map = drunkard.run(recipe, { width: ${width}, height: ${height}, seed: ${seed} });`;
  return `import { load } from "drunkard";

const drunkard = await load();
const recipe = ${recipe};
${making}`;
};

const python: Snippet = ({ source, seed, isWorld, x, y, width, height }, isFile) => {
  const making = isWorld
    ? `drunkard.RecipeWorld(recipe, seed=${seed}).rect(${x}, ${y}, ${width}, ${height})`
    : `drunkard.run(recipe, width=${width}, height=${height}, seed=${seed})`;
  return `import drunkard

recipe = drunkard.Recipe.${isFile ? "from_file" : "built_in"}("${source}")
tiles = ${making}.tiles`;
};

const c: Snippet = ({ source, seed, isWorld, x, y, width, height }, isFile) => {
  const reading = isFile
    ? `/* text and length are those of ${source}. */\nint status = drunkard_recipe_parse(text, length, &recipe, NULL);`
    : `int status = drunkard_recipe_built_in("${source}", &recipe, NULL);`;
  const making = isWorld
    ? `if (status == DRUNKARD_OK)
    status = drunkard_recipe_world_rect(recipe, ${seed}, ${x}, ${y},
        ${width}, ${height}, tiles, NULL, ${width} * ${height}, NULL);`
    : `struct drunkard *level = drunkard_create(tiles, ${width}, ${height});
if (status == DRUNKARD_OK)
    status = drunkard_run(level, recipe, ${seed}, NULL);
drunkard_destroy(level);`;
  return `#include <drunkard_recipes.h>

static unsigned tiles[${width} * ${height}];
struct drunkard_recipe *recipe = NULL;
${reading}
${making}
drunkard_recipe_destroy(recipe);`;
};

const rust: Snippet = ({ source, seed, isWorld, x, y, width, height }, isFile) => {
  const recipe = isFile ? `parse(include_str!("${source}"))` : `built_in("${source}")`;
  const making = isWorld
    ? `let layers = WorldLayers { tiles: Some(&mut tiles), ..Default::default() };
let world = RecipeWorld::new(&recipe, ${seed})?;
world.write_rect(WorldPoint::new(${x}, ${y}), ${width}, ${height}, layers)?;`
    : `Drunkard::over(&mut tiles, ${width}, ${height})?.run(&recipe, ${seed})?;`;
  return `use drunkard::*;

let recipe = Recipe::${recipe}?;
let mut tiles = vec![0; ${width} * ${height}];
${making}`;
};

const cSharp: Snippet = ({ source, seed, isWorld, x, y, width, height }, isFile) => {
  const making = isWorld
    ? `using var world = new World(recipe, ${seed});\nvar map = world.GetRegion(${x}, ${y}, ${width}, ${height});`
    : `var map = recipe.Run(${seed}, ${width}, ${height});`;
  return `using Drunkard;

using var recipe = Recipe.${isFile ? "Load" : "BuiltIn"}("${source}");
${making}`;
};

const lua: Snippet = ({ source, seed, isWorld, x, y, width, height }, isFile) => {
  const making = isWorld
    ? `drunkard.world(recipe, { seed = ${seed} }):rect(${x}, ${y}, ${width}, ${height})`
    : `drunkard.run(recipe, { width = ${width}, height = ${height}, seed = ${seed} })`;
  return `local drunkard = require("drunkard")

local recipe = drunkard.${isFile ? "load_recipe" : "recipe"}("${source}")
local map = ${making}`;
};

const godot: Snippet = ({ source, seed, isWorld, x, y, width, height }, isFile) => {
  const recipe = isFile ? `load("res://${source}")` : `DrunkardRecipe.from_built_in("${source}")`;
  const making = isWorld
    ? `get_world(${seed}).get_region(Rect2i(${x}, ${y}, ${width}, ${height}))`
    : `generate(${seed}, Vector2i(${width}, ${height}))`;
  return `var recipe: DrunkardRecipe = ${recipe}\nvar map := recipe.${making}`;
};

const SNIPPETS = {
  Command: command,
  JavaScript: javaScript,
  Python: python,
  C: c,
  Rust: rust,
  "C#": cSharp,
  Lua: lua,
  Godot: godot,
};

export type Language = keyof typeof SNIPPETS;
export const LANGUAGES = Object.keys(SNIPPETS) as Language[];

export function snippetFor(language: Language, subject: Subject): string {
  return SNIPPETS[language](subject, subject.source.endsWith(".toml"));
}
