import PQueue9 from "p-queue";
import PQueue10 from "p-queue-10";
import { backends } from "./backends.js";

/** p-queue 9 on every backend, and p-queue 10 on one: no backend can tell the two apart. */
export const hosts = [
  ...backends.map(([name, backend]) => ({ version: 9, PQueue: PQueue9, name, backend })),
  ...backends.slice(-1).map(([name, backend]) => ({ version: 10, PQueue: PQueue10, name, backend })),
];
