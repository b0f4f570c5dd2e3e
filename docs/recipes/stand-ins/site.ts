// A site of seven pages. It refuses its fourth request, and counts the requests that overlap.
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";

export async function startSite({ delay = 0, diesAfter = Infinity } = {}) {
  let requests = 0;
  let open = 0;
  const server = createServer(async (request, response) => {
    const number = ++requests;
    if (number > diesAfter) return response.destroy();
    site.mostAtOnce = Math.max(site.mostAtOnce, ++open);
    await sleep(5);
    open--;
    if (request.url === "/robots.txt") return response.end(`Crawl-delay: ${delay}`);
    if (number === 4) return response.writeHead(503).end();
    site.pages++;
    const page = Number(request.url?.slice(1));
    const links = page < 4 ? [2 * page, 2 * page + 1] : [1];
    response.end(links.map((link) => `<a href="/${link}">page ${link}</a>`).join(""));
  });
  await once(server.listen(0, "127.0.0.1").unref(), "listening");
  const { port } = server.address() as AddressInfo;
  const site = { url: new URL(`http://127.0.0.1:${port}/1`), mostAtOnce: 0, pages: 0 };
  return site;
}
