import { expect } from "vitest";
import { keepKeyOrder } from "../../src/worker/batches.js";
import { RETURNED } from "../../src/worker/lease.js";
import { range } from "../suite/harness.js";
import { BROKEN_INVARIANTS } from "../suite/invariants.js";
import { HOUR, Model, outranks, sharesGate } from "./model.js";
import { SteppedWorker } from "./worker.js";

const NAMES = ["a", "b", "c"];
/** How often later jobs may take a job's room while its worker is asking, and a composition have turns while another waits. */
const MOST_OVERTAKES = 30;
const MOST_TURNS = 2;

/** Plays one seeded history of every feature on three workers, and checks each step against the model. */
export class History {
  model = new Model();
  /** What happened, for the message of a failure. */
  log = [];

  constructor({ queue, sql }, seed, { checksTables = true } = {}) {
    Object.assign(this, { queue, sql, seed: seed * 7919 + 1, checksTables });
    const one = () => {};
    const worker = (id, handlers, options) => new SteppedWorker(queue.store, id, handlers, options);
    this.workers = [
      worker("oldest", { a: one, b: one }, { concurrency: 1 + this.below(5), engine: "gpu" }),
      worker("fair", { b: one, c: one }, { concurrency: 1 + this.below(4), order: "fair" }),
      worker(
        "batches",
        { a: one, c: { batch: 3, handle: one } },
        { concurrency: 2, prefer: "here", maxSkips: 2, engine: "gpu" },
      ),
    ];
    // Each history leans on some features and leaves others out, so that lines grow long.
    this.leaning = range(11).map(() => this.pick([0, 0.15, 0.6]));
  }

  below(bound) {
    this.seed = (this.seed * 48271) % 2147483647;
    return this.seed % bound;
  }

  pick(choices) {
    return choices[this.below(choices.length)];
  }

  async play(steps) {
    try {
      this.firstId = await this.queue.newComposition();
      await this.setLimit("tenant", { concurrency: 2 });
      for (const key of range(3)) await this.setKeyLimit(key, null);
      await this.setLimit("memory", { concurrency: 4 });
      await this.setLimit("quota", { rate: { limit: 6, interval: 1.5 * HOUR } });
      for (const _ of range(steps)) await this.step();
      await this.drain();
    } catch (error) {
      error.message += `\n${this.log.slice(-Number(process.env.LOG ?? 25)).join("\n")}`;
      throw error;
    }
  }

  async step() {
    const { model, queue } = this;
    const some = (state) => (model.all(state).length > 0 ? this.pick(model.all(state)) : undefined);
    const [name, tenant, doomed, failed, changes] = [
      this.pick(NAMES),
      `${this.below(3)}`,
      some(this.pick(["waiting", "running", "failed"])),
      some("failed"),
      this.pick([
        { priority: this.below(3) },
        { delay: 0 },
        { delay: 1.5 * HOUR },
        { priority: -1, delay: 0.5 * HOUR },
      ]),
    ];
    const [label, act] = this.pick([
      ...Array(6).fill(["add", () => this.add()]),
      ...Array(12).fill([
        "work",
        () =>
          this.work(this.pick(this.workers), { claims: this.below(8) > 0, ahead: this.pick([0, 0, 0, 3]) }),
      ]),
      ...Array(3).fill(["settle", () => this.settle()]),
      ...Array(2).fill(["an hour passes", () => this.advance()]),
      [`pause ${name}`, () => model.paused.add(name) && queue.pause(name)],
      ...Array(2).fill([`resume ${name}`, () => model.paused.delete(name) && queue.resume(name)]),
      [
        `cancel ${doomed?.id}`,
        () => doomed && queue.cancel({ id: doomed.id }).then(() => model.discard(doomed)),
      ],
      [`cancel ${doomed?.id} in a transaction`, () => doomed && this.cancelInTransaction(doomed)],
      ...Array(2).fill([
        `update ${doomed?.id} ${JSON.stringify(changes)}`,
        () => doomed && this.update(doomed, changes),
      ]),
      ...Array(2).fill([`send to ${doomed?.id}`, () => doomed && this.send(doomed)]),
      [`retry ${failed?.id}`, () => failed && this.retry(failed)],
      [
        "set a limit",
        () => this.setLimit(this.pick(["tenant", "memory"]), { concurrency: 3 + this.below(3) }),
      ],
      [
        `set tenant ${tenant}'s own limit`,
        () => this.setKeyLimit(tenant, this.pick([null, { concurrency: 1 }, { concurrency: 4 }])),
      ],
      [
        `end the back-off of ${tenant}`,
        () => delete model.closedUntil[`tenant ${tenant}`] && queue.backOff("tenant", tenant, null),
      ],
      [`back off ${tenant}`, () => this.backOff(tenant)],
      ["a worker dies", () => this.kill(this.pick(this.workers))],
    ]);
    this.log.push(label);
    await act();
  }

