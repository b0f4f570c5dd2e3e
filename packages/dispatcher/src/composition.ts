import { checkObject, DispatchError, invalid, type Ticket } from "@dispatchq/core";
import type { Dispatcher } from "./dispatcher.js";
import { mixedUp, type Query, type Route } from "./options.js";

/** A composition from `Dispatcher.open()`. It keeps its age while it has no task queued, and needs no closing. */
export interface Composition<T = unknown> {
  /** Queues a task in this composition. Throws `ERR_CLOSED` once it is cancelled. */
  push(task: T, route: Route): Ticket;
  /** Removes its queued tasks and returns them, as `removeComposition` does, and refuses later pushes. */
  cancel(): T[];
}

export class Handle<T> implements Composition<T> {
  readonly number: number;
  private readonly dispatcher: Dispatcher<T>;
  private cancelled = false;

  constructor(dispatcher: Dispatcher<T>, number: number) {
    this.dispatcher = dispatcher;
    this.number = number;
  }

  /** Refuses anything but one of this dispatcher's handles: another's number would mean nothing here. */
  static of<T>(dispatcher: Dispatcher<T>, value: unknown): Handle<T> {
    if (value instanceof Handle && value.dispatcher === dispatcher) return value;
    throw invalid("composition", "a safe integer or a handle from this dispatcher's open()", value);
  }

  push(task: T, route: Route): Ticket {
    checkObject("route", route);
    const { lane, engines, locality, engine, prefer } = route as Route & Query<T>;
    if (engine !== undefined || prefer !== undefined) throw mixedUp();
    return this.dispatcher.push(task, { lane, composition: this, engines, locality });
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
