import type { Executor } from "dispatchq";

/** A client whose connections are the executor's `io` slots. It knows of no request. */
export class Storage {
  private readonly executor: Executor;
  private readonly url: string;

  constructor(executor: Executor, url: string) {
    this.executor = executor;
    this.url = url;
  }

  download(): Promise<ArrayBuffer> {
    return this.transfer({});
  }

  async upload(bytes: Uint8Array): Promise<void> {
    await this.transfer({ method: "PUT", body: new Uint8Array(bytes) });
  }

  private transfer(init: RequestInit): Promise<ArrayBuffer> {
    return this.executor.run(async ({ signal }) => {
      const response = await fetch(this.url, { ...init, signal });
      if (!response.ok) throw new Error(`the storage answered ${response.status}`);
      return response.arrayBuffer();
    });
  }
}
