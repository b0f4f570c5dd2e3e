/** Live bytes, typed arrays included. Every case runs with `--expose-gc`. */
export function liveBytes(): number {
  const collect = globalThis.gc as () => void;
  // A buffer's memory is handed back one collection after the buffer dies.
  collect();
  collect();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}
