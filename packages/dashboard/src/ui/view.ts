import { createContext, useContext } from "hono/jsx";
import type { JSX } from "hono/jsx/jsx-runtime";

export type Html = JSX.Element;

/** What any part of a page may need to know. */
export interface View {
  base: string;
  canWrite: boolean;
  /** By the queue's clock, in ms since 1970. */
  now: number;
}

export const ViewContext = createContext<View>({ base: "", canWrite: false, now: 0 });

export function useView(): View {
  return useContext(ViewContext);
}
