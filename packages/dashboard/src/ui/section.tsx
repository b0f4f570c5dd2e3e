import { createHash } from "node:crypto";
import type { Child } from "hono/jsx";
import type { Html } from "./view.js";

/** An element's id, by which a refresh knows it again wherever it has moved to. */
export function idOf(...parts: unknown[]): string {
  return `_${createHash("sha256").update(JSON.stringify(parts)).digest("hex").slice(0, 12)}`;
}

export function Section({ title, aside, children }: { title: string; aside?: Child; children: Child }): Html {
  return (
    <section id={idOf(title)}>
      <div class="heading">
        <h2>{title}</h2>
        {aside}
      </div>
      {children}
    </section>
  );
}

export function Empty({ children }: { children: Child }): Html {
  return <p class="card empty">{children}</p>;
}

/** Stands in for a part that the next refresh brings. */
export function Pending(): Html {
  return <Empty>Looking through the jobs…</Empty>;
}
