import Denque from "denque";
import { Line } from "../lane/line.js";
import type { Extras, Task } from "./task.js";

/**
 * The limit on one composition's tasks, across lanes. A task holds a place while it is ready or running.
 * Taking and giving back are O(1) for tasks that come in order, and O(log n) for others.
 */
export class Cap {
  private free: number;
  /** Both may hold tasks that have since ended or stopped asking, which are skipped. */
  private readonly parents = new Denque<Task>();
  private readonly line = new Line<Task>("submission");

  constructor(places: number) {
    this.free = places;
  }

  get hasPlace(): boolean {
    return this.free > 0;
  }

  /** Gives the task a place, or puts it in line. A parent that resumes goes to the front. */
  take(task: Task): boolean {
    if (this.free > 0) {
      this.free--;
      (task.extras as Extras).underCap = true;
      return true;
    }
    if (task.stage === "resuming") this.parents.push(task);
    else this.line.push(task);
    return false;
  }

  /** Takes a task's place back. Returns the task that gets it, if one was in line. */
  giveBack(task: Task): Task | undefined {
    (task.extras as Extras).underCap = false;
    for (let heir = this.next(); heir !== undefined; heir = this.next()) {
      const extras = heir.extras as Extras;
      const isAsking = heir.stage === "capped" || heir.stage === "resuming";
      if (!isAsking || extras.underCap || heir === task) continue;
      extras.underCap = true;
      return heir;
    }
    this.free++;
    return undefined;
  }

  private next(): Task | undefined {
    return this.parents.pop() ?? this.line.take();
  }
}
