import { checkOptions, describe, invalid, PermanentError } from "@dispatchq/core";
import type { StandardSchemaV1 } from "@standard-schema/spec";
import type { EncodedJob } from "./encode.js";
import { fromJson } from "./json.js";

/** A message names at most so many issues. */
const MOST_ISSUES = 5;

/** A queue's `schemas`. They see a payload as it is stored, which is after it has been through JSON. */
export class Validators {
  private readonly byName = new Map<string, StandardSchemaV1.Props>();
  /** Settles after the latest check, and never rejects. */
  private last: Promise<unknown> = Promise.resolve();

  constructor(schemas: object) {
    checkOptions("schemas", schemas);
    for (const [name, schema] of Object.entries(schemas)) {
      const standard = (schema as StandardSchemaV1 | undefined)?.["~standard"];
      if (typeof standard?.validate !== "function")
        throw invalid(`the schema for ${describe(name)}`, "a Standard Schema validator", schema);
      this.byName.set(name, standard);
    }
  }

  has(name: string): boolean {
    return this.byName.has(name);
  }

  /**
   * Calls `next` if every payload fits, and rejects with a `TypeError` if not. Checks take turns, so adds keep their
   * order whatever a validator waits for. With a `label`, an error says which job it is about.
   */
  guard<T>(
    jobs: readonly Pick<EncodedJob, "name" | "payload">[],
    next: () => Promise<T>,
    label?: string,
  ): Promise<T> {
    if (this.byName.size === 0) return next();
    const checked = this.last.then(async () => {
      for (const [index, { name, payload }] of jobs.entries()) {
        const { issues } = (await this.byName.get(name)?.validate(fromJson(payload ?? null))) ?? {};
        if (issues) throw new TypeError(`${label ? `${label}[${index}]: ` : ""}${messageFor(name, issues)}`);
      }
    });
    const result = checked.then(next);
    this.last = checked.catch(() => {});
    return result;
  }

  /** What a handler is to get for a stored payload. One that does not fit will not on a later attempt either. */
  async parse(name: string, payload: unknown): Promise<unknown> {
    const result = await (this.byName.get(name) as StandardSchemaV1.Props).validate(payload);
    if (result.issues) throw new PermanentError(messageFor(name, result.issues));
    return result.value;
  }
}

function messageFor(name: string, issues: readonly StandardSchemaV1.Issue[]): string {
  const shown = issues.slice(0, MOST_ISSUES).map(({ path = [], message }) => {
    const keys = path.map((step) => String(typeof step === "object" ? step.key : step));
    return `${["payload", ...keys].join(".")}: ${message}`;
  });
  if (issues.length > MOST_ISSUES) shown.push(`and ${issues.length - MOST_ISSUES} more`);
  return `the payload does not fit the schema for ${describe(name)}; ${shown.join("; ")}`;
}
