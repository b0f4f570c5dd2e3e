import { ladder } from "@dispatchq/ladder";
import { linkedList } from "@dispatchq/linked-list";
import { orderedMap } from "@dispatchq/ordered-map";
import { twoLevel } from "@dispatchq/two-level";
import { sortedArray } from "../../../examples/src/own-backend/sorted-array.js";

/** The example's backend has only what the contract demands: no `rewrite`. */
export const backends = Object.entries({ ladder, linkedList, orderedMap, twoLevel, sortedArray });
