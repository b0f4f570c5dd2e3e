import { DispatchError, describe } from "@dispatchq/core";
import { Bucket } from "../gates/bucket.js";
import type { Permits } from "../gates/permits.js";
import { type Attempt, type Held, type Lender, NOTHING_HELD, type Task, UNDER_LIMIT } from "../task/task.js";

// What a running task does with all that it holds, for the tasks that it may be waiting for:
//
// - It lends its slot and its places under caps to one of them at a time. If that leaves a deadlock, `deadlock.ts`
//   finds the task that they all need, and that one may borrow from any parent.
// - It lends no keys, paths or named limits. Its descendants must take those in one order, so that no waits can form
//   a circle: keys and paths first, and then the limits as they were declared.

let lastId = 0;

/** Makes a running attempt a lender, once. */
export function startLending(attempt: Attempt, slots: Permits): Lender {
  if (attempt.lender !== undefined) return attempt.lender;
  const { task } = attempt;
  let held = task.origin?.held ?? NOTHING_HELD;
  slots.addParent(task);
  for (const gate of task.needs?.gates ?? []) {
    gate.addParent(task);
    if (gate instanceof Bucket) held = holding(held, gate, task);
  }
  const nesting = held.length > 0 ? UNDER_LIMIT : Math.max(1, task.nesting);
  attempt.lender = { id: ++lastId, task, held, nesting, guests: undefined, givenUp: undefined };
  return attempt.lender;
}

/** Lets the search for a deadlock find a task from the one that may be waiting for it, if that is not its ancestor. */
export function addGuest(task: Task): void {
  const { host } = task;
  if (host?.task === undefined) return;
  host.guests ??= new Set();
  host.guests.add(task);
}

/** Its function has ended. */
export function stopLending(lender: Lender): void {
  for (const gate of lender.task?.needs?.gates ?? []) {
    if (gate instanceof Bucket) (lender.held.find(({ limit }) => limit === gate.limit) as Held).holders--;
  }
  lender.task = lender.guests = undefined;
}

/** There is one entry for each limit, so a chain of any length costs no more than one parent. */
function holding(held: readonly Held[], { limit }: Bucket, { label }: Task): readonly Held[] {
  const same = held.find((entry) => entry.limit === limit && entry.holders > 0);
  if (same === undefined)
    return [...held.filter((entry) => entry.limit !== limit), { limit, label, holders: 1 }];
  same.holders++;
  return held;
}

/** The error for a child that would take a key, a path or a limit out of order. O(limits that its ancestors hold). */
export function outOfOrder(task: Task): DispatchError | undefined {
  const { origin, place, needs } = task;
  if (origin === undefined) return undefined;
  if (place !== undefined && origin.keyHolder !== undefined)
    return refusal(task, `name a key or path: it runs under those of ${origin.keyHolder.label}`);

  for (const { limit: above, label, holders } of origin.held) {
    if (holders === 0 || !above.isBounded) continue;
    const under = `it runs under the limit ${describe(above.name)} of ${label}`;
    if (place !== undefined) return refusal(task, `name a key or path: ${under}`);
    for (const gate of needs?.gates ?? []) {
      if (!(gate instanceof Bucket) || !gate.limit.isBounded || gate.limit.rank > above.rank) continue;
      const name = describe(gate.limit.name);
      const cure = gate.limit === above ? "" : `. Declare ${name} after ${describe(above.name)} in limits`;
      return refusal(task, `use the limit ${name}: ${under}${cure}`);
    }
  }
  return undefined;
}

function refusal({ label }: Task, what: string): DispatchError {
  return new DispatchError("ERR_DEADLOCK", `${label} may not ${what}`);
}
