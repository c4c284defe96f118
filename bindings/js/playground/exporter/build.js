import { copyFileSync } from "node:fs";
import { compile } from "../../rust.js";

copyFileSync(compile("drunkard-exporter"), new URL("exporter.wasm", import.meta.url));
