// Loaded before each snippet, to tell the test what each `console.log` with a `// =>` comment printed.
import { appendFileSync } from "node:fs";
import { format } from "node:util";

globalThis.checkedLog = (index, ...values) => {
  appendFileSync(process.env.SNIPPET_LOG, `${JSON.stringify([index, format(...values)])}\n`);
};
