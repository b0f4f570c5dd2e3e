/** The tree puts the newest of equal keys first, so `sequence` makes each key in a queue unique. */
export interface Key {
  readonly composition: number;
  readonly sequence: number;
}

export function compareKeys(a: Key, b: Key): number {
  if (a.composition === b.composition) return a.sequence - b.sequence;
  return a.composition < b.composition ? -1 : 1;
}

/** Hides a key from the caller. It refers to neither the task nor the queue, so it keeps neither alive. */
export class KeyTicket {
  readonly #key: Key;

  constructor(key: Key) {
    this.#key = key;
  }

  static keyOf(ticket: object): Key | undefined {
    return #key in ticket ? ticket.#key : undefined;
  }
}
