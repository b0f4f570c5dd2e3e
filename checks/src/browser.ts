import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { build } from "esbuild";
import { chromium } from "playwright-core";

/** Bundles a module for browsers, loads it in a headless Chromium, and returns the first line that it logs. */
export async function firstLogInChromium(module: string, executablePath: string): Promise<string> {
  const { outputFiles } = await build({
    entryPoints: [module],
    bundle: true,
    format: "esm",
    platform: "browser",
    write: false,
  });
  const server = createServer(({ url }, response) => {
    const isScript = url === "/main.js";
    response.setHeader("content-type", isScript ? "text/javascript" : "text/html");
    response.end(
      isScript ? outputFiles[0].contents : '<!doctype html><script type="module" src="/main.js"></script>',
    );
  });
  await once(server.listen(0, "127.0.0.1").unref(), "listening");

  const browser = await chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
  try {
    const page = await browser.newPage();
    const [message] = await Promise.all([
      Promise.race([
        page.waitForEvent("console"),
        new Promise<never>((_, reject) => page.on("pageerror", reject)),
      ]),
      page.goto(`http://127.0.0.1:${(server.address() as AddressInfo).port}/`),
    ]);
    return message.text();
  } finally {
    await browser.close();
    server.close();
  }
}
