import { DispatchError, type Executor } from "dispatchq";
import { archive } from "./archive.js";
import { type Listening, listen } from "./listen.js";
import { Storage } from "./storage.js";

/** The only module that knows of requests. Every `executor.run` below its `compose` joins that request. */
export function startService(executor: Executor, storageUrl: string): Promise<Listening> {
  const storage = new Storage(executor, storageUrl);
  return listen(async (_, response) => {
    try {
      await executor.compose(() => archive(executor, storage));
      response.writeHead(204).end();
    } catch (error) {
      const wasShed = error instanceof DispatchError && error.code === "ERR_SHED";
      response.writeHead(wasShed ? 503 : 500).end(String(error));
    }
  });
}
