export * from "./amounts.js";
export * from "./causes.js";
export * from "./problems.js";
