export { twoLevel } from "./two-level.js";
