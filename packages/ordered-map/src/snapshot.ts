import { advance, firstIn, type TreeNode } from "./cursor.js";

/** A queue as it was at one moment. It iterates in order, whatever happens to the queue meanwhile. */
export interface Snapshot<T> extends Iterable<T> {
  /** The number of tasks that were queued. */
  readonly size: number;
  /** The task that was first. O(log n). */
  peek(): T | undefined;
}

/** The tree's nodes never change, so its root is a complete copy. */
export function snapshotOf<T>(root: TreeNode<T> | null, size: number): Snapshot<T> {
  return Object.freeze({
    size,
    peek: (): T | undefined => firstIn(root)?.node.value,
    [Symbol.iterator]: (): Iterator<T> => tasksUnder(root),
  });
}

function* tasksUnder<T>(root: TreeNode<T> | null): Generator<T> {
  for (let cursor = firstIn(root); cursor !== undefined; cursor = advance(cursor)) yield cursor.node.value;
}
