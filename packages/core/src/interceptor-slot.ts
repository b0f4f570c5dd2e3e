/** Holds the one interceptor that an executor or a queue may have at a time. */
export class InterceptorSlot<Interceptor> {
  interceptor: Interceptor | undefined = undefined;
  private readonly owner: string;
  private readonly onChange: (() => void) | undefined;

  /** `owner` is how an error names what the slot belongs to. */
  constructor(owner: string, onChange?: () => void) {
    this.owner = owner;
    this.onChange = onChange;
  }

  /** Returns a function that takes this interceptor away, and leaves any later one alone. */
  fill(interceptor: Interceptor): () => void {
    if (this.interceptor !== undefined) throw new TypeError(`${this.owner} already has an interceptor`);
    this.set(interceptor);
    return () => {
      if (this.interceptor === interceptor) this.set(undefined);
    };
  }

  private set(interceptor: Interceptor | undefined): void {
    this.interceptor = interceptor;
    this.onChange?.();
  }
}
