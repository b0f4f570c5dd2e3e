import { describe } from "vitest";
import { suite } from "../test/suite/index.js";
import { ROUTES } from "./routes.js";

describe.each(ROUTES)("%s", (_, url) => suite({ url }));
