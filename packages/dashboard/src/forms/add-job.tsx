import { readers } from "@dispatchq/postgres/internal";
import { BOUNDS } from "../bounds.js";
import { usesOf } from "../filter.js";
import { withNotice } from "../notices.js";
import { paths } from "../paths.js";
import { readLimits, readWorkers } from "../reading/shared.js";
import { type Form, FormCard, Submit } from "./form.js";
import { PAYLOAD_INPUT, readPayload } from "./payload.js";

export const addJob: Form = {
  async show(visit, draft) {
    const [workers, limits] = await Promise.all([readWorkers(visit), readLimits(visit)]);
    const offered = (names: string[]): string[] => [...new Set(names)].sort().slice(0, BOUNDS.rows);
    const name = visit.query.text("name");
    const inputs = [
      {
        name: "name",
        label: "Name",
        value: name,
        required: true,
        suggestions: offered(workers.flatMap(({ names }) => names)),
      },
      PAYLOAD_INPUT,
      { name: "key", label: "Key", hint: "It runs in order with this key's jobs." },
      { name: "path", label: "Path", hint: "It runs in order with jobs at, above or under it." },
      { name: "delay", label: "Delay", hint: "Such as 30s, 10m or 2h." },
      { name: "priority", label: "Priority", hint: "The highest goes first. Default 0." },
      { name: "attempts", label: "Attempts", hint: "Default: the worker's." },
      { name: "unique", label: "Unique value", hint: "Adds nothing if a job of this name has it." },
      { name: "limit", label: "Limit", suggestions: offered(limits.map((limit) => limit.name)) },
      { name: "limitKey", label: "Limit key" },
    ];
    return {
      title: "Add a job",
      body: (
        <FormCard
          draft={draft}
          inputs={inputs}
          buttons={<Submit>Add the job</Submit>}
          back={paths.jobs({ name })}
        />
      ),
    };
  },

  async apply({ queue }, typed) {
    const attempts = typed.read("attempts", readers.whole);
    const id = await queue.add(typed.required("name"), readPayload(typed), {
      key: typed.text("key"),
      path: typed.text("path"),
      delay: typed.read("delay", readers.span),
      priority: typed.read("priority", readers.number),
      retry: attempts === undefined ? undefined : { attempts },
      unique: typed.text("unique"),
      uses: usesOf(typed.text("limit"), typed.text("limitKey")),
    });
    return withNotice(paths.job(id), "added");
  },
};
