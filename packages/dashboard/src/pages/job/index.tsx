import type { JobWithHistory } from "@dispatchq/postgres";
import { words } from "@dispatchq/postgres/internal";
import { isFinished } from "../../filter.js";
import { paths } from "../../paths.js";
import { readLimits, readWorkers } from "../../reading/shared.js";
import { Ask, Do, Link } from "../../ui/links.js";
import { Section } from "../../ui/section.js";
import { Badge, Block, clip, JsonBlock } from "../../ui/text.js";
import type { Html } from "../../ui/view.js";
import type { Page, Visit } from "../../visit.js";
import { readChain } from "./chain.js";
import { Composition, readComposition } from "./composition.js";
import { Facts } from "./facts.js";
import { Attempts, Steps } from "./history.js";
import { readJob } from "./record.js";
import { WhyItWaits } from "./why.js";

export async function jobPage(visit: Visit, idText: string): Promise<Page> {
  const job = await readJob(visit, idText);
  const [chain, workers, limits] = await Promise.all([
    readChain(visit, job),
    readWorkers(visit),
    readLimits(visit),
  ]);
  const others = await readComposition(visit, job);
  const { id, name, state, error, steps = [], history = [], composition } = job;
  const values = { Payload: job.payload, Progress: job.progress, Result: job.result };
  return {
    title: `Job ${id}: ${clip(name, 60)}`,
    badge: <Badge state={state} />,
    actions: <Actions job={job} />,
    body: (
      <>
        {chain.length > 0 && <WhyItWaits chain={chain} workers={workers} limits={limits} />}
        {error && (
          <Section title={state === "failed" ? "Error" : "Latest error"}>
            <Block text={words.withoutUrls(words.errorLines(error).join("\n"))} />
          </Section>
        )}
        <div class="columns" id="contents">
          <Section title="Details" aside={<Link to={`${paths.job(id)}/json`}>As JSON</Link>}>
            <Facts job={job} />
          </Section>
          <div>
            {Object.entries(values).map(
              ([title, value]) =>
                value !== undefined && (
                  <Section title={title}>
                    <JsonBlock value={value} />
                  </Section>
                ),
            )}
          </div>
        </div>
        {steps.length > 0 && <Steps steps={steps} />}
        {history.length > 0 && <Attempts attempts={history} failed={job.attempts ?? 0} workers={workers} />}
        {composition !== undefined && <Composition composition={composition} others={others} />}
      </>
    ),
  };
}

/** What would end its wait is offered beside the cause. */
function Actions({ job: { id, state } }: { job: JobWithHistory }): Html | null {
  if (isFinished(state)) return null;
  return (
    <>
      {state === "failed" && (
        <Do to={paths.change("retry", { id })} primary>
          Retry
        </Do>
      )}
      {state !== "running" && <Ask to={paths.change("priority", { id })}>Change priority</Ask>}
      <Ask to={paths.send(id)}>Send an event</Ask>
      <Ask to={paths.change("cancel", { id })}>Cancel the job</Ask>
    </>
  );
}
