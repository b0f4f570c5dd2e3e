/**
 * Binary search in sorted keys, each a composition and then a stamp. Returns the first of those from `start` up to
 * `end` that is at least the given key, or `end`.
 */
export function firstKeyFrom(
  keys: number[],
  start: number,
  end: number,
  composition: number,
  stamp: number,
): number {
  let low = start;
  for (let choices = end - start + 1; choices > 1; choices -= choices >> 1) {
    const half = choices >> 1;
    const at = 2 * (low + half - 1);
    // Arithmetic, where a branch would be mispredicted every other time.
    low += half * (+(keys[at] < composition) | (+(keys[at] === composition) & +(keys[at + 1] < stamp)));
  }
  return low;
}
