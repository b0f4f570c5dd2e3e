import type { ExecutorSettings, NamedLimit } from "../../src/index.js";

/** Random programs for the model test: timed steps that use an executor's features together. */

export const SIGNALS = 3;
export const RATE = { limit: 3, interval: 5 };
/** The named limits, in the order of their declaration. `quota` has only a rate. No amount is above 2. */
export const LIMITS = ["tenant", "pool", "quota"] as const;
export type LimitName = (typeof LIMITS)[number];

/** Each program has a random half of these. With all of them at once, few tasks would live long enough to meet. */
const FEATURES = [
  ...([
    "lanes",
    "keys",
    "limits",
    "rates",
    "backOffs",
    "priorities",
    "children",
    "requests",
    "caps",
  ] as const),
  ...([
    "nested",
    "wrap",
    "maps",
    "failures",
    "timeouts",
    "signals",
    "overflow",
    "configure",
    "control",
  ] as const),
  ...(["floods", "auto", "tiers", "settling", "permits", "promotions"] as const),
];
export type Feature = (typeof FEATURES)[number];
const USUAL: Feature[] = ["lanes", "limits", "children", "requests", "caps"];

export type Use = { key: string; amount: number };
export type TaskPlan = {
  lane: "io" | "compute";
  ms: number;
  uses: Partial<Record<LimitName, Use>>;
  failures?: number;
  attempts?: number;
  timeout?: number;
  waitTimeout?: number;
  key?: number;
  reads?: boolean;
  priority?: number;
  signal?: number;
  /** What it has used of `quota`, once it has worked. */
  used?: number;
  /** A priority that it is given while it may be waiting. */
  promotion?: { after: number; priority: number };
  /** Its owner holds a permit for a while, in place of running it. */
  isPermit?: boolean;
  /** What it starts, in a task's own ways or in a request of its own. */
  family?: Family;
};

/** Tasks with one owner, who awaits each in turn, all, all while it works itself, the first to end, or none. */
export type Family = {
  tasks: TaskPlan[];
  join: "each" | "all" | "beside" | "race" | "none";
  via: "run" | "submit" | "join" | "wrap" | "map";
  request?: { cap?: number; signal?: number; priority?: number; timeout?: number };
  map: { cap?: number; ordered: boolean; leavesEarly: boolean; signal?: number };
};

export type Action =
  | { kind: "run" | "submit"; task: TaskPlan; composition?: number }
  | { kind: "family"; family: Family }
  | { kind: "backOff"; limit: LimitName; key: string; ms: number | null }
  | { kind: "setLimit"; limit: LimitName; key: string; settings: NamedLimit | null }
  | { kind: "clearKey"; limit: LimitName; key: string }
  | { kind: "abort"; signal: number }
  | { kind: "configure"; settings: ExecutorSettings }
  | { kind: "pause" | "resume" | "clear" };

export type Program = ReturnType<typeof programOf>;

export const URGENT = 100;

function seeded(seed: number) {
  let state = seed;
  return () => {
    state = (state + 0x9e3779b9) | 0;
    const mixed = Math.imul(state ^ (state >>> 16), 0x21f0aaad);
    const again = Math.imul(mixed ^ (mixed >>> 15), 0x735a2d97);
    return ((again ^ (again >>> 15)) >>> 0) / 2 ** 32;
  };
}

