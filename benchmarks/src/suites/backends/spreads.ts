// The patterns on which twoLevel's index meets a binary heap, each with its description.
import { type Pattern, shuffled, times } from "./patterns.js";

type Described = Record<string, [description: string, pattern: Pattern]>;

/** Each task lands at random up to one depth ahead of its turn, so a steady queue's numbers slide forward. */
function sliding(compositionAt: (position: number) => number): Pattern {
  return (start, depth, random) =>
    times(depth, (index) => compositionAt(start + index + random.fraction() * depth));
}

export const SLIDING: Described = {
  "sliding-in-order": ["floor(i / 8)", (start, depth) => times(depth, (index) => (start + index) >> 3)],
  "sliding-groups": ["floor(p / 8)", sliding((position) => position >> 3)],
  "sliding-one-each": ["floor(p)", sliding(Math.floor)],
  "sliding-sparse-groups": ["floor(p / 8) × 613", sliding((position) => (position >> 3) * 613)],
  "sliding-sparse": ["floor(p × 613)", sliding((position) => Math.floor(position * 613))],
};

export const UNEVEN: Described = {
  clustered: [
    "Composition numbers lie in twenty tight clusters, far apart.",
    (_start, depth, random) => times(depth, () => random.below(20) * 2 ** 26 + random.below(depth)),
  ],
  outlier: [
    "One task a composition, shuffled, after one that is far younger than the rest.",
    (start, depth, random) => shuffled(start, depth, random).with(0, 2 ** 31 - 1),
  ],
  "every-scale": [
    "There are as many numbers of each length in bits, so that no one bucket width suits them.",
    (_start, depth, random) => times(depth, () => Math.floor(2 ** (31 * random.fraction()))),
  ],
  widening: [
    "Numbers spread ever faster to both sides, which forces an index to be rebuilt. Every other one lands inside.",
    (_start, depth, random) =>
      times(depth, (index) => {
        const reach = 2 ** ((31 * index) / depth) * (index % 2 === 0 ? 1 : random.fraction());
        return Math.floor(random.below(2) === 0 ? reach : -reach);
      }),
  ],
};
