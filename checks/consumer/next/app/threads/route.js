import { resolve } from "node:path";
import { Threads } from "@dispatchq/threads";
import { Executor } from "dispatchq";

export async function GET() {
  return Response.json(await new Threads(new Executor(), resolve("work.mjs")).run("double", 21));
}
