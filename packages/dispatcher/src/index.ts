export type { Composition } from "./composition.js";
export { Dispatcher } from "./dispatcher.js";
export type { DispatcherOptions, NextOptions, PushOptions, Query, Route } from "./options.js";
