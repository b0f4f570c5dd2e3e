// Compiled by ../types.test.ts, and never run.
import type { PostgresQueue } from "../../dist/index.js";

interface Jobs {
  mail(letter: { to: string; sentAt: Date }): { receivedAt: Date };
  tidy(): void;
}
declare const queue: PostgresQueue<Jobs>;
const letter = { to: "x", sentAt: new Date() };

await queue.add("mail", letter);
await queue.add("tidy");
// @ts-expect-error: the payload is required.
await queue.add("mail");
// @ts-expect-error: in a call too.
await queue.call("mail");
// @ts-expect-error: and in a list.
await queue.addMany([{ name: "mail" }]);
// @ts-expect-error: there is no such job.
await queue.add("mial", letter);

// A date travels as JSON, both ways.
(await queue.call("mail", letter)).receivedAt satisfies string;
queue.work({ mail: ({ sentAt }) => ({ receivedAt: new Date(sentAt satisfies string) }) });
