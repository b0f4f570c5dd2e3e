import { holdsOf } from "@dispatchq/ordering";

/** The model's clock ticks in hours, so the real time that a history takes does not count. */
export const HOUR = 3_600_000;

export const usesOf = ({ uses = {} }) =>
  Object.entries(uses).map(([limit, { key = "", amount = 1 }]) => ({
    limit,
    gate: `${limit} ${key}`,
    amount,
  }));

export const sharesGate = (one, other) =>
  usesOf(one).some(({ gate }) => usesOf(other).some((use) => use.gate === gate));

export const outranks = (one, other) =>
  (other.priority - one.priority || one.composition - other.composition || one.id - other.id) < 0;

const conflict = (one, other) =>
  one.holds.some((mine) =>
    other.holds.some(({ name, exclusive }) => name === mine.name && (exclusive || mine.exclusive)),
  );

/**
 * What the guides promise, with no thought for speed: which jobs may start.
 *
 * A job is `waiting`, `running`, `failed` or `gone`. It is in line for its keys while it has a `turn`.
 */
export class Model {
  now = 0;
  jobs = new Map();
  limits = {};
  /** By gate. */
  keyLimits = {};
  paused = new Set();
  closedUntil = {};
  /** For the rates. */
  starts = [];
  /** The jobs that have just failed, and are owed an `onFailure` job. */
  owed = [];
  /** Counts the statements that give jobs a time. */
  statements = 0;
  #turns = 0;

  all(state) {
    return [...this.jobs.values()].filter((job) => job.state === state);
  }

  add(id, options) {
    if (this.jobs.has(id)) return options.coalesce && this.#coalesce(this.jobs.get(id), options);
    const { key, coalesce, path, delay = 0, after = [], priority = 0 } = options;
    const holds = holdsOf(coalesce ?? key, path);
    const job = { ...options, id, priority, holds, after, dueAt: this.now + delay / HOUR, state: "waiting" };
    this.jobs.set(id, job);
    if (after.some((needed) => this.jobs.get(needed).discarded)) this.discard(job);
    else if (this.#hasAllItNeeds(job)) this.#join(Object.assign(job, { freedAt: this.now }));
  }

  update(job, { priority, delay }) {
    const isDelayed = job.state === "waiting" && job.dueAt > this.now && job.wait?.kind !== "event";
    if (job.state === "running") return false;
    if (priority !== undefined) Object.assign(job, { priority, turns: {}, overtaken: 0 });
    if (delay !== undefined && isDelayed) this.#move(job, delay);
    return priority !== undefined || isDelayed;
  }

  /** Why a job may not start, leaving aside its limits and its worker. */
  obstacle(job, batch = []) {
    if (job.state !== "waiting") return job.state;
    if (job.dueAt > this.now) return job.wait?.kind ?? "time";
    if (!this.#hasAllItNeeds(job)) return "job";
    for (const other of this.jobs.values()) {
      if (other === job || other.turn === undefined || batch.includes(other) || !conflict(job, other))
        continue;
      if (other.state === "running" || this.#goesFirst(other, job)) return "key";
    }
    if (this.paused.has(job.name)) return "pause";
  }

  hasRoom(job) {
    return usesOf(job).every(({ limit, gate, amount }) => {
      const { concurrency = Infinity, rate } = { ...this.limits[limit], ...this.keyLimits[gate] };
      const total = (jobs) =>
        jobs.flatMap(usesOf).reduce((sum, use) => sum + (use.gate === gate ? use.amount : 0), 0);
      const fits = (used, most) => used === 0 || used + amount <= most;
      const recent = this.starts.filter(({ at }) => rate && at > this.now - rate.interval / HOUR);
      return (
        !(this.closedUntil[gate] > this.now) &&
        fits(total(this.all("running")), concurrency) &&
        (job.isResuming || fits(total(recent), rate?.limit))
      );
    });
  }

  mayStart(job, batch = []) {
    return this.obstacle(job, batch) === undefined && this.hasRoom(job);
  }

  start(job) {
    job.state = "running";
    job.hasRun = true;
    job.waitTimeout = undefined;
    if (!job.isResuming) this.starts.push({ at: this.now, uses: job.uses });
  }

  /** `outcome` is as a worker reports it. A lease that expires counts as "returned". */
  end(job, { kind, delay, wait }) {
    if (kind === "failed") job.isResuming = false;
    if (job.discarded || kind === "succeeded") {
      Object.assign(job, { state: "gone", turn: undefined, succeeded: !job.discarded });
    } else if (kind === "failed" && delay === undefined) {
      Object.assign(job, {
        state: "failed",
        turn: job.holdOnFailure ? job.turn : undefined,
        waitTimeout: undefined,
      });
      if (job.onFailure) this.owed.push(job);
    } else if (kind === "suspended") {
      Object.assign(job, { state: "waiting", isResuming: true, wait, dueAt: this.now + wait.ms / HOUR });
      if (wait.kind === "event" && job.events > 0) this.send(job, -1);
    } else {
      Object.assign(job, { state: "waiting", wait: undefined, dueAt: this.now + (delay ?? 0) / HOUR });
    }
  }

  /** An event ends a wait for one, or else is kept for the next. */
  send(job, kept = 0) {
    const isAwaited = job.state === "waiting" && job.wait?.kind === "event" && job.dueAt > this.now;
    job.events = (job.events ?? 0) + kept + (isAwaited ? 0 : 1);
    if (isAwaited) job.dueAt = this.now;
  }

  /** The database does this in the exchange that records a success, after all of its outcomes. */
  freeDependants() {
    for (const job of this.all("waiting").filter((job) => this.#hasAllItNeeds(job))) {
      job.freedAt ??= this.now;
      if (job.turn === undefined && job.dueAt <= this.now) this.#join(job);
    }
  }

  /** The database does this in every exchange, before it claims. */
  timeOut() {
    for (const job of this.all("waiting")) {
      const deadline = Math.max(job.dueAt, job.freedAt) + job.waitTimeout / HOUR;
      if (deadline <= this.now) this.end(job, { kind: "failed" });
    }
  }

  retry(job) {
    job.state = "waiting";
    if (job.turn === undefined) this.#join(Object.assign(job, { hasRun: false }));
  }

  discard(job) {
    if (job.state === "gone" || job.discarded) return;
    job.discarded = true;
    if (job.state !== "running") Object.assign(job, { state: "gone", turn: undefined });
    for (const other of this.jobs.values()) if (other.after.includes(job.id)) this.discard(other);
  }

  #coalesce(job, { delay, reschedule, uses, ...options }) {
    Object.assign(job, options, Object.keys(uses).length > 0 && { uses }, { turns: {}, overtaken: 0 });
    if (reschedule) this.#move(job, delay);
  }

  #move(job, delay) {
    job.dueAt = this.now + delay / HOUR;
    if (job.turn !== undefined && !job.hasRun) this.#join(job);
  }

  #hasAllItNeeds({ after }) {
    return after.every((id) => this.jobs.get(id).succeeded);
  }

  /** A delayed job stands behind all that are added before it is due, and ahead of the rest. */
  #join(job) {
    job.turn =
      job.dueAt > this.now ? [job.dueAt, -1 / (this.statements * 1e6 + job.id)] : [this.now, ++this.#turns];
  }

  #goesFirst(one, other) {
    return (
      (Number(other.hasRun ?? 0) - Number(one.hasRun ?? 0) ||
        one.turn[0] - other.turn[0] ||
        one.turn[1] - other.turn[1]) < 0
    );
  }
}
