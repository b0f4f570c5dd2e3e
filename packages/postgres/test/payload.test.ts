import { Readable } from "node:stream";
import { afterEach, expect, test, vi } from "vitest";
import { readPayload } from "../src/cli/payload.js";

afterEach(() => vi.restoreAllMocks());

function piped(bytes) {
  vi.spyOn(process, "stdin", "get").mockReturnValue(Readable.from([bytes]));
  return readPayload("-");
}

test.for([
  "12345678901234567890",
  "9007199254740993",
  '{"a\\"":[1,-9007199254740993]}',
  "1.2345678901234567890E+19",
  "9007199254740992.5",
  "1e999",
])("%s would be rounded, and is refused", async (json) => {
  await expect(readPayload(json)).rejects.toThrow(/would round; give -?\d.* as text$/);
});

test.for([
  "9007199254740992",
  "100000000000000000000000",
  "-6.02e23",
  "0.1234567890123456789",
  '{"12345678901234567890":"\\\\\\" 12345678901234567890"}',
])("%s is taken", async (json) => {
  expect(await readPayload(json)).toEqual(JSON.parse(json));
});

test("stdin may have a byte order mark and Windows line ends", async () => {
  expect(await piped(Buffer.from('\ufeff{\r\n"to": "josé"\r\n}\r\n'))).toEqual({ to: "josé" });
});

test.for(["latin1", "utf16le"])("stdin in %s is refused, and not stored garbled", async (encoding) => {
  await expect(piped(Buffer.from('"josé"', encoding))).rejects.toThrow("must be in UTF-8");
});
