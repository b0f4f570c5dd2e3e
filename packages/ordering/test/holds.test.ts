import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { claimOf, holdsOf, normalizePath, ORDERING_LIMITS } from "../src/index.js";

describe("normalizePath", () => {
  test.each([
    ["", ""],
    ["/", ""],
    [".", ""],
    ["../..", ""],
    ["/a/b", "/a/b"],
    ["a/b/", "/a/b"],
    ["//A\\\\B\\", "/a/b"],
    ["/a/./b/../c", "/a/c"],
    ["/../../a", "/a"],
    ["/a/..", ""],
    ["/a/.../.b/c.", "/a/.../.b/c."],
    ["C:\\Users\\Me", "/c:/users/me"],
  ])("%j is %j", (path, normal) => {
    expect(normalizePath(path)).toBe(normal);
  });

  test.each([
    ["composed and decomposed accents", "/caf\u00e9", "/CAFE\u0301"],
    ["marks in either order", "/q\u0307\u0323", "/q\u0323\u0307"],
    ["final sigma", "/ΟΔΟΣ", "/οδοσ", "/οδος"],
    ["sharp s", "/straße", "/STRASSE", "/STRAẞE"],
    ["the Turkish i", "/İstanbul", "/istanbul", "/ıstanbul", "/ISTANBUL"],
    ["the Kelvin sign", "/\u212a", "/k"],
    ["ligatures and full-width letters", "/ﬁle", "/ＦＩＬＥ", "/file"],
    ["Hangul syllables and their letters", "/한", "/\u1112\u1161\u11ab"],
    ["invisible characters", "\ufeff/a\u200cb", "/ab"],
    ["a full-width slash", "/a／b", "/a/b"],
  ])("joins %s", (_, ...spellings) => {
    expect(new Set(spellings.map((path) => normalizePath(path))).size).toBe(1);
  });

  test("keeps different letters apart", () => {
    expect(new Set(["/e", "/é", "/è", "/е"].map((path) => normalizePath(path))).size).toBe(4);
  });

  test("a name that only looks like .. stays under its parent", () => {
    expect(normalizePath("/a/‥/b")).toMatch(/^\/a\//);
  });

  test("no change of case or Unicode form separates a character from itself", () => {
    const missed = [];
    for (let code = 0x41; code < 0x20000; code++) {
      const letter = String.fromCodePoint(code);
      const forms = [letter.toUpperCase(), letter.toLowerCase(), letter.toLocaleUpperCase("tr")];
      forms.push(letter.normalize("NFD"), letter.normalize("NFKC"));
      const same = (form) => form === letter || normalizePath(`/x${form}x`) === normalizePath(`/x${letter}x`);
      if (!forms.every(same)) missed.push(code.toString(16));
    }
    expect(missed).toEqual([]);
  });

  test("the short cut for normal paths agrees with the long way", () => {
    const paths = fc.string({ unit: fc.constantFrom("/", "/", "\\", ".", "a", "B", "é", "\n") });
    fc.assert(
      fc.property(paths, (path) => normalizePath(path) === normalizePath(`./${path}`)),
      { seed: 1, numRuns: 5000 },
    );
  });
});

describe("holdsOf", () => {
  const holds = (key, path) =>
    holdsOf(key, path)
      .map(({ name, exclusive }) => `${exclusive ? "owns" : "shares"} ${name}`)
      .sort();

  test("owns keys and paths and shares ancestors, under names that stored queues rely on", () => {
    expect(holds("k", "/R/a")).toEqual(["owns /r/a", "owns k", "shares /", "shares /r"]);
    expect(holds(["/r", "#/r", ""], "")).toEqual(["owns ", "owns ##/r", "owns #/r", "owns /"]);
  });

  test("lists each name once, exclusive if any use of it is", () => {
    expect(holds([1, "1", -0, 0], undefined)).toEqual(["owns 0", "owns 1"]);
    const expected = ["owns /a", "owns /a/x", "owns /a/y", "shares /"];
    expect(holds(undefined, ["/a/x", "/a", "/a/y", "/A/x/"])).toEqual(expected);
    expect(holds(undefined, ["/a", "/a/x", "/a/y"])).toEqual(expected);
  });

  test("no key and no path is no claim", () => {
    expect([claimOf(undefined, undefined), claimOf([], [])]).toEqual([undefined, undefined]);
  });

  const { length, depth, count } = ORDERING_LIMITS;

  test("accepts input at the limits", () => {
    expect(holdsOf("k".repeat(length), "/a".repeat(depth))).toHaveLength(depth + 2);
    const siblings = Array.from({ length: count }, (_, i) => `/a/b/c/d/e/f/${i}`);
    expect(holdsOf(undefined, siblings)).toHaveLength(count + 7);
  });

  const unrelated = Array.from({ length: count }, (_, i) => `/${i}/a/b/c/d/e`);

  test.each([
    [null, undefined, TypeError, /^key must be a finite number or a string.*got null/],
    [{}, undefined, TypeError, /^key must/],
    [1n, "/a", TypeError, /^key must/],
    [Number.NaN, undefined, RangeError, /^key must.*got NaN/],
    [["a", undefined], undefined, TypeError, /^each of key must/],
    [[["a"]], undefined, TypeError, /^each of key must/],
    ["k".repeat(length + 1), undefined, RangeError, /^key must.*8192 characters/],
    [Array(count + 1).fill(1), undefined, RangeError, /^key must.*at most 10000/],
    [undefined, 7, TypeError, /^path must be a string.*got 7/],
    [undefined, ["/a", null], TypeError, /^each of path must/],
    [undefined, "/a".repeat(depth + 1), RangeError, /^path must be at most 256 segments deep/],
    [undefined, "a".repeat(length + 1), RangeError, /^path must.*8192 characters/],
    [undefined, unrelated, RangeError, /^path must.*50000/],
  ])("refuses bad input %# by name", (key, path, type, message) => {
    expect(() => claimOf(key, path)).toThrow(type);
    expect(() => claimOf(key, path)).toThrow(message);
  });
});

test("the length limit holds for a path that grows when it is normalised", () => {
  expect(() => normalizePath("\u3300".repeat(ORDERING_LIMITS.length / 2))).toThrow("once normalised");
  expect(() => normalizePath("\ufdfa".repeat(ORDERING_LIMITS.length))).toThrow(RangeError);
  expect(normalizePath("a".repeat(ORDERING_LIMITS.length))).toHaveLength(ORDERING_LIMITS.length + 1);
});
