import { join } from "node:path";
import { root } from "./shell.js";

/** `.ci/run` installs each runtime in a folder of its own. */
export const tool = (folder: string, program: string): string =>
  join(root, "checks/tools", folder, "bin", program);

export const OLDEST_NODE: string = tool("node20", "node");
export const NEWEST_NODE: string = tool("node", "node");
