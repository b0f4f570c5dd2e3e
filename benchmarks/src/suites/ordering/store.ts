import { pbkdf2Sync } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import type { Versioned } from "dispatchq";

/** A branch's head. */
export interface Commit {
  /** How many merges led to it, which shows whether one was lost. */
  merges: number;
  /** The costly part of the latest merge. It does not depend on the head, so a later attempt may reuse it. */
  digest?: Buffer;
}

const LATENCY_MS = 1;

/** A compare-and-swap store in which every read and every write takes a millisecond. */
export class SlowStore {
  private readonly heads = new Map<string, Versioned<Commit, number>>();

  read = async (key: string): Promise<Versioned<Commit, number>> => {
    const head = this.head(key);
    await sleep(LATENCY_MS);
    return head;
  };

  write = async (key: string, value: Commit, version: number): Promise<boolean> => {
    await sleep(LATENCY_MS);
    if (this.head(key).version !== version) return false;
    this.heads.set(key, { value, version: version + 1 });
    return true;
  };

  get merges(): number {
    return [...this.heads.values()].reduce((total, { value }) => total + value.merges, 0);
  }

  private head(key: string): Versioned<Commit, number> {
    return this.heads.get(key) ?? { value: { merges: 0 }, version: 0 };
  }
}

/** Merges at a real cost in CPU, and counts how often that cost was paid. */
export class Merger {
  paid = 0;
  private readonly hashRounds: number;

  constructor(hashRounds: number) {
    this.hashRounds = hashRounds;
  }

  merge = (head: Commit, previous?: Commit): Commit => {
    if (previous !== undefined) return { merges: head.merges + 1, digest: previous.digest };
    this.paid++;
    if (this.hashRounds === 0) return { merges: head.merges + 1 };
    return { merges: head.merges + 1, digest: pbkdf2Sync("source", "branch", this.hashRounds, 32, "sha256") };
  };
}
