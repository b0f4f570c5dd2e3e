import { getEventListeners } from "node:events";
import { afterEach, expect, test, vi } from "vitest";
import { Emitter, InterceptorSlot, unwatchAbort, watchAbort } from "../src/index.js";

afterEach(() => vi.unstubAllGlobals());

test("many callbacks share one listener, which leaves with the last", () => {
  const { signal } = new AbortController();
  const callbacks = Array.from({ length: 100 }, () => () => {});
  for (const callback of callbacks) watchAbort(signal, callback);
  expect(getEventListeners(signal, "abort")).toHaveLength(1);
  for (const callback of callbacks) unwatchAbort(signal, callback);
  expect(getEventListeners(signal, "abort")).toHaveLength(0);
});

test("an abort reaches callbacks in order, but not one that an earlier callback removed", () => {
  const controller = new AbortController();
  const seen = [];
  const second = () => seen.push("second");
  watchAbort(controller.signal, (reason) => {
    seen.push(reason);
    unwatchAbort(controller.signal, second);
  });
  watchAbort(controller.signal, second);
  watchAbort(controller.signal, () => seen.push("third"));
  controller.abort("why");
  expect(seen).toEqual(["why", "third"]);
});

test("a listener is added once, and may remove itself", () => {
  const emitter = new Emitter(["tick"]);
  const once = vi.fn(() => emitter.off("tick", once));
  emitter.on("tick", once);
  emitter.on("tick", once);
  emitter.emit("tick", 1);
  emitter.emit("tick", 2);
  expect(once.mock.calls).toEqual([[1]]);
  expect(emitter.has("tick")).toBe(false);
});

test("a listener that throws stops neither the others nor the emitter, and its error surfaces later", () => {
  const later = [];
  vi.stubGlobal("queueMicrotask", (callback) => later.push(callback));
  const emitter = new Emitter(["tick"]);
  const next = vi.fn();
  emitter.on("tick", () => {
    throw new Error("broken listener");
  });
  emitter.on("tick", next);
  emitter.emit("tick", 1);
  expect(next).toHaveBeenCalledWith(1);
  expect(later[0]).toThrow("broken listener");
});

test("an unknown event is refused", () => {
  expect(() => new Emitter(["tick"]).on("tock", () => {})).toThrow('event must be one of "tick"; got "tock"');
});

test("a slot holds one interceptor at a time, and each remover takes away only its own", () => {
  const seen = [];
  const slot = new InterceptorSlot("the queue", () => seen.push(slot.interceptor));
  const removeFirst = slot.fill("first");
  expect(() => slot.fill("second")).toThrow("the queue already has an interceptor");
  removeFirst();
  slot.fill("second");
  removeFirst();
  expect(seen).toEqual(["first", undefined, "second"]);
});
