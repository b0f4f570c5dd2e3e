import assert = require("node:assert/strict");
import dispatchq = require("dispatchq");

async function main(): Promise<void> {
  const executor = new dispatchq.Executor({ backend: dispatchq.orderedMap });
  // @ts-expect-error: the types have arrived, if a wrong one is refused.
  const answer: string = await executor.run(() => 42);
  assert.equal(answer, 42);
  assert.equal((await import("dispatchq")).Executor, dispatchq.Executor);
  console.log("ok");
}

main();
