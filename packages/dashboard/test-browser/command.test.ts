import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { expect, onTestFinished, test } from "vitest";
import { open, shows, stage } from "./stage.js";

const BIN = fileURLToPath(new URL("../bin/dispatchq-dashboard.js", import.meta.url));

test("the command prints a URL that shows its queue, and ends when it is interrupted", async () => {
  const { queue, schema } = await stage();
  await queue.add("mail");
  const child = spawn(process.execPath, [BIN, "--schema", schema, "--read-only"]);
  onTestFinished(() => void child.kill("SIGKILL"));
  const [printed] = await once(child.stdout, "data");
  await shows(await open(`${String(printed).trim()}jobs`), /read only.*1: mail/);
  child.kill("SIGINT");
  expect(await once(child, "exit")).toEqual([0, null]);
});

test.each([
  [["--port", "99999"], 2, "--port must be at most 65535"],
  [["--colour"], 2, "Unknown option '--colour'"],
  [["--url", "a", "--directory", "b"], 2, "give --url or --directory, but not both"],
  [["--schema", "never_made"], 1, "never_made"],
])("%j ends it with code %i, and says why", async (args, code, cause) => {
  await expect(promisify(execFile)(process.execPath, [BIN, ...args])).rejects.toMatchObject({
    code,
    stderr: expect.stringContaining(cause),
  });
});
