import { uniformFloat64 } from "pure-rand/distribution/uniformFloat64";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";

export interface Random {
  /** From 0 up to, but not including, 1. */
  fraction(): number;
  /** An integer from 0 up to, but not including, `limit`. */
  below(limit: number): number;
  /** Shuffles in place. */
  shuffle<T>(items: T[]): T[];
}

/** The same numbers in every process, so that every subject gets the same input. */
export function seeded(seed = 1): Random {
  const generator = xoroshiro128plus(seed);
  // A small seed gives poorly mixed first outputs.
  generator.jump();
  const fraction = (): number => uniformFloat64(generator);
  const below = (limit: number): number => Math.floor(fraction() * limit);
  return {
    fraction,
    below,
    shuffle(items) {
      for (let last = items.length - 1; last > 0; last--) {
        const other = below(last + 1);
        [items[last], items[other]] = [items[other], items[last]];
      }
      return items;
    },
  };
}
