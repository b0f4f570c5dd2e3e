// One file, so that all share one embedded database, which takes seconds to start.
import { describe } from "vitest";
import { memoryQueue } from "./client.js";
import { changing } from "./suite/changing.js";
import { guarding } from "./suite/guarding.js";
import { mounting } from "./suite/mounting.js";
import { showing } from "./suite/showing.js";

const queue = await memoryQueue();

for (const part of [showing, changing, guarding, mounting]) describe(part.name, () => part(queue));
