import fc from "fast-check";

/** Random programs for the model test: timed steps that use every feature of an executor at once. */

export const SIGNALS = 3;
export const RATE = { limit: 3, interval: 5 };
/** Two named limits: `pool` bounds concurrency, and `quota` has a rate. No amount is above 2. */
export const QUOTA = { limit: 3, interval: 4 };

type ValueOf<Arbitrary> = Arbitrary extends fc.Arbitrary<infer T> ? T : never;

const maybe = <T>(value: fc.Arbitrary<T>) => fc.oneof(fc.constant(undefined), fc.constant(undefined), value);
const rarely = fc.nat(4).map((n) => n === 4);
const signal = maybe(fc.nat(SIGNALS - 1));
const priority = maybe(fc.integer({ min: -1, max: 1 }));
const useKey = fc.constantFrom("a", "b");
const use = maybe(fc.record({ key: useKey, amount: fc.constantFrom(1, 1, 2) }));

const leaf = {
  lane: fc.constantFrom("io" as const, "io" as const, "compute" as const),
  ms: fc.nat(6),
  failures: fc.constantFrom(0, 0, 1, 2),
  /** Leaves out every option that could end the task early. */
  plain: fc.boolean(),
  attempts: maybe(fc.integer({ min: 1, max: 3 })),
  timeout: maybe(fc.nat(10)),
  waitTimeout: maybe(fc.nat(20)),
  key: maybe(fc.nat(1)),
  reads: rarely,
  pool: use,
  quota: use,
  priority,
  signal,
};
/** How an owner treats its tasks: awaits each in turn, all, all while it works itself, the first to end, or none. */
const joins = fc.constantFrom("each", "all", "beside", "race", "none");
const withChildren = <T>(child: fc.Arbitrary<T>, maxLength: number) =>
  fc.record({ ...leaf, join: joins, children: fc.oneof(fc.constant([]), fc.array(child, { maxLength })) });
const task = withChildren(withChildren(withChildren(fc.constant(undefined as never), 0), 2), 3);
const tasks = fc.array(task, { minLength: 1, maxLength: 4 });

const settings = fc.record(
  {
    concurrency: fc.integer({ min: 1, max: 3 }),
    queueLimit: fc.constantFrom(0, 1, 2, 5, Infinity),
    overflow: fc.constantFrom("wait", "wait", "reject", "shed-oldest"),
    order: fc.constantFrom("oldest-first", "fair", "fifo"),
    rate: rarely.map((limited) => (limited ? RATE : null)),
    limits: fc
      .integer({ min: 2, max: 3 })
      .map((concurrency) => ({ pool: { concurrency }, quota: { rate: QUOTA } })),
  },
  { requiredKeys: ["concurrency", "queueLimit", "limits"] },
);

const kind = <Kind extends string>(name: Kind) => fc.constant(name);
const action = fc.oneof(
  {
    weight: 6,
    arbitrary: fc.record({ kind: fc.constantFrom("run", "submit"), task, composition: maybe(fc.nat(3)) }),
  },
  {
    weight: 2,
    arbitrary: fc.record({
      kind: kind("compose"),
      tasks,
      join: joins,
      cap: maybe(fc.integer({ min: 1, max: 2 })),
      signal,
      priority,
      timeout: maybe(fc.nat(30)),
      via: fc.constantFrom("run", "run", "submit", "join"),
    }),
  },
  {
    weight: 1,
    arbitrary: fc.record({
      kind: kind("map"),
      tasks,
      leavesEarly: rarely,
      ordered: fc.boolean(),
      cap: maybe(fc.integer({ min: 1, max: 2 })),
      signal,
    }),
  },
  { weight: 1, arbitrary: fc.record({ kind: kind("backOff"), key: useKey, ms: fc.nat(8) }) },
  { weight: 1, arbitrary: fc.record({ kind: kind("abort"), signal: fc.nat(SIGNALS - 1) }) },
  { weight: 1, arbitrary: fc.record({ kind: kind("configure"), settings }) },
  { weight: 1, arbitrary: fc.record({ kind: fc.constantFrom("pause", "resume", "clear", "inspect") }) },
);

export const programs = fc.record({
  settings,
  steps: fc.array(fc.record({ after: fc.constantFrom(0, 0, 1, 3), action }), { maxLength: 25, size: "max" }),
  listens: fc.boolean(),
  closeTimeout: maybe(fc.nat(30)),
});

export type Program = ValueOf<typeof programs>;
export type Action = ValueOf<typeof action>;
export type Join = ValueOf<typeof joins>;
export type TaskPlan = Omit<ValueOf<typeof task>, "children"> & { children: TaskPlan[] };
