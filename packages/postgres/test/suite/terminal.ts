import { vi } from "vitest";
import { run } from "../../src/cli/run.js";
import { setUp } from "./harness.js";

/** What `work` returns, and what it prints. */
export async function capture(work) {
  const output = { stdout: "", stderr: "" };
  const spies = Object.keys(output).map((stream) =>
    vi.spyOn(process[stream], "write").mockImplementation((text) => {
      output[stream] += text;
      return true;
    }),
  );
  const result = await work();
  for (const spy of spies) spy.mockRestore();
  return { result, ...output };
}

/** As `setUp`, with the command on that queue. It runs in this process, since no other can share an embedded database. */
export async function setUpCommand(source, options?) {
  const found = await setUp(source, options);
  const [[flag, place]] = Object.entries(source);
  async function dispatchq(line) {
    const args = [`--${flag}`, place, "--schema", found.schema, ...line.split(" ")];
    const { result, ...output } = await capture(() => run(args));
    return { code: result, ...output };
  }
  const json = async (line) => JSON.parse((await dispatchq(`${line} --json`)).stdout);
  return { ...found, dispatchq, json };
}
