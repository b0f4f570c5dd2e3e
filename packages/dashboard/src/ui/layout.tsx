import { raw } from "hono/html";
import { ASSETS } from "../assets.generated.js";
import type { Page } from "../visit.js";
import { Link } from "./links.js";
import { type Html, type View, ViewContext } from "./view.js";

export interface Frame extends View {
  path: string;
  notice: string | undefined;
  /** In ms. Without it, the page stays as it is. */
  refreshIn?: number | undefined;
}

const SECTIONS = {
  "/": "Overview",
  "/jobs": "Jobs",
  "/limits": "Limits",
  "/workers": "Workers",
  "/schedules": "Schedules",
};

/** A whole document. A refresh replaces only its `main`. */
export function Layout({ page, frame }: { page: Page; frame: Frame }): Html {
  const { base, notice, refreshIn } = frame;
  return (
    <ViewContext.Provider value={frame}>
      {raw("<!doctype html>")}
      <html lang="en">
        <head>
          <meta charset="utf-8" />
          <meta name="viewport" content="width=device-width, initial-scale=1" />
          <title>{`${page.title} · dispatchq`}</title>
          <link rel="icon" href={base + ASSETS.icon.path} />
          <link rel="stylesheet" href={base + ASSETS.style.path} />
          <script type="module" src={base + ASSETS.script.path} />
          {refreshIn === 0 && (
            <noscript>
              <meta http-equiv="refresh" content="1" />
            </noscript>
          )}
        </head>
        <body>
          <Masthead {...frame} />
          <div class="messages" role="status">
            {notice && <p class="message good">{notice}</p>}
            <p class="message bad" id="trouble" hidden />
          </div>
          <main id="main" data-refresh-in={refreshIn}>
            <div class="heading" id="heading">
              <h1>{page.title}</h1>
              {page.badge}
              <div class="actions">{page.actions}</div>
            </div>
            {page.body}
          </main>
        </body>
      </html>
    </ViewContext.Provider>
  );
}

function Masthead({ base, path, canWrite }: Frame): Html {
  const section = `/${path.split("/")[1]}`;
  return (
    <header class="masthead">
      <a class="skip" href="#main">
        Skip to the content
      </a>
      <span class="brand">
        <img src={base + ASSETS.icon.path} alt="" width="20" height="20" />
        dispatchq
      </span>
      <nav aria-label="Sections">
        {Object.entries(SECTIONS).map(([to, label]) => (
          <Link to={to} current={to === section}>
            {label}
          </Link>
        ))}
      </nav>
      <span class="tools">
        {!canWrite && <span class="badge">read only</span>}
        <label class="live" hidden>
          <input type="checkbox" id="live" checked />
          Auto-refresh
        </label>
      </span>
    </header>
  );
}
