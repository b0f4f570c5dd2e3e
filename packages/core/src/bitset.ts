/**
 * A set of small integers that finds the nearest member below a number. It always holds 0.
 * A summary, itself a bitset, says which words have a member, so each operation is O(log n) to base 32.
 */
export class Bitset {
  // Declared only: a field that starts as `undefined` costs V8 a check at each use.
  declare private readonly words: Int32Array;
  declare private readonly summary: Bitset | undefined;

  /** Members are less than `limit`. */
  constructor(limit: number) {
    this.words = new Int32Array(Math.ceil(limit / 32));
    this.words[0] = 1;
    this.summary = limit > 32 ? new Bitset(this.words.length) : undefined;
  }

  has(member: number): boolean {
    return (this.words[member >> 5] & (1 << member)) !== 0;
  }

  /** Adds a member. Returns it if it was there already, and otherwise the nearest one below it. */
  add(member: number): number {
    const words = this.words;
    const index = member >> 5;
    const word = words[index];
    // The 32 bits that end at the member. Looking across two words spares a branch that is hard to predict.
    const recent = (word << ~member) | ((words[Math.max(index - 1, 0)] >>> 1) >>> member);
    words[index] = word | (1 << member);
    if (word === 0) this.summary?.add(index);
    return recent !== 0 ? member - Math.clz32(recent) : this.beforeWord(index);
  }

  /** `member` must not be 0. */
  delete(member: number): void {
    this.words[member >> 5] &= ~(1 << member);
    if (this.words[member >> 5] === 0) this.summary?.delete(member >> 5);
  }

  /** The greatest member that is less than `limit`, which must not be 0. */
  below(limit: number): number {
    const from = limit - 1;
    const upToFrom = this.words[from >> 5] << ~from;
    return upToFrom !== 0 ? from - Math.clz32(upToFrom) : this.beforeWord(from >> 5);
  }

  /** Lowers every member by 32 for each word, and drops those that go below 0. O(limit). */
  dropWords(count: number): void {
    const { words, summary } = this;
    words.copyWithin(0, count).fill(0, -count);
    words[0] |= 1;
    summary?.clear();
    for (let word = 1; word < words.length; word++) if (words[word] !== 0) summary?.add(word);
  }

  /** O(limit). */
  clear(): void {
    this.words.fill(0);
    this.words[0] = 1;
    this.summary?.clear();
  }

  private beforeWord(word: number): number {
    const earlier = (this.summary as Bitset).below(word);
    return 32 * earlier + 31 - Math.clz32(this.words[earlier]);
  }
}
