/** Each cap of the first pass is this many times the last. */
const STRIDE = 1.5;

/**
 * The cap from 1 to `most` with the least cost, in O(log most) trials. It tries caps of every size, then closes in on
 * the best. Costs are not smooth, so a cap that it skips can be a shade better. Of equals, it gives the smallest it tried.
 */
export function bestCap(most: number, costOf: (cap: number) => number): number {
  const tried = new Set<number>();
  let best = { cap: most, cost: Infinity };

  function attempt(cap: number): void {
    if (cap < 1 || cap > most || tried.has(cap)) return;
    tried.add(cap);
    const cost = costOf(cap);
    if (cost < best.cost || (cost === best.cost && cap < best.cap)) best = { cap, cost };
  }

  for (let cap = 1; cap < most; cap = Math.ceil(cap * STRIDE)) attempt(cap);
  attempt(most);
  for (let step = Math.ceil(best.cap / 4); step >= 1; ) {
    const { cap } = best;
    attempt(cap - step);
    attempt(cap + step);
    if (best.cap === cap) step = step === 1 ? 0 : Math.ceil(step / 2);
  }
  return best.cap;
}
