import { checkChoice, checkFunction } from "./checks.js";

export type Listener<Event> = (event: Event) => void;

/** Typed events for any runtime. `Events` maps each event's name to its payload. */
export class Emitter<Events> {
  private readonly names: readonly (keyof Events & string)[];
  /** Each array is replaced, never changed, so a listener may call `on` or `off`. None is empty. */
  private readonly listeners: { [Name in keyof Events]?: readonly Listener<Events[Name]>[] } = {};

  constructor(names: readonly (keyof Events & string)[]) {
    this.names = names;
  }

  on<Name extends keyof Events>(name: Name, listener: Listener<Events[Name]>): void {
    this.off(name, listener);
    this.listeners[name] = [...(this.listeners[name] ?? []), listener];
  }

  off<Name extends keyof Events>(name: Name, listener: Listener<Events[Name]>): void {
    checkChoice("event", name, this.names);
    checkFunction("listener", listener);
    const rest = this.listeners[name]?.filter((other) => other !== listener);
    this.listeners[name] = rest?.length ? rest : undefined;
  }

  /** Whether anyone listens: ask before building a payload. */
  has(name: keyof Events): boolean {
    return this.listeners[name] !== undefined;
  }

  emit<Name extends keyof Events>(name: Name, event: Events[Name]): void {
    const listeners = this.listeners[name];
    if (listeners !== undefined) for (const listener of listeners) callListener(listener, event);
  }
}

/** A listener's error surfaces as an uncaught exception, as with `EventTarget`, and never reaches the caller. */
export function callListener<Event>(listener: Listener<Event>, event: Event): void {
  try {
    listener(event);
  } catch (error) {
    queueMicrotask(() => {
      throw error;
    });
  }
}
