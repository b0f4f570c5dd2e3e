import { describe } from "@dispatchq/core";
import { POSTGRES_LIMITS } from "../limits.js";

const { jsonBytes, jsonDepth } = POSTGRES_LIMITS;

/**
 * A payload or result as JSON, or `undefined` for `undefined`. O(size).
 *
 * It refuses what `JSON.stringify` would silently change, such as `NaN` or a `Map`. As there, `toJSON` is honoured
 * and a property that is `undefined` is left out.
 */
export function toJson(what: "payload" | "result" | "progress", value: unknown): string | undefined {
  if (value === undefined) return undefined;
  const flaw = new Inspection(what).findFlaw(value, 0);
  if (flaw !== undefined) throw new TypeError(`${what} must be JSON; ${what}${flaw}`);
  const json = JSON.stringify(value);
  // No UTF-16 unit takes more than three bytes.
  if (json.length * 3 > jsonBytes && Buffer.byteLength(json) > jsonBytes) throw tooLarge(what);
  return json;
}

export function fromJson(json: string | null): unknown {
  return json === null ? undefined : JSON.parse(json);
}

function tooLarge(what: string): RangeError {
  return new RangeError(
    `${what} must be at most ${jsonBytes} bytes as JSON; store it elsewhere and pass a reference`,
  );
}

class Inspection {
  private readonly what: string;
  /** Counts down by no more than the bytes seen, so that a huge value is refused before it is all walked. */
  private room: number = jsonBytes;

  constructor(what: string) {
    this.what = what;
  }

  /** Where the first value that JSON cannot hold is, and what it is: `.rows[2] is NaN`. */
  findFlaw(given: unknown, depth: number): string | undefined {
    const value = hasToJson(given) ? given.toJSON() : given;
    this.room -= typeof value === "string" ? value.length + 2 : 1;
    if (this.room < 0) throw tooLarge(this.what);
    if (value === null || typeof value === "string" || typeof value === "boolean" || Number.isFinite(value)) {
      return undefined;
    }
    if (typeof value !== "object") return ` is ${describe(value)}`;
    if (depth === jsonDepth) {
      throw new TypeError(
        `${this.what} must be JSON; it is circular, or nested more than ${jsonDepth} levels deep`,
      );
    }
    return Array.isArray(value) ? this.inArray(value, depth + 1) : this.inObject(value, depth + 1);
  }

  private inArray(array: unknown[], depth: number): string | undefined {
    for (let index = 0; index < array.length; index++) {
      const flaw = this.findFlaw(array[index], depth);
      if (flaw !== undefined) return `[${index}]${flaw}`;
    }
    return undefined;
  }

  private inObject(object: object, depth: number): string | undefined {
    const tag = Object.prototype.toString.call(object);
    if (tag !== "[object Object]") return ` is of type ${tag.slice(8, -1)}`;
    for (const key of Object.keys(object)) {
      const value = (object as Record<string, unknown>)[key];
      const flaw = value === undefined ? undefined : this.findFlaw(value, depth);
      if (flaw !== undefined) return `.${key}${flaw}`;
    }
    return undefined;
  }
}

function hasToJson(value: unknown): value is { toJSON(): unknown } {
  return typeof (value as { toJSON?: unknown } | null | undefined)?.toJSON === "function";
}