  newJob() {
    const { model } = this;
    const [keyed, pathed, tenanted, sized, rated, delayed, dependent, urgent, once, hurried, undone] =
      this.leaning.map((share) => this.below(100) < 100 * share);
    const recent = [...model.jobs.keys()].slice(-8);
    const job = {
      name: this.pick(NAMES),
      composition: this.below(6),
      holdOnFailure: this.below(4) === 0,
      uses: {},
    };
    if (once)
      Object.assign(
        job,
        this.pick([{ coalesce: `page ${this.below(2)}` }, { unique: `${this.firstId} ${this.below(20)}` }]),
      );
    if (keyed && !job.coalesce)
      job.key = this.pick([this.below(4), this.below(4), [this.below(4), this.below(4)]]);
    if (pathed && !job.coalesce)
      job.path = range(this.below(3))
        .map(() => this.pick(["/x", "/y"]))
        .join("");
    if (tenanted) job.uses.tenant = { key: `${this.below(3)}` };
    if (sized) job.uses.memory = { amount: this.pick([0.5, 1, 1, 3]) };
    if (rated) job.uses.quota = { amount: this.pick([1, 1, 4]) };
    if (urgent) job.priority = this.pick([-1, 1, 1.5]);
    if (this.below(4) === 0) job.locality = "here";
    if (this.below(8) === 0 && job.name === "a") job.engines = ["gpu"];
    // Jobs that stop waiting for others together join their keys in no stated order, so these have none.
    if (dependent && recent.length > 0 && !job.coalesce)
      Object.assign(job, { after: [this.pick(recent), this.pick(recent)], key: undefined, path: undefined });
    if (delayed) job.delay = (0.5 + this.below(2)) * HOUR;
    if (delayed && job.coalesce) job.reschedule = this.below(3) > 0;
    if (hurried) job.waitTimeout = (0.75 + this.below(2)) * HOUR;
    if (undone) Object.assign(job, { onFailure: this.pick(NAMES), keep: 1000 * HOUR });
    return job;
  }

  async add() {
    const jobs = range(1 + this.below(6)).map(() => this.newJob());
    const ids = await this.queue.addMany(jobs);
    this.model.statements++;
    for (const [index, id] of ids.entries()) {
      this.log.push(`  ${id} ${JSON.stringify(jobs[index])}`);
      this.model.add(id, jobs[index]);
    }
    // As a worker would soon after: what comes after a discarded job goes too.
    while (await this.queue.store.run("settle"));
  }

  async setLimit(name, limit) {
    this.model.limits[name] = limit;
    await this.queue.setLimit(name, limit);
  }

  async setKeyLimit(key, limit) {
    this.model.keyLimits[`tenant ${key}`] = limit;
    await this.queue.setLimit("tenant", limit, { key });
  }

  /** The next exchange or read applies it. */
  async cancelInTransaction(job) {
    const { queue, model } = this;
    await queue.transaction((client) => queue.cancel({ id: job.id }, { client }));
    // A success that is recorded first would stand.
    if (job.state === "running") await queue.get(job.id);
    model.discard(job);
  }

  async update(job, changes) {
    // A job whose time has come counts as delayed until a worker has seen to it.
    await this.work(this.workers[0], { ends: () => false, claims: false });
    const count = await this.queue.update({ id: job.id }, changes);
    this.model.statements++;
    expect(count).toBe(Number(this.model.update(job, changes)));
  }

  async send(job) {
    expect(await this.queue.send({ id: job.id }, "go")).toBe(job.discarded ? 0 : 1);
    this.model.send(job);
    await this.work(this.workers[0], { ends: () => false, claims: false });
  }

