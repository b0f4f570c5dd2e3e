/** A region that stays in use keeps its whole slab, so slabs are small. */
const SLAB_BYTES = 8192;

let slab = new ArrayBuffer(0);
let used = 0;

/**
 * Zeroed memory, aligned to 8 bytes if every request is a multiple of that. A buffer takes about a microsecond to
 * make and collect, so small regions share one, as Node's `Buffer`s do.
 */
export function region(bytes: number): { buffer: ArrayBuffer; start: number } {
  if (bytes > SLAB_BYTES / 8) return { buffer: new ArrayBuffer(bytes), start: 0 };
  if (used + bytes > slab.byteLength) {
    slab = new ArrayBuffer(SLAB_BYTES);
    used = 0;
  }
  used += bytes;
  return { buffer: slab, start: used - bytes };
}
