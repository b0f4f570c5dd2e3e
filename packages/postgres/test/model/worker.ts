import { nameArray } from "../../src/jobs/names.js";
import { intoBatches } from "../../src/worker/batches.js";
import { leasesOf } from "../../src/worker/lease.js";
import { batchSizes, workSettings } from "../../src/worker/options.js";
import { fieldsOf, NO_NEWS } from "../../src/worker/report.js";
import { Search } from "../../src/worker/search.js";
import { HOUR } from "./model.js";

/** A worker with no timers and no handlers: a history says when it talks to the database, and how its jobs end. */
export class SteppedWorker {
  /** The leases of each call of a handler that is under way. */
  runs = [];
  #round = 0;

  constructor(store, id, handlers, options) {
    this.store = store;
    this.id = id;
    this.settings = workSettings(handlers, options);
    this.search = new Search(this.settings);
  }

  get free() {
    return Math.max(this.settings.concurrency - this.runs.length, 0);
  }

  /** Whether nothing but priority, age and turns decides what it takes. */
  get isPlain() {
    return this.settings.prefer === undefined && batchSizes(this.settings) === undefined;
  }

  takesBatches({ name }) {
    return this.settings.handlers.get(name).batch !== undefined;
  }

  suits({ name, engines }) {
    return (
      this.settings.handlers.has(name) &&
      (engines?.some((engine) => this.settings.engines.includes(engine)) ?? true)
    );
  }

  /** Reports leases that have their outcomes, and claims. Returns the new runs, and whether it would go on at once. */
  async exchange(ended, { claims = true, ahead = 0 } = {}) {
    const slots = claims ? this.free : 0;
    const wanted = claims ? slots + ahead : 0;
    const entries = ended
      .filter(({ outcome }) => outcome.wait)
      .map((lease) => ({
        lease,
        kind: "waits",
        write: { ...lease.outcome.wait, name: `${lease.row.token}`, age: 0 },
      }));
    const request = {
      worker: this.id,
      round: ++this.#round,
      lease: 0,
      term: 1e5 * HOUR,
      reserve: HOUR,
      lock: true,
      names: nameArray(this.settings.handlers.keys()),
      engines: this.settings.engines,
      batches: batchSizes(this.settings),
      slots,
      wanted,
      ...this.search.fields(wanted, Infinity),
      ...fieldsOf({ ...NO_NEWS, ended, entries }),
    };
    const [rows, receipt] = await this.store.run("exchange", request);
    this.search.update(request, receipt, rows.length);
    const claim = { id: receipt.claim };
    const leases = leasesOf(rows, claim);
    for (const lease of leases) Object.assign(lease, { job: {}, isKept: lease.row.keep > 0 });
    await this.#look(leases.filter(({ row }) => row.hasSteps));
    const runs = intoBatches(leases, this.settings.handlers, receipt);
    this.runs.push(...runs);
    return { leases, runs, wanted, receipt, goesOn: receipt.again || (receipt.dueIn ?? 1) <= 0 };
  }

  /** A run that goes on is told of the waits that are over. */
  async #look(leases) {
    const entries = leases.map((lease) => ({ lease, kind: "looks", write: { number: lease.row.token } }));
    if (entries.length > 0)
      await this.store.run("exchange", { wanted: 0, ...fieldsOf({ ...NO_NEWS, entries }) });
  }
}
