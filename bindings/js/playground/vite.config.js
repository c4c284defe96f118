import { appendFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { noticesOf, ROOT } from "../rust.js";

const LICENCES = "licences.md";

const section = (title, text) => `\n## ${title}\n\n\`\`\`\`text\n${text.trim()}\n\`\`\`\`\n`;

/** Vite lists the licences of the npm packages. This adds those of what is in the two WebAssembly modules. */
const rustLicences = {
  name: "rust-licences",
  writeBundle({ dir }) {
    const ours = section("drunkard and its playground", readFileSync(join(ROOT, "LICENSE"), "utf8"));
    // The exporter holds the whole library, and so every crate that the package's module does.
    const crates = section("Rust and its crates", noticesOf("drunkard-exporter"));
    appendFileSync(join(dir, LICENCES), ours + crates);
  },
};

export default {
  // So that the site works in any folder of any host.
  base: "./",
  worker: { format: "es" },
  plugins: [rustLicences],
  build: { license: { fileName: LICENCES }, chunkSizeWarningLimit: 1000 },
};
