import { promisify } from "node:util";
import { gzip } from "node:zlib";
import type { Executor } from "dispatchq";
import type { Storage } from "./storage.js";

const compress = promisify(gzip);

/** Downloads a document, compresses it, and stores the result. It knows of no request. */
export async function archive(executor: Executor, storage: Storage): Promise<void> {
  const document = await storage.download();
  await storage.upload(await executor.run(() => compress(document), { lane: "compute" }));
}
