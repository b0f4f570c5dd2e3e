import { checkChoice } from "@dispatchq/core";

/**
 * Which task goes first within a priority: that of the oldest composition, that of the composition whose turn it is,
 * or the earliest, whatever its composition.
 */
export type Order = "oldest-first" | "fair" | "fifo";

const ORDERS: readonly Order[] = ["oldest-first", "fair", "fifo"];

export function checkOrder(value: unknown): asserts value is Order {
  checkChoice("order", value, ORDERS);
}
