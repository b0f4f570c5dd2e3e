// `npm run bench:report`: writes the pages and charts from the published results. It times nothing.
import { mkdirSync, writeFileSync } from "node:fs";
import { readPublished } from "../harness/published.js";
import { renderReport } from "./pages.js";

const docs = new URL("../../../docs/", import.meta.url);
mkdirSync(new URL("charts/", docs), { recursive: true });
for (const [path, contents] of await renderReport(readPublished())) {
  writeFileSync(new URL(path, docs), contents);
  console.log(`docs/${path}`);
}
