import type { Key } from "./key.js";

/** A node of the tree. The library's own types give its children the wrong type, and miss that they can be null. */
export interface TreeNode<T> {
  readonly key: Key;
  readonly value: T;
  readonly left: TreeNode<T> | null;
  readonly right: TreeNode<T> | null;
}

/**
 * A place in an in-order walk. Unlike the library's iterator it never changes, so a walk can keep
 * the places that it has passed without copying a path for each.
 */
export interface Cursor<T> {
  readonly node: TreeNode<T>;
  /** The nearest ancestor that is still to be visited. */
  readonly above: Cursor<T> | undefined;
}

/** The first place in a subtree, or `above` if the subtree is empty. O(log n). */
export function firstIn<T>(subtree: TreeNode<T> | null, above?: Cursor<T>): Cursor<T> | undefined {
  let cursor = above;
  for (let node = subtree; node !== null; node = node.left) cursor = { node, above: cursor };
  return cursor;
}

/** The next place. O(1), amortised over a walk. */
export function advance<T>(cursor: Cursor<T>): Cursor<T> | undefined {
  return firstIn(cursor.node.right, cursor.above);
}
