// Serves the built app on loopback, and writes down what each route answers.
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { createServer } from "node:http";
import next from "next";

const app = next({ dev: false });
await app.prepare();
const server = createServer(app.getRequestHandler());
await once(server.listen(0, "127.0.0.1"), "listening");

const answers = {};
for (const route of ["threads", "url", "queue"]) {
  answers[route] = await (await fetch(`http://127.0.0.1:${server.address().port}/${route}`)).json();
}
writeFileSync("answers.json", JSON.stringify(answers));
process.exit();
