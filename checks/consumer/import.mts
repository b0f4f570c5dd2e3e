import { runMainPaths } from "./main-paths.mjs";

await runMainPaths();
console.log("ok");
