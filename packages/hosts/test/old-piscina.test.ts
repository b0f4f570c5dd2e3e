import { twoLevel } from "@dispatchq/two-level";
import { expect, it, vi } from "vitest";
import { queueOptions } from "../src/piscina/index.js";

vi.mock("piscina", () => import("piscina-4"));

it("refuses to adapt a Piscina that would not keep the order", () => {
  expect(() => queueOptions(twoLevel)).toThrow(/needs Piscina 5\.4 or later.*this is Piscina 4\./);
});