  /** Each failure that is owed an `onFailure` job has got exactly one. */
  async findSequels() {
    const { model } = this;
    const owed = model.owed.splice(0).sort((one, other) => one.id - other.id);
    if (owed.length === 0) return;
    const found = await this.sql(
      `select id::float8, name, composition::float8, priority, (payload ->> 'id')::float8 as failed from §.jobs
      where id > $1 order by failed`,
      [Math.max(...model.jobs.keys())],
    );
    expect(found).toMatchObject(
      owed.map(({ id, onFailure, composition, priority }) => ({
        failed: id,
        name: onFailure,
        composition,
        priority,
      })),
    );
    for (const [index, { id, ...job }] of found.entries())
      model.add(id, { ...job, uses: {}, keep: owed[index].keep });
  }

  async backOff(tenant) {
    this.model.closedUntil[`tenant ${tenant}`] = this.model.now + 0.5;
    await this.queue.backOff("tenant", tenant, 0.5 * HOUR);
  }

  async retry(job) {
    expect(await this.queue.retry(job.id, { force: true })).toBe(true);
    this.model.retry(job);
  }

  async advance() {
    // A worker would have applied every change within the hour.
    await this.queue.get(1);
    this.model.now++;
    await this.queue.store.run("advance", { ms: HOUR });
  }

  async kill(worker) {
    await this.sql("update §.leases set due_at = now() where worker = $1", [worker.id]);
    for (const { row } of worker.runs.splice(0).flat()) this.model.end(this.model.jobs.get(row.id), RETURNED);
    await this.work(worker, { ends: () => false, claims: false });
  }

  /** Some of a worker's runs end, and it claims. Returns whether anything came of that. */
  async work(worker, { ends = () => this.below(3) > 0, fails = true, ...demand }) {
    const { model } = this;
    const ending = worker.runs.filter(ends);
    worker.runs = worker.runs.filter((run) => !ending.includes(run));
    for (const run of ending) {
      for (const lease of run)
        lease.outcome = fails ? this.outcome(worker.takesBatches(lease.row)) : { kind: "succeeded" };
      keepKeyOrder(run);
      for (const { row, outcome } of run) model.end(model.jobs.get(row.id), outcome);
    }
    model.timeOut();
    model.freeDependants();

    const { leases, runs, wanted, receipt, goesOn } = await worker.exchange(ending.flat(), demand);
    const ended = ending.flat().map(({ row, outcome }) => `${row.id} ${outcome.kind}`);
    this.log.push(
      `  ${worker.id} ends [${ended}], wants ${wanted}, gets [${leases.map(({ row }) => row.id)}]`,
    );
    await this.findSequels();
    expect(receipt.refused ?? []).toEqual([]);
    expect(runs.length).toBeLessThanOrEqual(wanted);
    const claimed = leases.map(({ row }) => model.jobs.get(row.id));
    for (const [index, lease] of leases.entries()) {
      const job = claimed[index];
      const chain = claimed.filter(
        (_, at) => at < index && lease.leader !== undefined && leases[at].leader === lease.leader,
      );
      expect([job.id, worker.suits(job), model.obstacle(job, chain), model.hasRoom(job)]).toEqual([
        job.id,
        true,
        undefined,
        true,
      ]);
      this.checkOrder(worker, job, claimed);
      model.start(job);
    }
    return leases.length > 0 || goesOn;
  }

  outcome(isInBatch) {
    const failure = { kind: "failed", error: '{"message": "no"}' };
    const waits = [
      { kind: "sleep", ms: 0.5 * HOUR },
      { kind: "event", event: "go", ms: 2.5 * HOUR, error: failure.error },
    ];
    return this.pick([
      ...(isInBatch ? [] : waits.map((wait) => ({ kind: "suspended", wait }))),
      ...Array(8).fill({ kind: "succeeded" }),
      RETURNED,
      failure,
      { ...failure, delay: 0.5 * HOUR },
    ]);
  }

