import { execFile, spawnSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import { PostgresQueue } from "@dispatchq/postgres";
import { ROOT } from "./pages.js";

const TSC = join(ROOT, "node_modules/typescript/bin/tsc");
const STAND_INS = join(ROOT, "docs/recipes/stand-ins");
const PRELOAD = new URL("checked-log.js", import.meta.url).href;
/** Without the first, a short program spends half of its time optimizing the embedded database's WebAssembly. */
const FLAGS = ["--liftoff-only", "--enable-source-maps", "--import", PRELOAD];
/** Generous, since starting an embedded database on a loaded machine takes tens of seconds. */
export const TIME_LIMIT = 120_000;

const compilerOptions = {
  target: "es2022",
  lib: ["es2023", "esnext.disposable", "dom"],
  types: ["node"],
  module: "nodenext",
  moduleDetection: "force",
  strict: true,
  allowJs: true,
  skipLibCheck: true,
  sourceMap: true,
  rootDir: "src",
  outDir: "out",
};

const oneLine = (text) => text.replace(/\s+/g, " ").trim();

/** Snippets compiled together, each in a folder of its own. The folders lie under docs/, to share its packages. */
export class Sandbox {
  private readonly folder = mkdtempSync(join(ROOT, "docs/.snippets-"));
  private readonly typeErrors: string[];
  private emptyQueue: Promise<string> | undefined;

  constructor(private readonly snippets) {
    this.write("tsconfig.json", JSON.stringify({ compilerOptions, include: ["src"] }));
    this.write("src/globals.d.ts", "declare function checkedLog(index: number, ...values: unknown[]): void;");
    for (const [index, { main, source, files }] of snippets.entries()) {
      for (const [name, text] of Object.entries({ ...files, [main]: source }))
        this.write(`src/${index}/${name}`, text);
      if (source.includes("./stand-ins/"))
        cpSync(STAND_INS, join(this.folder, `src/${index}/stand-ins`), { recursive: true });
    }
    const tsc = spawnSync(process.execPath, [TSC, "--pretty", "false"], {
      cwd: this.folder,
      encoding: "utf8",
    });
    this.typeErrors = (tsc.stdout + tsc.stderr).split(/\n(?=\S)/).filter(Boolean);
  }

  /** Rejects if the snippet does not type-check, does not exit with 0, or prints what its comments do not say. */
  async check(snippet) {
    const index = this.snippets.indexOf(snippet);
    const errors = this.typeErrors.filter(
      (error) => error.startsWith(`src/${index}/`) || !error.startsWith("src/"),
    );
    if (errors.length > 0) throw new Error(errors.join("\n"));
    if (snippet.source.includes("// =>")) throw new Error("a `// =>` comment has no console.log of its own");

    const cwd = join(this.folder, `out/${index}`);
    if (snippet.source.includes('directory: "./queue"')) {
      this.emptyQueue ??= this.makeQueue();
      cpSync(await this.emptyQueue, join(cwd, "queue"), { recursive: true });
    }
    const log = this.write(`logs/${index}`, "");
    await promisify(execFile)(process.execPath, [...FLAGS, "snippet.js"], {
      cwd,
      env: { ...process.env, SNIPPET_LOG: log },
      timeout: TIME_LIMIT,
    }).catch((error) => {
      throw new Error(
        error.killed ? "it did not exit by itself" : `it exited with ${error.code}\n${error.stderr}`,
      );
    });

    const records = readFileSync(log, "utf8")
      .split("\n")
      .filter(Boolean)
      .map((line) => JSON.parse(line));
    for (const [position, expected] of snippet.expected.entries()) {
      // A line that runs several times is described by its outputs in order, with commas between.
      const printed = records.flatMap(([from, text]) => (from === position ? [text] : [])).join(", ");
      if (oneLine(printed) !== oneLine(expected)) {
        throw new Error(`the page says: ${expected}\nit printed:    ${oneLine(printed)}`);
      }
    }
  }

  remove() {
    rmSync(this.folder, { recursive: true });
  }

  /** Creating an embedded database takes seconds, so each snippet that opens one gets a copy of this. */
  private async makeQueue() {
    const directory = join(this.folder, "queue");
    await (await PostgresQueue.open({ directory })).close();
    return directory;
  }

  private write(name, text) {
    const path = join(this.folder, name);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text);
    return path;
  }
}
