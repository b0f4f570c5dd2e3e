import { clearLine, clearScreenDown, cursorTo } from "node:readline";
import { count, duration } from "../inspect/words/index.js";
import { clip, printable } from "./text.js";

/** What a command has to say, for programs and for people. */
export interface Report {
  json: unknown;
  lines: string[];
}

/** How often progress is shown, in ms: in place on a terminal, and a line at a time in a log. */
const PROGRESS_INTERVAL = process.stderr.isTTY ? 500 : 2000;

/** All of the command's output passes through here, and is made printable on the way. */
export class Terminal {
  private readonly json: boolean;
  private progressOnScreen = false;

  constructor(json: boolean) {
    this.json = json;
  }

  print({ json, lines }: Report): void {
    this.write(process.stdout, this.json ? JSON.stringify(json, null, 2).split("\n") : lines);
  }

  /** Replaces the screen with as much of a report as fits. Elsewhere reports follow each other, JSON one to a line. */
  redraw({ json, lines }: Report): void {
    const { stdout } = process;
    if (this.json || !stdout.isTTY) {
      this.write(stdout, this.json ? [JSON.stringify(json)] : [...lines, ""]);
      return;
    }
    cursorTo(stdout, 0, 0);
    clearScreenDown(stdout);
    // A terminal of unknown size reports 0.
    const fitting = lines.slice(0, (stdout.rows || Infinity) - 1);
    this.write(
      stdout,
      fitting.map((line) => clip(line, stdout.columns || Infinity)),
    );
  }

  /** A remark that is no part of the result. */
  note(line: string): void {
    this.write(process.stderr, [line]);
  }

  /** Runs `work`, and shows how far it has come if it takes a while. */
  async showing<T>(
    doing: string,
    work: (onProgress: (done: number, total: number) => void) => Promise<T>,
  ): Promise<T> {
    const start = performance.now();
    let shownAt = start;
    let share = "";
    const show = (): void => {
      const now = performance.now();
      if (now - shownAt < PROGRESS_INTERVAL) return;
      shownAt = now;
      this.showProgress(`${doing}${share} (${duration(now - start)})`);
    };
    // An embedded database lets no timer fire between batches, so each batch also shows it.
    const timer = setInterval(show, PROGRESS_INTERVAL / 5);
    try {
      return await work((done, total) => {
        share = `: ${count(done)} of ${count(total)}`;
        show();
      });
    } finally {
      clearInterval(timer);
      this.eraseProgress();
    }
  }

  private showProgress(line: string): void {
    this.eraseProgress();
    this.progressOnScreen = process.stderr.isTTY;
    process.stderr.write(this.progressOnScreen ? line : `${line}\n`);
  }

  private eraseProgress(): void {
    if (!this.progressOnScreen) return;
    this.progressOnScreen = false;
    clearLine(process.stderr, 0);
    cursorTo(process.stderr, 0);
  }

  private write(stream: NodeJS.WriteStream, lines: string[]): void {
    this.eraseProgress();
    stream.write(lines.map((line) => `${printable(line)}\n`).join(""));
  }
}
