import { invalid } from "@dispatchq/core";
import { ORDERING_LIMITS } from "./limits.js";

const SEPARATORS = /[/\\]+/;
const NOT_ASCII = /[^\0-\x7f]/;
const INVISIBLE = /\p{Default_Ignorable_Code_Point}/gu;
/** What is left of a Turkish dotted capital I once it is in lower case. */
const DOTTED_I = /i\u0307+/g;
/** Matches whatever keeps an ASCII path from being its own normal form. */
const NEEDS_WORK = /^[^/]|[A-Z\\\x80-\uffff]|\/\.{0,2}(?:\/|$)/;

/**
 * Checks a path and returns its normal form: `""` for the root, else `/` before each segment. O(length).
 *
 * Two spellings that some file system or database takes for one place get the same form. That joins a few
 * paths that are in fact distinct, such as `ß` and `ss`: a needless wait is harmless, a missed conflict is not.
 */
export function normalizePath(path: unknown, name = "path"): string {
  const { length, depth } = ORDERING_LIMITS;
  if (typeof path !== "string" || path.length > length) {
    throw invalid(name, `a string of at most ${length} characters`, path, "string");
  }
  // A segment takes two characters or more, so a path this short cannot be too deep.
  if (path.length <= 2 * depth && !NEEDS_WORK.test(path)) return path;

  const segments = NOT_ASCII.test(path) ? foldAll(resolve(path)) : resolve(path.toLowerCase());
  if (segments.length > depth) throw invalid(name, `at most ${depth} segments deep`, path, "string");
  const normal = segments.length === 0 ? "" : `/${segments.join("/")}`;
  // One character can fold to eighteen. The separator that is put in front does not count.
  if (normal.length > length + 1)
    throw invalid(name, `at most ${length} characters once normalised`, path, "string");
  return normal;
}

function resolve(path: string): string[] {
  const segments: string[] = [];
  for (const segment of path.split(SEPARATORS)) {
    if (segment === "..") segments.pop();
    else if (segment !== "" && segment !== ".") segments.push(segment);
  }
  return segments;
}

/**
 * Folding comes after resolving, so that a name such as `‥`, which folds to `..`, cannot climb out of its parent.
 * A separator that folding uncovers, as in `／`, only moves a path deeper under the same parent.
 */
function foldAll(segments: string[]): string[] {
  return segments.flatMap((segment) => fold(segment).split(SEPARATORS)).filter((segment) => segment !== "");
}

/** Lower case alone would keep `ς` from `σ` and `ß` from `ss`; upper case alone, `ẞ` from `ß`. */
function fold(text: string): string {
  const decomposed = text.replace(INVISIBLE, "").normalize("NFKD");
  return decomposed.toLowerCase().toUpperCase().toLowerCase().replace(DOTTED_I, "i").normalize("NFKC");
}
