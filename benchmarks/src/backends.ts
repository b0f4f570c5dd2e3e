import type { BackendFactory } from "@dispatchq/core";
import * as list from "@dispatchq/linked-list";
import * as map from "@dispatchq/ordered-map";
import * as two from "@dispatchq/two-level";

/** The backends that ship, by their exported names. */
export const builtInBackends = { ...two, ...map, ...list } as Record<string, BackendFactory>;