export function programOf(seed: number, without: Feature[] = []) {
  const random = seeded(Math.imul(seed, 0x85ebca6b));
  const upTo = (most: number) => Math.floor(random() * (most + 1));
  const pick = <const T>(...choices: T[]) => choices[upTo(choices.length - 1)];
  const features = FEATURES.filter(
    (name) => random() < (USUAL.includes(name) ? 0.8 : 0.35) && !without.includes(name),
  );
  const has = (feature: Feature, chance = 1) => features.includes(feature) && random() < chance;
  const maybe = <T>(feature: Feature, chance: number, value: T) => (has(feature, chance) ? value : undefined);
  const signal = () => maybe("signals", 0.2, upTo(SIGNALS - 1));
  const priority = () => maybe("priorities", 0.4, upTo(2) - 1);
  const cap = () => maybe("caps", 0.7, 1 + upTo(1));
  const keys = pick(["a"], ["a", "b"]);
  const use = () => ({ key: pick(...keys), amount: pick(1, 1, 2) });

  const task = (depth: number): TaskPlan => ({
    lane: has("lanes", 0.35) ? "compute" : "io",
    ms: upTo(6),
    uses: {
      tenant: maybe("limits", depth === 0 ? 0.3 : 0.1, use()),
      pool: maybe("limits", 0.3, use()),
      quota: maybe("rates", 0.4, use()),
    },
    failures: maybe("failures", 0.3, 1 + upTo(1)),
    attempts: maybe("failures", 0.4, 1 + upTo(2)),
    timeout: maybe("timeouts", 0.15, upTo(10)),
    waitTimeout: maybe("timeouts", 0.15, upTo(20)),
    key: maybe("keys", depth === 0 ? 0.4 : 0.2, upTo(1)),
    reads: random() < 0.2,
    priority: priority(),
    signal: signal(),
    used: maybe("settling", 0.6, upTo(4)),
    promotion: maybe("promotions", 0.3, { after: 1 + upTo(8), priority: upTo(4) - 2 }),
    isPermit: has("permits", 0.25),
    family:
      depth < 3 && has("children", 0.55 - 0.15 * depth) ? family(depth + 1, has("nested", 0.4)) : undefined,
  });

  function family(depth: number, isRequest: boolean): Family {
    const plainly = isRequest ? pick("run", "run", "submit", "join") : "run";
    return {
      tasks: Array.from({ length: 1 + upTo(2) }, () => task(depth)),
      join: pick("each", "all", "all", "all", "beside", "race", "none"),
      via: has("maps", 0.3) ? "map" : has("wrap", 0.5) ? "wrap" : plainly,
      request: isRequest
        ? { cap: cap(), signal: signal(), priority: priority(), timeout: maybe("timeouts", 0.2, upTo(30)) }
        : undefined,
      map: { cap: cap(), ordered: random() < 0.5, leavesEarly: has("signals", 0.2), signal: signal() },
    };
  }

  const settings = (): ExecutorSettings => ({
    io: { concurrency: has("auto", 0.8) ? { min: 1, max: 2 + upTo(2) } : 1 + upTo(3) },
    compute: { concurrency: 1 + upTo(1), order: maybe("configure", 0.2, pick("fair", "fifo")) },
    order: pick("oldest-first", "oldest-first", "fair", "fifo"),
    queueLimit: maybe("overflow", 1, pick(0, 1, 2, 5)),
    overflow: maybe("overflow", 1, pick("wait", "reject", "shed-oldest")),
    retry: maybe("failures", 0.3, { attempts: 2, delay: 2, jitter: 0 }),
    waitTimeout: maybe("timeouts", 0.3, upTo(20)),
    limits: {
      tenant: { concurrency: 2 },
      pool: { concurrency: 2 + upTo(1), rate: poolRate },
      quota: { rate: { limit: 3, interval } },
    },
  });
  const interval = 4 + upTo(12);
  const poolRate = maybe("rates", 0.3, { limit: 4, interval: 7 });

  function action(): Action {
    if (has("backOffs", 0.15))
      return {
        kind: "backOff",
        limit: pick(...LIMITS),
        key: pick(...keys),
        ms: pick(upTo(15), upTo(15), null),
      };
    if (has("tiers", 0.2)) {
      const limit = pick(...LIMITS);
      // A rate counts no starts from before it was set, and its window keeps none from longer ago than its interval.
      const own =
        limit === "quota" ? { rate: { limit: 2 + upTo(3), interval } } : { concurrency: 2 + upTo(2) };
      return { kind: "setLimit", limit, key: pick(...keys), settings: pick(own, own, null) };
    }
    if (has("control", 0.05)) return { kind: "clearKey", limit: pick(...LIMITS), key: pick(...keys) };
    if (has("signals", 0.1)) return { kind: "abort", signal: upTo(SIGNALS - 1) };
    if (has("configure", 0.15)) return { kind: "configure", settings: settings() };
    if (has("control", 0.15)) return { kind: pick("pause", "resume", "clear") };
    if (has("requests", 0.6)) return { kind: "family", family: family(0, true) };
    if (random() < 0.2) return { kind: "family", family: family(0, false) };
    return {
      kind: pick("run", "run", "submit"),
      task: task(0),
      composition: maybe("priorities", 0.3, upTo(3)),
    };
  }

  /** Two keys that stay busy, and an urgent task that needs both. */
  function flood() {
    const busy = { key: "a", amount: 2 };
    const run = (at: number, task: Omit<TaskPlan, "lane">) => ({
      at,
      action: { kind: "run", task: { lane: "io", ...task } } as Action,
    });
    const stream = (at: number, name: LimitName) =>
      Array.from({ length: 16 }, () => run(at, { ms: 2, uses: { [name]: busy } }));
    return [
      ...stream(1, "tenant"),
      ...stream(2, "pool"),
      run(3, { ms: 1, uses: { tenant: busy, pool: busy }, priority: URGENT }),
    ];
  }

  const span = pick(3, 10, 30);
  const steps = Array.from({ length: 2 + upTo(pick(3, 5, 10)) }, () => ({
    at: 1 + upTo(span),
    action: action(),
  }));
  return {
    features,
    settings: { ...settings(), rate: maybe("rates", 0.2, RATE) },
    steps: has("floods", 0.1) ? [...steps, ...flood()] : steps,
    endsAt: span + 2,
    closeTimeout: maybe("control", 0.4, upTo(30)),
    listens: random() < 0.3,
  };
}
