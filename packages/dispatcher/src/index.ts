export { Dispatcher } from "./dispatcher.js";
export type {
  Composition,
  DispatcherOptions,
  NextOptions,
  Placement,
  PushOptions,
  Query,
  Route,
} from "./options.js";
export { checkOrder, type Order } from "./order.js";
export { OrderedQueue } from "./ordered-queue.js";
export type { Reservation } from "./reservation.js";
