/** The most that a request or a page holds. A page says when it leaves something out. */
export const BOUNDS = {
  /** Bytes in a request's body. */
  body: 1024 * 1024,
  /** Jobs on one page of a list. */
  jobs: 50,
  /** Names, limits, keys, workers, schedules or steps in one table. */
  rows: 200,
  /** The longest lines, and the commonest errors. */
  top: 10,
  /** Jobs in one chain of causes. */
  chain: 10,
  /** Characters of a payload, a result or a stack. */
  text: 20_000,
};
