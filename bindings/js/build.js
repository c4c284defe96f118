// Builds the package into dist/. `npm pack` runs this.

import { execFileSync } from "node:child_process";
import { copyFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { compile, noticesOf, ROOT } from "./rust.js";

const dist = (name) => join(import.meta.dirname, "dist", name);

const wasm = compile("drunkard-wasm");
rmSync(dist(""), { recursive: true, force: true });
execFileSync("npx", ["tsc"], {
  cwd: import.meta.dirname,
  stdio: ["ignore", 2, 2],
  shell: process.platform === "win32",
});
copyFileSync(wasm, dist("drunkard.wasm"));
copyFileSync(join(ROOT, "docs/recipe.schema.json"), dist("recipe.schema.json"));
for (const name of ["skin.toml", "skin.png"]) copyFileSync(join(ROOT, "art/default", name), dist(name));
copyFileSync(join(ROOT, "LICENSE"), dist("LICENSE"));
writeFileSync(dist("NOTICES"), noticesOf("drunkard-wasm"));

const manual = join(import.meta.dirname, "manual");
rmSync(manual, { recursive: true, force: true });
execFileSync("python3", [join(ROOT, "scripts/manual/pack.py"), manual]);
