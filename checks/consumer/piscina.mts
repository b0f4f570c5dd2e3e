import { queueOptions, type WithComposition } from "@dispatchq/hosts/piscina";
import { twoLevel } from "@dispatchq/two-level";
import { Piscina, queueOptionsSymbol } from "piscina";
import { expectEqual } from "./expect.mjs";

const pool = new Piscina<WithComposition<object>, number>({
  filename: new URL("./work.mjs", import.meta.url).href,
  name: "nextTurn",
  maxThreads: 1,
  ...queueOptions(twoLevel),
});
// The first finds the thread free.
const turns = [3, 2, 1].map((composition) => pool.run({ [queueOptionsSymbol]: { composition } }));
// @ts-expect-error: a composition is a number.
const refused = await pool.run({ [queueOptionsSymbol]: { composition: "1" } }).catch((error) => error.name);
expectEqual("piscina", [await Promise.all(turns), refused], [[0, 2, 1], "TypeError"]);
await pool.close();
console.log("ok");
