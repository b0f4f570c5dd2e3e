import { expect, describe as group, test } from "vitest";
import {
  checkChoice,
  checkComposition,
  checkDuration,
  checkEngines,
  checkInteger,
  checkLimit,
  checkOptions,
  checkSignal,
  DispatchError,
  describe,
  keyText,
  retryPolicy,
} from "../src/index.js";

group("a check names the option, what it accepts and what it got", () => {
  test.each([
    [() => checkComposition(1.5), RangeError, "composition must be a safe integer; got 1.5"],
    [() => checkComposition("7"), TypeError, 'composition must be a safe integer; got "7"'],
    [() => checkComposition(7n), TypeError, "composition must be a safe integer; got 7n"],
    [
      () => checkInteger("attempts", Infinity, 1),
      RangeError,
      "attempts must be an integer of at least 1; got Infinity",
    ],
    [
      () => checkLimit("limit", -1, 0),
      RangeError,
      "limit must be an integer of at least 0, or Infinity; got -1",
    ],
    [() => checkDuration("timeout", 2 ** 31), RangeError, "from 0 to 2147483647; got 2147483648"],
    [() => checkDuration("timeout", Number.NaN), RangeError, "got NaN"],
    [
      () => checkChoice("lane", "gpu", ["io", "compute"]),
      RangeError,
      'lane must be one of "io", "compute"; got "gpu"',
    ],
    [() => checkSignal(new AbortController()), TypeError, "signal must be an AbortSignal; got an object"],
    [() => checkOptions("options", null), TypeError, "options must be an object; got null"],
    [() => checkOptions("options", []), TypeError, "got an array of 0"],
    [
      () => checkOptions("options", { limt: 1 }, ["limit"]),
      TypeError,
      'has no option "limt"; it accepts limit',
    ],
    [() => keyText("key", "abc", 2), RangeError, "key must be a finite number or a string of at most 2"],
    [() => keyText("key", Number.NaN, 2), RangeError, "got NaN"],
    [() => keyText("a key of", null, 2, "api"), TypeError, 'a key of "api" must be'],
    [() => checkEngines([]), TypeError, "at least one name"],
    [() => checkEngines(["kvm", 2]), TypeError, "each of engines must be a string; got 2"],
    [() => retryPolicy({ attempts: 0 }), RangeError, "retry.attempts"],
  ])("case %#", (check, type, message) => {
    expect(check).toThrow(type);
    expect(check).toThrow(message);
  });
});

test("a value is shown briefly, and none of its code runs", () => {
  expect(describe("x".repeat(1e6)).length).toBeLessThan(70);
  expect(describe(Object.create(null))).toBe("an object");
  expect(describe(Symbol("lane"))).toBe("Symbol(lane)");
});

test("a DispatchError has its name, code and cause", () => {
  const cause = new Error("disk full");
  expect(new DispatchError("ERR_CLOSED", "closed", { cause })).toMatchObject({
    name: "DispatchError",
    code: "ERR_CLOSED",
    cause,
  });
});
