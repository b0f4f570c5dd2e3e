// Compiled by ../types.test.ts, and never run.
import * as v from "valibot";
import { z } from "zod";
import { PostgresQueue } from "../../dist/index.js";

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

// So do a step's result and an event.
queue.work({
  async tidy(_, job) {
    (await job.step("now", async () => ({ at: new Date() }))).at satisfies string;
    // @ts-expect-error: it is no longer a date.
    (await job.step("then", () => new Date())).getTime();
    (await job.transaction("count", (client) => client.query("select"))).rows satisfies unknown[];
    (await job.call("mail", letter, { step: "mail" })).receivedAt satisfies string;
    (await job.waitFor<{ by: string; at: Date }>("approval")).at satisfies string;
    // @ts-expect-error: the event has the type that it was given.
    (await job.waitFor<number>("count")) satisfies string;
    const untyped: { by: string } = await job.waitFor("approval", { step: "again", timeout: 1 });
    // @ts-expect-error: a sleep needs its name.
    await job.sleep(untyped.by.length);
  },
});
await queue.send({ name: "mail", unique: 1 }, "approval", { by: "x" });
// @ts-expect-error: there is no such job.
await queue.send({ name: "mial" }, "approval");

// Validators give the types: a job is added with their input, and handled with their output.
const checked = await PostgresQueue.open({
  memory: true,
  schemas: {
    mail: z.object({ to: z.email(), tries: z.number().default(1) }),
    count: v.pipe(v.string(), v.transform(Number)),
  },
});
await checked.add("mail", { to: "a@example.com" });
await checked.add("count", "3");
// @ts-expect-error: that is the output.
await checked.add("count", 3);
// @ts-expect-error: there is no such job.
await checked.add("mial", {});
// @ts-expect-error: an update's payload is checked too.
await checked.update({ name: "mail" }, { payload: { to: 1 } });
checked.work({ mail: ({ tries }) => tries satisfies number, count: (n) => n satisfies number });
// @ts-expect-error: a validator for a job that the types do not have.
await PostgresQueue.open<Jobs>({ memory: true, schemas: { mial: z.string() } });
