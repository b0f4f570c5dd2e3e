import { checkObject, DispatchError, invalid, type Ticket } from "@dispatchq/core";
import { type Composition, mixedUp, type Placement, type PushOptions, type Query } from "./options.js";

/** What a handle needs of its dispatcher. */
interface Issuer<T> {
  push(task: T, options: PushOptions): Ticket;
  removeComposition(composition: Composition): T[];
}

export class Handle<T> implements Composition<T> {
  readonly number: number;
  private readonly dispatcher: Issuer<T>;
  private cancelled = false;

  constructor(dispatcher: Issuer<T>, number: number) {
    this.dispatcher = dispatcher;
    this.number = number;
  }

  /** Refuses anything but one of this dispatcher's handles: another's number would mean nothing here. */
  static of<T>(dispatcher: Issuer<T>, value: unknown): Handle<T> {
    if (value instanceof Handle && value.dispatcher === dispatcher) return value;
    throw invalid("composition", "a safe integer or a handle from this dispatcher's open()", value);
  }

  push(task: T, options: Placement): Ticket {
    checkObject("push options", options);
    const { lane, priority, reservation, engines, locality, engine, prefer } = options as Placement &
      Query<T>;
    if (engine !== undefined || prefer !== undefined) throw mixedUp();
    return this.dispatcher.push(task, { lane, composition: this, priority, reservation, engines, locality });
  }

  cancel(): T[] {
    this.cancelled = true;
    return this.dispatcher.removeComposition(this);
  }

  numberIfOpen(): number {
    if (this.cancelled) throw new DispatchError("ERR_CLOSED", "the composition was cancelled");
    return this.number;
  }
}
