import { ladder } from "@dispatchq/ladder";
import { linkedList } from "@dispatchq/linked-list";
import { orderedMap } from "@dispatchq/ordered-map";
import { twoLevel } from "@dispatchq/two-level";

export const backends = Object.entries({ ladder, linkedList, orderedMap, twoLevel });
