import { readFileSync, writeFileSync } from "node:fs";
import { measureSizes, SIZE_TABLE, SIZES_PAGE } from "./size-table.js";

const table = await measureSizes();
writeFileSync(SIZES_PAGE, readFileSync(SIZES_PAGE, "utf8").replace(SIZE_TABLE, table));
console.log(table);
