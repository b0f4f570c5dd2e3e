import { words } from "@dispatchq/postgres/internal";
import type { Child } from "hono/jsx";
import type { Filter } from "../filter.js";
import { paths } from "../paths.js";
import { type Html, useView } from "./view.js";

interface Target {
  /** A path below the base. */
  to: string;
  children: Child;
}

interface ActionProps extends Target {
  primary?: boolean;
  /** For a screen reader, where the text alone does not say what it acts on. */
  label?: string;
}

export function Link({ to, current, children }: Target & { current?: boolean }): Html {
  return (
    <a href={useView().base + to} aria-current={current ? "page" : undefined}>
      {children}
    </a>
  );
}

export function JobLink({ id }: { id: number }): Html {
  return <Link to={paths.job(id)}>{id}</Link>;
}

/** A number of jobs, which leads to them. Zero leads nowhere. */
export function Count(props: { value: number; estimated?: boolean; filter: Filter }): Html {
  if (props.value === 0) return <span class="zero">0</span>;
  return <Link to={paths.jobs(props.filter)}>{words.roughly(props.value, props.estimated)}</Link>;
}

/** Opens a form. A reader does not see it. */
export function Ask({ to, primary, label, children }: ActionProps): Html | null {
  const { base, canWrite } = useView();
  if (!canWrite) return null;
  return (
    <a class={primary ? "button primary" : "button"} href={base + to} aria-label={label}>
      {children}…
    </a>
  );
}

/** Makes a change at once. A reader does not see it. */
export function Do({ to, primary, label, children }: ActionProps): Html | null {
  const { base, canWrite } = useView();
  if (!canWrite) return null;
  return (
    <form method="post" action={base + to}>
      <button type="submit" class={primary ? "button primary" : "button"} aria-label={label}>
        {children}
      </button>
    </form>
  );
}
