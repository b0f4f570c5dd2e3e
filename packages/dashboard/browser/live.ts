// Keeps a page up to date, for as long as someone is looking.
import { isSelecting, update } from "./update.js";

/** How many ms to wait after a refresh that failed, or that was put off. */
const RETRY = 3000;
const TIMEOUT = 30_000;

const main = document.getElementById("main") as HTMLElement;
const toggle = document.getElementById("live") as HTMLInputElement;
const trouble = document.getElementById("trouble") as HTMLElement;

let dueAt = Infinity;
let timer: number | undefined;
/** When the page last showed the queue. An error page never has. */
let shownAt = document.getElementById("failure") === null ? new Date() : undefined;

function refreshIn(ms: number): void {
  dueAt = performance.now() + ms;
  schedule();
}

function schedule(): void {
  clearTimeout(timer);
  if (toggle.checked && !document.hidden && dueAt !== Infinity)
    timer = setTimeout(refresh, dueAt - performance.now());
}

async function refresh(): Promise<void> {
  dueAt = Infinity;
  try {
    const response = await fetch(location.href, {
      headers: { "dispatchq-refresh": "1" },
      redirect: "manual",
      signal: AbortSignal.timeout(TIMEOUT),
    });
    show(response.status, new DOMParser().parseFromString(await response.text(), "text/html"));
  } catch {
    fail("The dashboard's server does not answer.");
  }
}

function show(status: number, page: Document): void {
  const next = page.getElementById("main");
  const failure = page.getElementById("failure")?.textContent ?? undefined;
  if (next === null) {
    fail(status >= 500 ? `The server answered with ${status}.` : "Reload it: you may have to sign in again.");
  } else if (status >= 500 && shownAt !== undefined) {
    // What was last known is worth more than an error page.
    fail(failure ?? "");
  } else if (isSelecting() || !toggle.checked) {
    refreshIn(RETRY);
  } else {
    update(main, next);
    trouble.hidden = true;
    document.title = page.title;
    if (failure === undefined) shownAt = new Date();
    refreshIn(Number(next.dataset.refreshIn ?? Infinity));
  }
}

function fail(reason: string): void {
  const text = `This page has not been updated${shownAt ? ` since ${shownAt.toLocaleTimeString()}` : ""}. ${reason}`;
  // A screen reader would announce it again.
  if (trouble.textContent !== text) trouble.textContent = text;
  trouble.hidden = false;
  refreshIn(RETRY);
}

export function keepLive(): void {
  if (main.dataset.refreshIn === undefined) return;
  (toggle.parentElement as HTMLElement).hidden = false;
  toggle.addEventListener("change", schedule);
  document.addEventListener("visibilitychange", schedule);
  refreshIn(Number(main.dataset.refreshIn));
}
