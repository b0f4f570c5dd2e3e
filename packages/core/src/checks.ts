/** The longest delay that timers accept, about 24.8 days. A longer one would fire at once. */
export const MAX_DELAY = 2 ** 31 - 1;
const MAX_SHOWN = 60;
const isSafeInteger = Number.isSafeInteger;

/** A value as an error message shows it: short, and without running any of the caller's code. */
export function describe(value: unknown): string {
  switch (typeof value) {
    case "string":
      return JSON.stringify(value.length > MAX_SHOWN ? `${value.slice(0, MAX_SHOWN)}…` : value);
    case "bigint":
      return `${value}n`;
    case "function":
      return "a function";
    case "object":
      if (value === null) return "null";
      return Array.isArray(value) ? `an array of ${value.length}` : "an object";
    default:
      return String(value);
  }
}

/** The error for a bad argument: a `RangeError` if its type is `rightType`, else a `TypeError`. */
export function invalid(name: string, accepts: string, value: unknown, rightType?: string): Error {
  const message = `${name} must be ${accepts}; got ${describe(value)}`;
  return typeof value === rightType ? new RangeError(message) : new TypeError(message);
}

// Every push runs these three. V8 always inlines a function this small, so each leaves its message to another.

export function checkComposition(value: unknown): asserts value is number {
  if (!isSafeInteger(value)) refuseComposition(value);
}

export function checkTask(value: unknown): void {
  if (value === undefined) refuseTask();
}

export function checkObject(name: string, value: unknown): asserts value is object {
  if (typeof value !== "object" || value === null) refuseObject(name, value);
}

function refuseComposition(value: unknown): never {
  throw invalid("composition", "a safe integer", value, "number");
}

function refuseTask(): never {
  throw invalid("task", "anything but undefined", undefined);
}

function refuseObject(name: string, value: unknown): never {
  throw invalid(name, "an object", value);
}

/** The entries of a `Map` or the like are not its properties, so they would be ignored. */
function refuseCollection(name: string, value: object): never {
  if (Array.isArray(value)) refuseObject(name, value);
  throw new TypeError(
    `${name} must be a plain object; got a Map or another iterable. Use Object.fromEntries`,
  );
}

/** Only the type can be checked: whether a ticket is live, and whose it is, is for its queue to say. */
export function checkTicket(value: unknown): asserts value is object {
  if (typeof value !== "object" || value === null) throw invalid("ticket", "a ticket from push()", value);
}

export function checkFunction(name: string, value: unknown): void {
  if (typeof value !== "function") throw invalid(name, "a function", value);
}

export function checkString(name: string, value: unknown): asserts value is string {
  if (typeof value !== "string") throw invalid(name, "a string", value);
}

export function checkBoolean(name: string, value: unknown): asserts value is boolean {
  if (typeof value !== "boolean") throw invalid(name, "true or false", value);
}

export function checkInteger(name: string, value: unknown, min: number): asserts value is number {
  if (!isSafeInteger(value) || (value as number) < min) {
    throw invalid(name, `an integer of at least ${min}`, value, "number");
  }
}

/** A finite number, which need not be whole. */
export function checkNumber(
  name: string,
  value: unknown,
  min = -Infinity,
  max = Infinity,
): asserts value is number {
  if (Number.isFinite(value) && (value as number) >= min && (value as number) <= max) return;
  const range = max < Infinity ? ` from ${min} to ${max}` : min > -Infinity ? ` of at least ${min}` : "";
  throw invalid(name, `a finite number${range}`, value, "number");
}

/** A count that may be `Infinity`. */
export function checkLimit(name: string, value: unknown, min: number): asserts value is number {
  if (value !== Infinity && (!Number.isInteger(value) || (value as number) < min)) {
    throw invalid(name, `an integer of at least ${min}, or Infinity`, value, "number");
  }
}

/** A time in milliseconds that a timer can wait for. */
export function checkDuration(name: string, value: unknown, min = 0): asserts value is number {
  if (typeof value !== "number" || !(value >= min && value <= MAX_DELAY)) {
    throw invalid(name, `a number of milliseconds from ${min} to ${MAX_DELAY}`, value, "number");
  }
}

export function checkChoice<T extends string>(
  name: string,
  value: unknown,
  choices: readonly T[],
): asserts value is T {
  if (!choices.includes(value as T)) {
    throw invalid(name, `one of ${choices.map(describe).join(", ")}`, value, "string");
  }
}

export function checkSignal(value: unknown): asserts value is AbortSignal {
  if (typeof (value as AbortSignal | undefined)?.throwIfAborted !== "function") {
    throw invalid("signal", "an AbortSignal", value);
  }
}

/** An options object. With `known`, a misspelt option is refused too, instead of being ignored. */
export function checkOptions(name: string, value: unknown, known?: readonly string[]): void {
  checkObject(name, value);
  if (Symbol.iterator in value) refuseCollection(name, value);
  if (known === undefined) return;
  for (const key in value) {
    if (!known.includes(key)) {
      throw new TypeError(`${name} has no option ${describe(key)}; it accepts ${known.join(", ")}`);
    }
  }
}

/** Checks an optional time limit, and returns it. `Infinity` is no limit, and gives `undefined`. */
export function timeLimit(name: string, value: number | undefined): number | undefined {
  if (value === undefined || value === Infinity) return undefined;
  checkDuration(name, value);
  return value;
}

/**
 * Checks a value that is compared as text, so that `1` and `"1"` are the same, and returns that text.
 * An error shows `owner` after `name`, which spares a hot path from joining them.
 */
export function keyText(name: string, key: unknown, maxLength: number, owner?: string): string {
  if (typeof key === "string" && key.length <= maxLength) return key;
  return Number.isFinite(key) ? `${key}` : refuseKey(name, key, maxLength, owner);
}

function refuseKey(name: string, key: unknown, maxLength: number, owner: string | undefined): never {
  const whose = owner === undefined ? name : `${name} ${describe(owner)}`;
  const accepts = `a finite number or a string of at most ${maxLength} characters`;
  throw invalid(whose, accepts, key, typeof key === "number" ? "number" : "string");
}

/** The inputs of a `map`. */
export function checkInputs(value: unknown): void {
  const methods = value as Partial<Iterable<unknown> & AsyncIterable<unknown>> | undefined;
  if (
    typeof methods?.[Symbol.asyncIterator] !== "function" &&
    typeof methods?.[Symbol.iterator] !== "function"
  ) {
    throw invalid("inputs", "an iterable or an async iterable", value);
  }
}
