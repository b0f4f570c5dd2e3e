import { checkOptions } from "@dispatchq/core";
import { clientOf } from "../database/client.js";
import type { Store } from "../database/store.js";
import { checkNotEmpty, encodeStrictly } from "../jobs/filter.js";
import { toJson } from "../jobs/json.js";
import { storedName } from "../jobs/names.js";
import type { ClientOption, JobFilter } from "../types.js";

export function sendEvent(
  store: Store,
  filter: JobFilter,
  event: string,
  payload: unknown,
  options: ClientOption,
): Promise<number> {
  checkNotEmpty(filter);
  checkOptions("options", options, ["client"]);
  const client = clientOf(options.client);
  const request = {
    ...encodeStrictly(filter),
    event: storedName("event", event),
    payload: toJson("payload", payload),
  };
  return client === undefined ? store.run("send_event", request) : store.runIn(client, "send_event", request);
}
