import { buffer } from "node:stream/consumers";
import { UsageError } from "./readers.js";

/** In valid JSON: a string, so that the digits in it are passed over, or a number. */
const STRING_OR_NUMBER = /"[^"\\]*(?:\\.[^"\\]*)*"|[\d-][\d.e+-]*/gi;

/** The JSON in an operand, or for `-` on stdin. */
export async function readPayload(operand: string): Promise<unknown> {
  return parsePayload(operand === "-" ? decode(await buffer(process.stdin)) : operand, "PAYLOAD");
}

/** JSON that would reach the handler changed is refused. */
export function parsePayload(json: string, name: string): unknown {
  const payload = parse(json, name);
  for (const [token] of json.matchAll(STRING_OR_NUMBER)) {
    if (isRounded(token)) {
      throw new UsageError(
        `${name} must be free of numbers that JavaScript would round; give ${token.length > 60 ? `${token.slice(0, 59)}…` : token} as text`,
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

function parse(json: string, name: string): unknown {
  try {
    return JSON.parse(json);
  } catch (error) {
    throw new UsageError(`${name} must be JSON, such as '{"to":"ada"}': ${(error as Error).message}`);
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
