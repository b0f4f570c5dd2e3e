// The operations that descend the tree. Nodes have no parent pointers, so a change returns the node's replacement.
import { type Bag, pour, withRoom } from "./bag.js";
import type { Block } from "./block.js";
import { open } from "./open.js";
import type { Node } from "./rung.js";
import { emptyBlock, recycle } from "./spares.js";

/**
 * The bag that a new task belongs in. Returns `undefined` if the tree must change first: there is no such bag, or a
 * rung on the way has spent its credit. It charges one to each rung that passes the task to a deeper one. O(depth).
 */
export function bagFor<T>(root: Node<T> | undefined, composition: number, stamp: number): Bag<T> | undefined {
  let node = root;
  while (node !== undefined && !node.isBlock()) {
    const child = node.child(node.indexOf(composition, stamp));
    if (child === undefined || child.isBlock()) return child;
    if (--node.credit < 0) return undefined;
    node = child;
  }
  return node;
}

/**
 * Adds a new task, and makes whatever changes that needs.
 *
 * Pushes that keep landing in one place would nest rungs ever deeper. But a rung is flattened once it has passed on
 * twice the tasks that it began with, so rungs that pushes made nest O(log n) deep, as in a scapegoat tree.
 */
export function withTask<T>(node: Node<T> | undefined, composition: number, stamp: number, task: T): Node<T> {
  if (node === undefined || node.isBlock()) {
    const bag = withRoom(node);
    bag.append(composition, stamp, task);
    return bag;
  }
  if (node.credit < 0) return withTask(flattened(node), composition, stamp, task);
  const index = node.indexOf(composition, stamp);
  node.set(index, withTask(node.child(index), composition, stamp, task));
  return node;
}

/** Drops the empty block that a key leads to. O(depth). */
export function withoutBlock<T>(node: Node<T>, composition: number, stamp: number): Node<T> | undefined {
  if (node.isBlock()) {
    recycle(node);
    return undefined;
  }
  const index = node.indexOf(composition, stamp);
  const child = withoutBlock(node.child(index) as Node<T>, composition, stamp);
  if (child === undefined) return node.without(index);
  node.set(index, child);
  return node;
}

/** Opens a node, unless it is a rung or a sorted block already. */
export function opened<T>(node: Node<T>, queueSize: number): Node<T> {
  return node.isBlock() ? open(node, queueSize) : node;
}

/**
 * The sorted block that holds the first task whose key is at least this one. The node must be open, and this opens
 * those below it on the way. It moves no task of a sorted block, so a walk keeps its place. O(depth), and the openings.
 */
export function blockFrom<T>(
  node: Node<T>,
  composition: number,
  stamp: number,
  queueSize: number,
): Block<T> | undefined {
  if (node.isBlock()) return node.reaches(composition, stamp) ? node : undefined;
  const start = composition === -Infinity ? 0 : node.indexOf(composition, stamp);
  for (let index = node.next(start); index < node.length; index = node.next(index + 1)) {
    const child = opened(node.child(index) as Node<T>, queueSize);
    node.set(index, child);
    const block = blockFrom(child, composition, stamp, queueSize);
    if (block !== undefined) return block;
  }
  return undefined;
}

/** All of a node's tasks, in one bag of full blocks. O(tasks). */
export function flattened<T>(node: Node<T>, into: Bag<T> = emptyBlock()): Bag<T> {
  if (node.isBlock()) return pour(node, into);
  for (let index = node.next(0); index < node.length; index = node.next(index + 1)) {
    into = flattened(node.child(index) as Node<T>, into);
  }
  return into;
}
