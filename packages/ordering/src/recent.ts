import { tidyLater } from "@dispatchq/core";

/** A generation ends after so many ms, or so many keys. */
const LIFETIME = 500;
const MAX_KEYS = 5000;

/** Values by key, each kept for one to two generations after it was last set. Every operation is O(1). */
export class Recent<Value> {
  private young = new Map<string, Value>();
  private old = new Map<string, Value>();
  private isTidying = false;

  get(key: string): Value | undefined {
    return this.young.get(key) ?? this.old.get(key);
  }

  set(key: string, value: Value): void {
    if (this.young.set(key, value).size >= MAX_KEYS) this.age();
    if (!this.isTidying) this.tidy();
  }

  private age(): void {
    this.old = this.young;
    this.young = new Map();
  }

  private tidy(): void {
    this.isTidying = true;
    tidyLater(() => {
      this.age();
      this.isTidying = false;
      if (this.old.size > 0) this.tidy();
    }, LIFETIME);
  }
}
