/** Past any of these, an add is refused with a `RangeError`. Keys and paths have `ORDERING_LIMITS`. */
export const POSTGRES_LIMITS = Object.freeze({
  /** Bytes in a payload or a result, as JSON in UTF-8. */
  jsonBytes: 1024 * 1024,
  /** Levels of nesting in a payload or a result. */
  jsonDepth: 500,
  /** Bytes in the name of a job, step, event or engine, or in a locality. With `enginesBytes`, they must fit one index entry. */
  nameBytes: 512,
  /** Bytes in all of a job's engines together. */
  enginesBytes: 1024,
  /** Characters in a `unique` or `coalesce` value. */
  valueLength: 8192,
  /** Milliseconds in a `keep`, a `waitTimeout`, a `maxDelay`, a sleep or one `advance`: about 1,000 years. */
  span: 32e12,
  /** Ids in one job's `after`. */
  afterJobs: 1_000_000,
  /** Steps of one job. */
  steps: 10_000,
  /** Bytes in the results of all of a job's steps, as JSON in UTF-8. */
  stepBytes: 16 * 1024 * 1024,
  /** The `batch` of a handler. */
  handlerBatch: 1000,
  /** Jobs in one `addMany`. */
  batchJobs: 1_000_000,
  /** Characters in one `addMany`, encoded: its payloads, names, keys and paths. */
  batchLength: 256 * 1024 * 1024,
});
