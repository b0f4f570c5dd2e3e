import { once } from "node:events";
import { writeFileSync } from "node:fs";
import type { Server } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { runServer } from "verdaccio";
import { run, scratchFolder } from "./shell.js";

export interface Registry {
  url: string;
  /** Points npm and pnpm at this registry, and keeps the user's own settings and cache out of it. */
  env: NodeJS.ProcessEnv;
  close(): void;
}

/** A Verdaccio on loopback. It keeps our packages to itself, and fetches others from npm's configured registry. */
export async function startRegistry(): Promise<Registry> {
  const folder = scratchFolder();
  const upstream = (await run(folder, ["npm", "config", "get", "registry"])).trim();
  const ours = { access: "$all", publish: "$all" };
  const config = {
    self_path: folder,
    storage: folder,
    uplinks: { upstream: { url: upstream } },
    packages: { dispatchq: ours, "@dispatchq/*": ours, "**": { access: "$all", proxy: "upstream" } },
    web: { enable: false },
    log: { type: "stdout", level: "error" },
  };
  const server: Server = await runServer(config as unknown as Parameters<typeof runServer>[0]);
  await once(server.listen(0, "127.0.0.1"), "listening");
  const host = `//127.0.0.1:${(server.address() as AddressInfo).port}/`;
  const url = `http:${host}`;
  // npm will not publish without a token, though this registry asks for none.
  const userconfig = join(folder, "npmrc");
  writeFileSync(userconfig, `${host}:_authToken=rehearsal\n`);
  return {
    url,
    env: {
      npm_config_registry: url,
      npm_config_userconfig: userconfig,
      npm_config_cache: join(folder, ".npm"),
    },
    close: () => void server.close().closeAllConnections(),
  };
}
