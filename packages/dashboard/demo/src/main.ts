import { interruption, serve } from "../../dist/command/serve.js";
import { startDemo } from "./demo.js";

console.error("Playing through an hour in the life of a small shop…");
const demo = await startDemo();
const served = await serve(demo.queue, { port: 0, access: "write" });
const interrupted = interruption();
console.log(served.url);
console.error("Open that URL, and cure what is stuck. Ctrl-C stops the demo, which leaves no files.");
await interrupted;
served.close();
await demo.stop();
