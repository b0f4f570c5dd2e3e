// Indexes content whose numbered changes arrive out of order: in parallel where that is safe, in order where not.
//
//   node examples/dist/sensenet/main.js [--speed 10] [--svg timeline.svg] [--trace timeline.json]
import { writeFile } from "node:fs/promises";
import { parseArgs } from "node:util";
import { Executor, Timeline } from "dispatchq";
import { ACTIVITIES, indexAll } from "./trial.js";

const { values } = parseArgs({
  options: { speed: { type: "string", default: "1" }, svg: { type: "string" }, trace: { type: "string" } },
});
const speed = Number(values.speed);
if (!(speed > 0)) throw new RangeError(`--speed must be a positive number; got ${values.speed}`);

const executor = new Executor({ concurrency: 8 });
const timeline = new Timeline(executor);
const began = performance.now();
const dependencies = await indexAll(executor, speed);
const elapsed = performance.now() - began;

const waits = new Map(timeline.rows().map(({ name, spans: [wait] }) => [name, wait.end - wait.start]));
for (const { name, waitsFor } of dependencies) {
  const waited = `waited ${waits.get(name)?.toFixed(0).padStart(4)} ms`;
  const ids = waitsFor.map((earlier) => earlier.split(" ")[0]);
  console.log(`${name.padEnd(10)} ${waited}${ids.length > 0 ? ` for ${ids.join(", ")}` : ""}`);
}
const inSeries = ACTIVITIES.reduce((total, { duration }) => total + duration / speed, 0);
console.log(`${(elapsed / 1000).toFixed(1)} s in all, against ${(inSeries / 1000).toFixed(1)} s in series`);

if (values.svg) await writeFile(values.svg, timeline.toSVG({ title: "sensenet's indexing trial" }));
if (values.trace) await writeFile(values.trace, timeline.toTrace());
