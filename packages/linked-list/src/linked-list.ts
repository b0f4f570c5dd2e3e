import {
  type Backend,
  checkComposition,
  checkTask,
  checkTicket,
  type Ticket,
  WalkingBackend,
} from "@dispatchq/core";
import { type Link, LinkTicket } from "./link.js";

/**
 * All tasks in one doubly linked list, sorted by composition and then by arrival.
 *
 * `push` and `removeComposition` cost O(distance from the nearer end): O(1) at either end, O(n) between them.
 * `peek`, `shift` and `remove` are O(1); `clear` is O(n).
 * Choose it when tasks arrive almost in order.
 */
export function linkedList<T>(): Backend<T> {
  return new LinkedList<T>();
}

class LinkedList<T> extends WalkingBackend<T, Link<T>> {
  protected pushes = 0;
  private count = 0;
  private head: Link<T> | undefined;
  private tail: Link<T> | undefined;

  get size(): number {
    return this.count;
  }

  push(composition: number, task: T): Ticket {
    checkComposition(composition);
    checkTask(task);
    const previous = this.lastUpTo(composition);
    const next = previous === undefined ? this.head : previous.next;
    const link: Link<T> = { composition, task, owner: this, previous, next };
    this.join(previous, link);
    this.join(link, next);
    this.count++;
    this.pushes++;
    return new LinkTicket(link);
  }

  peek(): T | undefined {
    return this.head?.task;
  }

  shift(): T | undefined {
    return this.head === undefined ? undefined : this.unlink(this.head);
  }

  remove(ticket: Ticket): boolean {
    checkTicket(ticket);
    const link = LinkTicket.linkIn<T>(this, ticket);
    if (link === undefined) return false;
    this.unlink(link);
    return true;
  }

  removeComposition(composition: number): T[] {
    checkComposition(composition);
    const tasks: T[] = [];
    let link = this.lastUpTo(composition);
    while (link?.composition === composition) {
      const { previous } = link;
      tasks.push(this.unlink(link));
      link = previous;
    }
    return tasks.reverse();
  }

  clear(): void {
    // Dropping the head would be O(1), but any kept ticket would then keep the whole chain alive.
    while (this.head !== undefined) this.unlink(this.head);
  }

  rewrite(replace: (task: T, composition: number) => T): void {
    for (let link = this.head; link !== undefined; link = link.next) {
      link.task = replace(link.task as T, link.composition);
    }
  }

  protected first(): Link<T> | undefined {
    return this.head;
  }

  protected after(link: Link<T>): Link<T> | undefined {
    return link.next;
  }

  protected taskAt(link: Link<T>): T {
    return link.task as T;
  }

  protected removeAll(links: Link<T>[]): void {
    for (const link of links) this.unlink(link);
  }

  /**
   * The last link whose composition is no younger than this one. Numbers may be spread in any way, so they
   * cannot tell which end is nearer: the search steps in from both.
   */
  private lastUpTo(composition: number): Link<T> | undefined {
    let back = this.tail;
    // Neither cursor can run off the list before the other has found the place.
    let front = this.head as Link<T>;
    while (back !== undefined && back.composition > composition) {
      if (front.composition > composition) return front.previous;
      front = front.next as Link<T>;
      back = back.previous;
    }
    return back;
  }

  /** Makes two links neighbours. `undefined` stands for the end of the list. */
  private join(previous: Link<T> | undefined, next: Link<T> | undefined): void {
    if (previous === undefined) this.head = next;
    else previous.next = next;
    if (next === undefined) this.tail = previous;
    else next.previous = previous;
  }

  private unlink(link: Link<T>): T {
    const task = link.task as T;
    this.join(link.previous, link.next);
    link.task = link.owner = link.previous = link.next = undefined;
    this.count--;
    return task;
  }
}