  /** `job` is about to start. Those that it passes over must have a reason, or be passed over only so often. */
  checkOrder(worker, job, claimed) {
    const { model } = this;
    const isFair = worker.settings.order === "fair";
    for (const other of model.all("waiting")) {
      const couldStart =
        worker.isPlain && worker.suits(other) && model.mayStart(other) && !claimed.includes(other);
      const isPassed = couldStart && Object.keys(other.uses).length === 0;
      if (isPassed && (isFair ? other.priority > job.priority : outranks(other, job)))
        expect.fail(`${job.id} started ahead of ${JSON.stringify(other)}`);

      if (isFair) {
        if (!isPassed || (other.composition === job.composition && other.priority === job.priority))
          other.turns = {};
        else if (other.priority === job.priority) {
          other.turns = { ...other.turns, [job.composition]: (other.turns?.[job.composition] ?? 0) + 1 };
          expect(other.turns[job.composition], `turns while ${other.id} waits`).toBeLessThanOrEqual(
            MOST_TURNS,
          );
        }
      }
      if (other.priority > job.priority && sharesGate(job, other) && model.obstacle(other) === undefined) {
        const isAsking = this.workers.some((each) => each.suits(other) && each.free > 0);
        other.overtaken = (other.overtaken ?? 0) + Number(isAsking);
        expect(other.overtaken, `times that ${other.id} was overtaken`).toBeLessThan(MOST_OVERTAKES);
      }
    }
  }

  /** Lets the workers claim until they have all that they can get. Then no job may wait that could run. */
  async settle() {
    const { model, workers } = this;
    for (let quiet = 0, rounds = 0; quiet < 2; rounds++) {
      expect(rounds, "rounds until the workers are quiet").toBeLessThan(30);
      quiet++;
      for (const worker of workers) if (await this.work(worker, { ends: () => false })) quiet = 0;
    }
    const contenders = model.all("waiting").filter((job) => model.obstacle(job) === undefined);
    for (const job of contenders) {
      const idle = workers.find((worker) => worker.free > 0 && worker.suits(job));
      if (idle === undefined || !model.hasRoom(job)) continue;
      // A fair worker's turns, or a preferred locality, may put any job of the same priority first.
      const goesFirst = (other) =>
        other !== job &&
        (outranks(other, job) || (other.priority === job.priority && (job.name !== "a" || other.locality)));
      const isKept = contenders.some((other) => goesFirst(other) && sharesGate(job, other));
      expect(isKept, `${job.id} waits, though ${idle.id} could run it`).toBe(true);
    }
    await this.checkStates();
  }

  async checkStates() {
    if (!this.checksTables) return;
    expect(await this.sql(BROKEN_INVARIANTS)).toEqual([]);
    const { model } = this;
    const { running, failed, delayed, queued, blocked } = await this.queue.stats();
    expect({ running, failed, waiting: delayed + queued + blocked }).toEqual({
      running: model.all("running").filter((job) => !job.discarded).length,
      failed: model.all("failed").length,
      waiting: model.all("waiting").length,
    });
    const job = this.pick(model.all("waiting"));
    const obstacle = job && model.obstacle(job);
    if (obstacle)
      expect([job.id, (await this.queue.why(job.id)).reason.replace("path", "key")]).toEqual([
        job.id,
        obstacle,
      ]);
  }

  /** With every obstacle out of the way, every job ends. */
  async drain() {
    const { model } = this;
    this.log.push("drain");
    for (const name of NAMES) await this.queue.resume(name);
    model.paused.clear();
    for (let idle = 0; model.all("gone").length < model.jobs.size; ) {
      for (const job of model.all("failed")) await this.retry(job);
      let busy = this.workers.some(({ runs }) => runs.length > 0);
      for (const worker of this.workers)
        busy = (await this.work(worker, { ends: () => true, fails: false })) || busy;
      idle = busy ? 0 : idle + 1;
      expect(idle, "hours in which nothing ran").toBeLessThan(40);
      if (!busy) await this.advance();
    }
    const kept = await this.sql("select id::float8, discarded from §.kept where id > $1 order by id", [
      this.firstId,
    ]);
    const toKeep = model.all("gone").filter(({ keep }) => keep);
    expect(kept).toEqual(toKeep.map(({ id, succeeded }) => ({ id, discarded: !succeeded })));
    // Rates and back-offs run out, so that another history can follow.
    for (const _ of range(2)) await this.advance();
  }
}
