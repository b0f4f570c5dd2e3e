const suits = (engines, engine) => engines === undefined || engine === undefined || engines.includes(engine);
const listOf = (names) => [names ?? []].flat();

/** The dispatcher's rules on arrays, with no index. */
export class Model {
  entries = [];
  waiters = [];
  /** Who is served next in a fair order: one item for each lane, priority and owner with a task queued. */
  round = [];
  highest = undefined;
  clock = 0;

  constructor(order, maxSkips) {
    this.order = order;
    this.maxSkips = maxSkips;
  }

  use(number = (this.highest ?? -1) + 1) {
    this.highest = Math.max(this.highest ?? number, number);
    return number;
  }

  open() {
    return { number: this.use() };
  }

  reserve() {
    return { arrival: this.clock++, youngest: (this.highest ?? -1) + 1 };
  }

  /** Returns the waiter that got the task, if any did. `owner` is a number, a handle, or undefined. */
  push(task, owner, { lane, engines, locality, priority = 0 }, { arrival = this.clock++, youngest } = {}) {
    const number =
      owner === undefined && youngest !== undefined ? youngest : this.use(owner?.number ?? owner);
    const localities = listOf(locality);
    const waiting = this.waiters.filter((waiter) => waiter.lane === lane && suits(engines, waiter.engine));
    const waiter =
      waiting.find(({ prefer }) => listOf(prefer).some((name) => localities.includes(name))) ?? waiting[0];
    if (waiter !== undefined) {
      this.dismiss(waiter);
      return waiter;
    }
    const isOurs = (turn) => turn.lane === lane && turn.priority === priority && turn.owner === owner;
    if (!this.round.some(isOurs)) this.round.push({ lane, priority, owner: owner ?? {} });
    const turn = this.round.find(isOurs) ?? this.round.at(-1);
    this.entries.push({ task, owner, number, lane, engines, localities, priority, arrival, turn, skips: 0 });
    return undefined;
  }

  /** Sorting is stable, so tasks that share a reservation stay in the order of their pushes. */
  sorted(entries) {
    const rank = { "oldest-first": (e) => e.number, fair: (e) => this.round.indexOf(e.turn), fifo: () => 0 }[
      this.order
    ];
    return entries.toSorted((a, b) => b.priority - a.priority || rank(a) - rank(b) || a.arrival - b.arrival);
  }

  choose({ lane, engine, prefer, where = () => true }) {
    const suitable = this.sorted(
      this.entries.filter(
        (entry) => entry.lane === lane && suits(entry.engines, engine) && where(entry.task),
      ),
    );
    const [first] = suitable;
    const [local] = listOf(prefer).flatMap((name) =>
      suitable.filter(({ priority, localities }) => priority === first.priority && localities.includes(name)),
    );
    return { first, chosen: local !== undefined && first.skips < this.maxSkips ? local : first };
  }

  peek(query) {
    return this.choose(query).chosen?.task;
  }

  take(query) {
    const { first, chosen } = this.choose(query);
    if (first === undefined) return undefined;
    first.skips++;
    this.round = [...this.round.filter((turn) => turn !== chosen.turn), chosen.turn];
    return this.remove((entry) => entry === chosen)[0];
  }

  takeMany(limit, query) {
    const tasks = [];
    while (tasks.length < limit) {
      const task = this.take(query);
      if (task === undefined) break;
      tasks.push(task);
    }
    return tasks;
  }

  remove(match) {
    const removed = this.sorted(this.entries.filter(match));
    this.entries = this.entries.filter((entry) => !match(entry));
    const inUse = new Set(this.entries.map(({ turn }) => turn));
    this.round = this.round.filter((turn) => inUse.has(turn));
    return removed.sort((a, b) => b.lane.localeCompare(a.lane)).map(({ task }) => task);
  }

  close() {
    return ["io", "compute"].flatMap((lane) => this.takeMany(Infinity, { lane }));
  }

  dismiss(waiter) {
    this.waiters = this.waiters.filter((other) => other !== waiter);
  }
}
