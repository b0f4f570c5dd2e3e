// Every page and form works without this script.
import { keepLive } from "./live.js";

/** In ms. */
const DOUBLE_CLICK = 3000;

// A link that is copied or reloaded should not tell of the change again.
const url = new URL(location.href);
if (url.searchParams.has("done")) {
  url.searchParams.delete("done");
  history.replaceState(null, "", url);
}

// A second click would add a second job.
let submittedAt = -Infinity;
addEventListener("submit", (event) => {
  if ((event.target as HTMLFormElement).method !== "post") return;
  if (event.timeStamp - submittedAt < DOUBLE_CLICK) event.preventDefault();
  else submittedAt = event.timeStamp;
});

keepLive();
