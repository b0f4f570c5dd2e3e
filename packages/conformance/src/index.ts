export { type CheckOptions, type CheckReport, checkBackend } from "./check-backend.js";
export { ConformanceError } from "./conformance-error.js";
