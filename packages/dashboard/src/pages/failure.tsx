import type { Failure } from "../http/failure.js";
import { Link } from "../ui/links.js";
import { clip, sentence } from "../ui/text.js";
import type { Page } from "../visit.js";

export function failurePage({ status, title, message }: Failure, isRead: boolean): Page {
  const outage = isRead
    ? "This page tries again every few seconds."
    : "The change may have been made, in whole or in part. Look before you try it again.";
  return {
    title,
    body: (
      <div class="card panel">
        <p id="failure">{sentence(clip(message, 1000))}</p>
        <p class="note">{status === 503 ? outage : <Link to="/">Go to the overview</Link>}</p>
      </div>
    ),
  };
}
