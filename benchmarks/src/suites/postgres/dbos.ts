import assert from "node:assert/strict";
import type { Subject } from "../../harness/index.js";
import { countRows, scratch } from "./scratch.js";
import { calling, threeSteps } from "./three-steps.js";

/** Callers run their workflows directly, which spares DBOS the claims and the polling of its queues. */
export function dbos(url: string, systemDatabasePoolSize?: number): Subject {
  return async (size) => {
    const { DBOS } = await import("@dbos-inc/dbos-sdk");
    const place = await scratch(url);
    let started = 0;
    const workflow = DBOS.registerWorkflow(
      (n: number) => {
        started++;
        return threeSteps(n, (name, body) => DBOS.runStep(body, { name }));
      },
      { name: "threeSteps" },
    );
    DBOS.setConfig({
      name: "benchmark",
      systemDatabaseUrl: url,
      systemDatabaseSchemaName: place.schema,
      systemDatabasePoolSize,
      logLevel: "error",
    });
    await DBOS.launch();
    const { run, check } = calling(size, workflow);
    return {
      run,
      async check(results: number[]) {
        check(results);
        assert.equal(await countRows(place, "workflow_status", "status = 'SUCCESS'"), started);
        assert.equal(await countRows(place, "operation_outputs"), 3 * started);
      },
      close: () => DBOS.shutdown().then(place.close),
    };
  };
}
