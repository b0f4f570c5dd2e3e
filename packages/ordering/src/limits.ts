/** The most that one task may name. Past any of these, it is refused with a `RangeError`. */
export const ORDERING_LIMITS = Object.freeze({
  /** Characters in one key or one path. */
  length: 8192,
  /** Segments in one path, once `.` and `..` are resolved. */
  depth: 256,
  /** Values in `key`, and values in `path`. */
  count: 10_000,
  /** Distinct keys, paths and ancestors of those paths, together. */
  holds: 50_000,
});
