import { checkComposition, checkTask, checkTicket, WalkingBackend } from "@dispatchq/core";

/** A correct backend with many seams, for the tests to break one at a time. */
export class ArrayBackend extends WalkingBackend<unknown, number> {
  pushes = 0;
  entries = [];

  get size() {
    return this.entries.length;
  }

  push(composition, task) {
    checkComposition(composition);
    checkTask(task);
    const entry = { composition, task, ticket: this.issue() };
    const index = this.entries.findLastIndex((other) => !this.precedes(entry, other));
    this.entries.splice(index + 1, 0, entry);
    this.pushes++;
    return entry.ticket;
  }

  peek() {
    return this.entries[0]?.task;
  }

  shift() {
    return this.entries.shift()?.task;
  }

  remove(ticket) {
    checkTicket(ticket);
    const index = this.entries.findIndex((entry) => this.honours(entry, ticket));
    if (index >= 0) this.entries.splice(index, 1);
    return index >= 0;
  }

  removeComposition(composition) {
    checkComposition(composition);
    const leaving = this.entries.filter((entry) => entry.composition === composition);
    this.entries = this.entries.filter((entry) => entry.composition !== composition);
    return leaving.map((entry) => entry.task);
  }

  clear() {
    this.entries = [];
  }

  issue() {
    return {};
  }

  honours(entry, ticket) {
    return entry.ticket === ticket;
  }

  precedes(entry, other) {
    return entry.composition < other.composition;
  }

  first() {
    return this.size > 0 ? 0 : undefined;
  }

  after(index) {
    return index + 1 < this.size ? index + 1 : undefined;
  }

  taskAt(index) {
    return this.entries[index].task;
  }

  removeAll(indexes) {
    const leaving = new Set(indexes);
    this.entries = this.entries.filter((_, index) => !leaving.has(index));
  }
}
