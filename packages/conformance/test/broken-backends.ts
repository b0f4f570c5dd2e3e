import { ArrayBackend } from "./array-backend.js";

/** A factory of array backends with some methods replaced. `super` in them is the correct backend. */
export function breaking(methods) {
  Object.setPrototypeOf(methods, ArrayBackend.prototype);
  return () => Object.setPrototypeOf(new ArrayBackend(), methods);
}

/** Each fault, with what the report of it must say. */
export const BROKEN = {
  "puts the newest task of a composition first": [
    /visited \[.*\]; expected/,
    { precedes: (a, b) => a.composition <= b.composition },
  ],
  "compares compositions as 32-bit integers": [
    /push\(-?\d{10,}/,
    { precedes: (a, b) => (a.composition | 0) < (b.composition | 0) },
  ],
  "compares compositions without their sign": [
    /push\(-[1-9]/,
    { precedes: (a, b) => Math.abs(a.composition) < Math.abs(b.composition) },
  ],
  "takes -0 to be older than 0": [
    /push\(-0/,
    {
      precedes: ({ composition: a }, { composition: b }) => a < b || (Object.is(a, -0) && Object.is(b, 0)),
    },
  ],
  "loses falsy tasks": [
    /gave \[?undefined.*; expected \[?(0|-0|""|null|false|NaN)/,
    {
      shift() {
        return super.shift() || undefined;
      },
    },
  ],
  "copies its tasks": [
    /the very object that was pushed/,
    {
      push(composition, task) {
        return super.push(composition, structuredClone(task));
      },
    },
  ],
  "returns no ticket": [/gave undefined; expected "an object/, { issue: () => undefined }],
  "honours a stale ticket whose slot was reused": [
    /remove\(tickets/,
    {
      issue() {
        let slot = 0;
        const used = new Set(this.entries.map((entry) => entry.ticket.slot));
        while (used.has(slot)) slot++;
        return { slot, owner: this };
      },
      honours: ({ ticket: a }, b) => a.slot === b.slot && a.owner === b.owner,
    },
  ],
  "honours another queue's ticket": [
    /other\.remove\(tickets\[0\]\);\s+The last line gave true; expected false/,
    {
      issue() {
        return { serial: this.pushes };
      },
      honours: (entry, ticket) => entry.ticket.serial === ticket.serial,
    },
  ],
  "counts a removal that found nothing": [
    /size;\s+The last line gave -?\d+; expected \d/,
    {
      misses: 0,
      get size() {
        return super.size - this.misses;
      },
      remove(ticket) {
        const removed = super.remove(ticket);
        if (!removed) this.misses++;
        return removed;
      },
    },
  ],
  "loses its matches when match throws": [
    /throw new Error/,
    {
      takeMany(limit, match) {
        const matched = [];
        let index = 0;
        const noting = (task) => {
          const matches = match(task);
          if (matches) matched.push(index);
          index++;
          return matches;
        };
        try {
          return super.takeMany(limit, typeof match === "function" ? noting : match);
        } catch (error) {
          if (error.name === "Error") this.removeAll(matched);
          throw error;
        }
      },
    },
  ],
  "wraps the error that match throws": [
    /expected the caller's own error/,
    {
      take(match) {
        try {
          return super.take(match);
        } catch (cause) {
          throw cause.name === "Error" ? new Error("match failed", { cause }) : cause;
        }
      },
    },
  ],
  "searches in two passes": [
    /queue\.take\(/,
    {
      take(match) {
        if (typeof match === "function") [...this].some((task) => match(task));
        return super.take(match);
      },
    },
  ],
  "iterates over a copy": [
    /for \(const task of/,
    {
      [Symbol.iterator]() {
        return this.entries.map((entry) => entry.task).values();
      },
    },
  ],
  "notices a change only by its size": [
    /if \(\+\+calls === \d\) \[/,
    {
      revision() {
        return this.size;
      },
    },
  ],
  "iterates for ever": [
    /\[\.\.\.queue\];\s+The last line visited \[1, 1\]; expected \[1\]/,
    { after: () => 0 },
  ],
  "returns a composition backwards": [
    /removeComposition/,
    {
      removeComposition(composition) {
        return super.removeComposition(composition).reverse();
      },
    },
  ],
  "reuses the array that it returns": [
    /\[queue\.takeMany\(1\), queue\.takeMany\(1\)\]/,
    {
      takeMany(limit, match) {
        this.batch ??= [];
        this.batch.splice(0, Infinity, ...super.takeMany(limit, match));
        return this.batch;
      },
    },
  ],
  "accepts a fractional composition": [
    /push\(0\.5, 1\);\s+The last line gave .*; expected a TypeError or RangeError/,
    {
      push(composition, task) {
        return super.push(typeof composition === "number" ? Math.floor(composition) : composition, task);
      },
    },
  ],
  "changes before it refuses an argument": [
    /takeMany\(-1\);\s+queue\.size/,
    {
      takeMany(limit, match) {
        if (limit < 0) this.shift();
        return super.takeMany(limit, match);
      },
    },
  ],
  "drops a task when it grows past 512": [
    /n < 5\d\d;/,
    {
      push(composition, task) {
        if (this.size === 512) this.entries.pop();
        return super.push(composition, task);
      },
    },
  ],
  "forgets live tickets when it compacts": [
    /remove\(ticket/,
    {
      peak: 0,
      shift() {
        this.peak = Math.max(this.peak, this.size);
        if (this.peak > 256 && this.size < this.peak / 8) {
          for (const entry of this.entries) entry.ticket = {};
          this.peak = 0;
        }
        return super.shift();
      },
    },
  ],
  "voids its tickets when it rewrites": [
    /rewrite.*remove\(tickets/s,
    {
      rewrite(replace) {
        this.entries = this.entries.map(({ composition, task }) => ({
          composition,
          task: replace(task, composition),
          ticket: {},
        }));
      },
    },
  ],
  "rewrites backwards": [
    /rewrite.*;\s+The last line visited/,
    {
      rewrite(replace) {
        for (const entry of this.entries.toReversed()) entry.task = replace(entry.task, entry.composition);
      },
    },
  ],
  "gives rewrite a composition cut to 32 bits": [
    /push\(-?\d{10,}.*rewrite/s,
    {
      rewrite(replace) {
        for (const entry of this.entries) entry.task = replace(entry.task, entry.composition | 0);
      },
    },
  ],
  "keeps the last task that it shifted": [
    /shift\(\);\s+A task that left .* is still referenced/,
    {
      shift() {
        this.last = super.shift();
        return this.last;
      },
    },
  ],
  "lets a ticket keep its task": [
    /is still referenced/,
    {
      push(composition, task) {
        return Object.assign(super.push(composition, task), { task });
      },
    },
  ],
};
