import {
  type Backend,
  checkComposition,
  checkTask,
  checkTicket,
  type Ticket,
  WalkingBackend,
} from "@dispatchq/core";
import createTree from "functional-red-black-tree";
import { advance, type Cursor, firstIn, type TreeNode } from "./cursor.js";
import { compareKeys, type Key, KeyTicket } from "./key.js";
import { type Snapshot, snapshotOf } from "./snapshot.js";

/** A backend that can also be read as it was at an earlier moment. */
export interface OrderedMap<T> extends Backend<T> {
  /** A read-only view of the queue as it is now. O(1). It keeps its tasks alive for as long as it is kept. */
  snapshot(): Snapshot<T>;
}

/**
 * All tasks in one persistent red-black tree, keyed by composition and then by arrival.
 *
 * `push`, `peek`, `shift` and `remove` are O(log n), and `removeComposition` is O(log n) a task.
 * `clear` and `snapshot` are O(1).
 * Choose it when you need to read the queue while it goes on changing.
 */
export function orderedMap<T>(): OrderedMap<T> {
  return new TreeQueue<T>();
}

class TreeQueue<T> extends WalkingBackend<T, Cursor<T>> implements OrderedMap<T> {
  protected pushes = 0;
  private tree = createTree<Key, T>(compareKeys);

  get size(): number {
    return this.tree.length;
  }

  push(composition: number, task: T): Ticket {
    checkComposition(composition);
    checkTask(task);
    const key: Key = { composition, sequence: this.pushes++ };
    this.tree = this.tree.insert(key, task);
    return new KeyTicket(key);
  }

  peek(): T | undefined {
    return this.first()?.node.value;
  }

  shift(): T | undefined {
    const first = this.tree.begin;
    this.tree = first.remove();
    return first.value;
  }

  remove(ticket: Ticket): boolean {
    checkTicket(ticket);
    const key = KeyTicket.keyOf(ticket);
    if (key === undefined) return false;
    const found = this.tree.find(key);
    // Another queue may have issued an equal key, but never the same object.
    if (found.key !== key) return false;
    this.tree = found.remove();
    return true;
  }

  removeComposition(composition: number): T[] {
    checkComposition(composition);
    const start: Key = { composition, sequence: 0 };
    const tasks: T[] = [];
    // An iterator belongs to the tree that made it, so each removal needs a new search.
    for (let at = this.tree.ge(start); at.key?.composition === composition; at = this.tree.ge(start)) {
      tasks.push(at.value as T);
      this.tree = at.remove();
    }
    return tasks;
  }

  clear(): void {
    this.tree = createTree(compareKeys);
  }

  snapshot(): Snapshot<T> {
    return snapshotOf(this.root(), this.size);
  }

  protected first(): Cursor<T> | undefined {
    return firstIn(this.root());
  }

  protected after(cursor: Cursor<T>): Cursor<T> | undefined {
    return advance(cursor);
  }

  protected taskAt(cursor: Cursor<T>): T {
    return cursor.node.value;
  }

  protected removeAll(cursors: Cursor<T>[]): void {
    for (const { node } of cursors) this.tree = this.tree.remove(node.key);
  }

  private root(): TreeNode<T> | null {
    return this.tree.root as unknown as TreeNode<T> | null;
  }
}
