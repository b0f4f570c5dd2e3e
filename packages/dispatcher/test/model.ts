const suits = (engines, engine) => engines === undefined || engine === undefined || engines.includes(engine);

/** The dispatcher's rules on two arrays, with no index. */
export class Model {
  entries = [];
  waiters = [];
  highest = undefined;

  constructor(maxSkips) {
    this.maxSkips = maxSkips;
  }

  use(number = (this.highest ?? -1) + 1) {
    this.highest = Math.max(this.highest ?? number, number);
    return number;
  }

  open() {
    return { number: this.use() };
  }

  /** Returns the waiter that got the task, if any did. `owner` is a number, a handle, or undefined. */
  push(task, owner, { lane, engines, locality }) {
    const number = this.use(owner?.number ?? owner);
    const waiting = this.waiters.filter((waiter) => waiter.lane === lane && suits(engines, waiter.engine));
    const waiter = waiting.find(({ prefer }) => prefer !== undefined && prefer === locality) ?? waiting[0];
    if (waiter !== undefined) this.dismiss(waiter);
    else this.entries.push({ task, owner, number, lane, engines, locality, skips: 0 });
    this.entries.sort((a, b) => a.number - b.number);
    return waiter;
  }

  take({ lane, engine, prefer, where = () => true }) {
    const suitable = this.entries.filter(
      (entry) => entry.lane === lane && suits(entry.engines, engine) && where(entry.task),
    );
    const [first] = suitable;
    if (first === undefined) return undefined;
    const local = suitable.find(({ locality }) => prefer !== undefined && prefer === locality);
    const skip = local !== undefined && local !== first && first.skips < this.maxSkips;
    if (skip) first.skips++;
    return this.remove((entry) => entry === (skip ? local : first))[0];
  }

  takeMany(limit, query) {
    const takes = Array.from({ length: Math.min(limit, this.entries.length) }, () => this.take(query));
    return takes.filter((task) => task !== undefined);
  }

  remove(match) {
    const removed = this.entries.filter(match);
    this.entries = this.entries.filter((entry) => !match(entry));
    return removed.sort((a, b) => b.lane.localeCompare(a.lane)).map(({ task }) => task);
  }

  dismiss(waiter) {
    this.waiters = this.waiters.filter((other) => other !== waiter);
  }
}
