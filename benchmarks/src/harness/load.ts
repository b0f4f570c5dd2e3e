import { readdirSync } from "node:fs";
import { pathToFileURL } from "node:url";
import type { BackendFactory } from "@dispatchq/core";
import { builtInBackends } from "../backends.js";
import { UserError } from "../cli/user-error.js";
import type { Settings, SuiteFactory } from "./suite.js";

/** Each suite's name and module URL. Nothing is loaded. */
export function findSuites(): Map<string, string> {
  // The sources say which suites exist: the compiler leaves a deleted one's output behind.
  const names = readdirSync(new URL("../../src/suites/", import.meta.url)).sort();
  return new Map(names.map((name) => [name, new URL(`../suites/${name}/index.js`, import.meta.url).href]));
}

export async function loadSuite(url: string, settings: Settings): Promise<ReturnType<SuiteFactory>> {
  const factory: SuiteFactory = (await import(url)).default;
  return factory({ ...settings, backends: await loadBackends(settings.backendModules) });
}

async function loadBackends(modules: string[]): Promise<Record<string, BackendFactory>> {
  const backends = { ...builtInBackends };
  for (const path of modules) {
    const factory = await importFactory(path);
    let name = factory.name === "default" || factory.name === "" ? "custom" : factory.name;
    while (name in backends) name = `your-${name}`;
    backends[name] = factory;
  }
  return backends;
}

/** A module's default export, or else its only exported function. */
async function importFactory(path: string): Promise<BackendFactory> {
  try {
    const module = await import(pathToFileURL(path).href);
    const candidates = typeof module.default === "function" ? [module.default] : Object.values(module);
    const [factory, ...others] = candidates.filter((value) => typeof value === "function");
    if (factory === undefined || others.length > 0 || typeof factory()?.shift !== "function") {
      throw new Error(
        "it must export a function that returns a backend, as its default or its only function",
      );
    }
    return factory;
  } catch (error) {
    throw new UserError(`--backend ${path}: ${(error as Error).message}`);
  }
}
