import { Threads } from "@dispatchq/threads";
import { Executor } from "dispatchq";

export async function GET() {
  try {
    const threads = new Threads(new Executor(), new URL("../../work.mjs", import.meta.url));
    return Response.json(await threads.run("double", 21));
  } catch (error) {
    return Response.json(error.message);
  }
}
