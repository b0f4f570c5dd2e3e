import { execFile, fork } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { onTestFinished } from "vitest";
import { setUp } from "../test/suite/harness.js";
import { POSTGRES_CTL } from "./routes.js";

/** A fresh schema, with real processes that act on it and the history that they write. */
export async function stage(url) {
  const context = await setUp({ url }, { expectErrors: true });
  const folder = mkdtempSync(join(tmpdir(), "dispatchq-"));
  const history = join(folder, "history");
  const alive = new Set();
  writeFileSync(history, "");
  onTestFinished(async () => {
    await Promise.all([...alive].map(kill));
    rmSync(folder, { recursive: true });
  });

  function spawn(role) {
    const settings = JSON.stringify({ url, schema: context.schema, history, ...role });
    const child = fork(new URL("./actor.js", import.meta.url), [settings], { execArgv: [] });
    alive.add(child.on("exit", () => alive.delete(child)));
    return child;
  }

  /** The history so far, or its entries of one kind. */
  function events(kind?) {
    const all = readFileSync(history, "utf8")
      .split("\n")
      .slice(0, -1)
      .map((line) => JSON.parse(line));
    return kind === undefined ? all : all.filter(({ event }) => event === kind);
  }

  return { ...context, spawn, events };
}

export async function kill(child) {
  if (child.kill("SIGKILL")) await once(child, "exit");
}

/** Stops the server with no checkpoint, as a crash would, and starts it again. */
export function crashServer() {
  return promisify(execFile)(POSTGRES_CTL, ["restart", "-m", "immediate"]);
}
