/** One task's place in a list. When the task leaves, every reference here is dropped, as its ticket may live on. */
export interface Link<T> {
  readonly composition: number;
  task: T | undefined;
  /** The list that holds this link. */
  owner: object | undefined;
  previous: Link<T> | undefined;
  next: Link<T> | undefined;
}

/** Hides a link from the caller, who may freeze, copy or log a ticket without touching the list. */
export class LinkTicket {
  readonly #link: Link<unknown>;

  constructor(link: Link<unknown>) {
    this.#link = link;
  }

  /** The ticket's link, if it is still in `owner`. */
  static linkIn<T>(owner: object, ticket: object): Link<T> | undefined {
    return #link in ticket && ticket.#link.owner === owner ? (ticket.#link as Link<T>) : undefined;
  }
}
