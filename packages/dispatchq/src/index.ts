export {
  type Backend,
  type BackendFactory,
  DispatchError,
  type ErrorCode,
  type Lane,
  type RetryOptions,
  type Ticket,
  WalkingBackend,
} from "@dispatchq/core";
export * from "@dispatchq/dispatcher";
export * from "@dispatchq/executor";
export * from "@dispatchq/linked-list";
export * from "@dispatchq/ordered-map";
export * from "@dispatchq/ordering";
export * from "@dispatchq/two-level";
