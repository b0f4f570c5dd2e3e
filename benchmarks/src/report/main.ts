// `npm run bench:report`: writes the tables and charts from the published results. It times nothing.
import { mkdirSync, writeFileSync } from "node:fs";
import { readPublished } from "../harness/published.js";
import { ROOT, renderReport } from "./pages.js";

for (const [path, contents] of await renderReport(readPublished())) {
  const file = new URL(path, ROOT);
  mkdirSync(new URL(".", file), { recursive: true });
  writeFileSync(file, contents);
  console.log(path);
}
