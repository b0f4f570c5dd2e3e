import { invalid } from "@dispatchq/core";

declare const reservationBrand: unique symbol;

/** A place in line, from `Dispatcher.reserve()`. It belongs to that dispatcher, and serves in both lanes. */
export interface Reservation {
  readonly [reservationBrand]: true;
}

export class Place implements Reservation {
  declare readonly [reservationBrand]: true;
  private readonly issuer: object;
  readonly arrival: number;
  /** The number that a new composition would have had, for a task that names none. */
  readonly composition: number;

  constructor(issuer: object, arrival: number, composition: number) {
    this.issuer = issuer;
    this.arrival = arrival;
    this.composition = composition;
  }

  /** Refuses anything but one of this issuer's reservations: another's place would mean nothing here. */
  static of(issuer: object, value: unknown): Place {
    if (value instanceof Place && value.issuer === issuer) return value;
    throw invalid("reservation", "the result of this dispatcher's reserve()", value);
  }
}
