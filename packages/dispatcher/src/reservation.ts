import { invalid } from "@dispatchq/core";

/** A place in line, from `Dispatcher.reserve()`. It belongs to that dispatcher, and serves in both lanes. */
export class Reservation {
  private readonly issuer: object;
  private readonly arrival: number;

  constructor(issuer: object, arrival: number) {
    this.issuer = issuer;
    this.arrival = arrival;
  }

  /** Refuses anything but one of this issuer's reservations: another's place would mean nothing here. */
  static arrival(value: unknown, issuer: object): number {
    if (value instanceof Reservation && value.issuer === issuer) return value.arrival;
    throw invalid("reservation", "the result of this dispatcher's reserve()", value);
  }
}
