import { promisify } from "node:util";
import { gzip } from "node:zlib";
import { DispatchError, type Executor } from "dispatchq";
import { type Listening, listen } from "./listen.js";

const compress = promisify(gzip);

/** For each request it downloads a document, compresses it, and stores the result. */
export function startService(executor: Executor, storageUrl: string): Promise<Listening> {
  async function transfer(init: RequestInit): Promise<ArrayBuffer> {
    const response = await fetch(storageUrl, init);
    if (!response.ok) throw new Error(`the storage answered ${response.status}`);
    return response.arrayBuffer();
  }

  return listen(async (_, response) => {
    try {
      await executor.compose(async (request) => {
        const document = await request.run(({ signal }) => transfer({ signal }));
        const body = await request.run(() => compress(document), { lane: "compute" });
        await request.run(({ signal }) => transfer({ method: "PUT", body: new Uint8Array(body), signal }));
      });
      response.writeHead(204).end();
    } catch (error) {
      const wasShed = error instanceof DispatchError && error.code === "ERR_SHED";
      response.writeHead(wasShed ? 503 : 500).end(String(error));
    }
  });
}
