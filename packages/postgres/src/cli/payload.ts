import { buffer } from "node:stream/consumers";
import { UsageError } from "./flags.js";
import { clip } from "./text.js";

/** In valid JSON: a string, so that the digits in it are passed over, or a number. */
const STRING_OR_NUMBER = /"[^"\\]*(?:\\.[^"\\]*)*"|[\d-][\d.e+-]*/gi;

/** The JSON in an operand, or for `-` on stdin. What would reach the handler changed is refused. */
export async function readPayload(operand: string): Promise<unknown> {
  const json = operand === "-" ? decode(await buffer(process.stdin)) : operand;
  const payload = parse(json);
  for (const [token] of json.matchAll(STRING_OR_NUMBER)) {
    if (isRounded(token)) {
      throw new UsageError(
        `PAYLOAD must be free of numbers that JavaScript would round; give ${clip(token, 60)} as text`,
      );
    }
  }
  return payload;
}

function decode(bytes: Uint8Array): string {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw new UsageError("PAYLOAD must be in UTF-8");
  }
}

function parse(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch (error) {
    throw new UsageError(`PAYLOAD must be JSON, such as '{"to":"ada"}': ${(error as Error).message}`);
  }
}

/** As `add_job` judges it: past the safe integers, a number must be written back with the digits that it came with. */
function isRounded(token: string): boolean {
  const number = Number(token);
  return Math.abs(number) > Number.MAX_SAFE_INTEGER && digitsOf(token) !== digitsOf(String(number));
}

function digitsOf(number: string): string | undefined {
  return /[1-9](?:\d*[1-9])?/.exec(number.replace(/e.*|\./gi, ""))?.[0];
}
