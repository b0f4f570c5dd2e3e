// Sizes, costs and back-offs have a long tail: in ranges of equal width, most of them would share one. They get ranges
// that widen with the distance from a centre. Only the first division of some tasks does, since one of equal widths
// is sure to narrow every range, which is what bounds the depth.

/** Numbers have a long tail if most lie this many times nearer to their centre than their span is wide. */
const LONG_TAIL = 32;
const SAMPLES = 5;

const float = new Float32Array(1);
const floatBits = new Int32Array(float.buffer);
const BITS_OF_ONE = 0x3f800000;

/**
 * If `count` compositions seem to have a long tail, where they crowd: at 0, or at the end that is nearest to it.
 * It reads a few of them by `sample`. A wrong guess costs one more division.
 */
export function crowdedAt(
  oldest: number,
  youngest: number,
  count: number,
  sample: (index: number) => number,
): number | undefined {
  const centre = Math.min(Math.max(0, oldest), youngest);
  const near = (youngest - oldest) / LONG_TAIL;
  const step = count / SAMPLES;
  for (let taken = 0, far = 0; taken < SAMPLES; taken++) {
    far += +(Math.abs(sample(((taken + 0.5) * step) | 0) - centre) >= near);
    if (far > SAMPLES / 2) return undefined;
  }
  return centre;
}

/** Rises as the logarithm of a distance does, and has its sign. A float's bits do that, for far less than `Math.log`. */
export function logarithm(distance: number): number {
  float[0] = Math.abs(distance) + 1;
  return (floatBits[0] - BITS_OF_ONE) * (1 - 2 * +(distance < 0));
}
