export function tiny(n: number): number {
  return Math.imul(n, 2654435761) >>> 1;
}

export interface Row {
  id: number;
  name: string;
}

export function record({ id, name }: Row): Row {
  return { id: tiny(id), name: name.toUpperCase() };
}

/** A fixed amount of arithmetic, so that threads that share a core slow each other down as real work does. */
export function grind(rounds: number): number {
  let hash = 1;
  for (let i = 0; i < rounds; i++) hash = tiny(hash + i);
  return hash;
}

/** Reads a byte of each page, so that the time goes on moving the buffer. */
export function checksum(bytes: Uint8Array): number {
  let sum = 0;
  for (let i = 0; i < bytes.length; i += 4096) sum += bytes[i];
  return sum;
}

export function countRows(table: Row[]): number {
  return table.length;
}
