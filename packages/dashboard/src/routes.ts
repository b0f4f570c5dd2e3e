import { addJob } from "./forms/add-job.js";
import { cancel, prioritize, retry, runNow } from "./forms/change-jobs.js";
import { changeLimit, endBackOff } from "./forms/change-limit.js";
import type { Form } from "./forms/form.js";
import { pause, resume } from "./forms/pause.js";
import { sendEvent } from "./forms/send-event.js";
import { jobsPage } from "./pages/jobs.js";
import { limitsPage } from "./pages/limits.js";
import { overviewPage } from "./pages/overview/index.js";
import { schedulesPage } from "./pages/schedules.js";
import { workersPage } from "./pages/workers.js";
import type { Page, Visit } from "./visit.js";

/** These refresh by themselves. */
export const PAGES: Record<string, (visit: Visit) => Promise<Page>> = {
  "/": overviewPage,
  "/jobs": jobsPage,
  "/limits": limitsPage,
  "/workers": workersPage,
  "/schedules": schedulesPage,
};

export const FORMS: Record<string, Form> = {
  "/jobs/add": addJob,
  "/jobs/retry": retry,
  "/jobs/cancel": cancel,
  "/jobs/run-now": runNow,
  "/jobs/priority": prioritize,
  "/jobs/send": sendEvent,
  "/limits/change": changeLimit,
  "/limits/end-back-off": endBackOff,
  "/pause": pause,
  "/resume": resume,
};
