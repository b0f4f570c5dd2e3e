export { ladder } from "./ladder.js";
