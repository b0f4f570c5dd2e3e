// Publishes every package whose version is not in the registry yet.
import { pnpm, run } from "./shell.js";

// Changesets publishes through pnpm, which replaces the `workspace:` ranges, so pnpm must be on its PATH.
run(`${pnpm} exec changeset publish`, "inherit");
