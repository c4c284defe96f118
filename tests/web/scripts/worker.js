import { load } from "./node_modules/drunkard/dist/index.js";

postMessage((await load()).run("keep", { seed: 7 }));
