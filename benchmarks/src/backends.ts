import type { BackendFactory } from "@dispatchq/core";
import { ladder } from "@dispatchq/ladder";
import { linkedList } from "@dispatchq/linked-list";
import { orderedMap } from "@dispatchq/ordered-map";
import { twoLevel } from "@dispatchq/two-level";

/** The backends that ship, by their exported names. */
export const builtInBackends: Record<string, BackendFactory> = { twoLevel, ladder, orderedMap, linkedList };
