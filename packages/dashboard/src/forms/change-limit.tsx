import type { Rate } from "@dispatchq/core";
import type { KeyLimit, LimitUse } from "@dispatchq/postgres";
import { readers, words } from "@dispatchq/postgres/internal";
import { NotFound } from "../http/failure.js";
import { withNotice } from "../notices.js";
import { paths } from "../paths.js";
import { Input, type InputProps, Inputs } from "../ui/inputs.js";
import { Do } from "../ui/links.js";
import { Section } from "../ui/section.js";
import { clip } from "../ui/text.js";
import { type Html, useView } from "../ui/view.js";
import type { Visit } from "../visit.js";
import { type Form, FormCard, Submit } from "./form.js";

type Settings = Pick<KeyLimit, "concurrency" | "rate">;

/** Changes a limit for all of its keys, or with a `key` in the query, for that one. */
export const changeLimit: Form = {
  async show(visit, draft) {
    const limit = await limitOf(visit);
    const key = visit.query.text("key");
    const [own = {}] = key === undefined ? [limit] : await visit.queue.keyLimits({ name: limit.name, key });
    return {
      title: `Change the ${clip(words.limitKey({ limit: limit.name, key: key ?? "" }))}`,
      body: (
        <>
          <FormCard
            draft={draft}
            inputs={inputsFor(own, key === undefined ? undefined : limit)}
            buttons={<Submit>Save</Submit>}
            back="/limits"
          >
            <p>
              {key === undefined
                ? "Each key has the whole of the limit, unless it has settings of its own."
                : "These are for this key alone. Leave a field empty to follow the limit."}
            </p>
          </FormCard>
          {key === undefined && <ChooseKey limit={limit.name} />}
          {limit.keysBackingOff > 0 && (
            <Section title="Back-off">
              <div class="card panel">
                <p>
                  No job starts on a key that is backing off. This limit has{" "}
                  {words.count(limit.keysBackingOff)} of those.
                  {key === undefined && " Open a key, above, to end its back-off."}
                </p>
                <Do to={paths.endBackOff(limit.name, key)}>
                  End the back-off {key === undefined ? "of jobs with no key" : "of this key"}
                </Do>
              </div>
            </Section>
          )}
        </>
      ),
    };
  },

  async apply(visit, typed) {
    const { name } = await limitOf(visit);
    const key = visit.query.text("key");
    const settings = {
      concurrency: typed.read("concurrency", readers.concurrency),
      rate: typed.read("rate", readers.rate),
    };
    if (key === undefined) await visit.queue.setLimit(name, settings);
    else
      await visit.queue.setLimit(
        name,
        Object.values(settings).some((one) => one !== undefined) ? settings : null,
        { key },
      );
    return withNotice("/limits", "limited");
  },
};

export const endBackOff: Form = {
  async show({ query }, draft) {
    const which = words.limitKey({ limit: query.required("limit"), key: query.text("key") ?? "" });
    return {
      title: `End the back-off of the ${clip(which)}`,
      body: <FormCard draft={draft} buttons={<Submit>End the back-off</Submit>} back="/limits" />,
    };
  },
  async apply({ queue, query }) {
    await queue.backOff(query.required("limit"), query.text("key"), null);
    return withNotice("/limits", "reopened");
  },
};

/** `setLimit` would create one that is not there. */
async function limitOf({ queue, query }: Visit): Promise<LimitUse> {
  const name = query.required("limit");
  const limit = (await queue.limits()).find((one) => one.name === name);
  if (limit === undefined) throw new NotFound(`there is no limit "${name}"`);
  return limit;
}

/** `inherited` is what a key has for a field that it leaves empty. */
function inputsFor(own: Settings, inherited: Settings | undefined): InputProps[] {
  const hint = (usual: string, field: keyof Settings): string =>
    inherited === undefined ? usual : `${usual} The limit has ${asTyped(inherited)[field]}.`;
  const { concurrency, rate } = asTyped(own);
  return [
    {
      name: "concurrency",
      label: "Concurrency",
      value: concurrency,
      hint: hint("How much may run at once, or none for no bound.", "concurrency"),
    },
    { name: "rate", label: "Rate", value: rate, hint: hint("Such as 100/1s, or none for no bound.", "rate") },
  ];
}

/** As the readers would read them back, exactly. */
function asTyped({ concurrency, rate }: Settings): Record<keyof Settings, string | undefined> {
  return {
    concurrency: concurrency === null ? "none" : concurrency?.toString(),
    rate: rate === null ? "none" : rate && rateAsTyped(rate),
  };
}

function rateAsTyped({ limit, interval }: Rate): string {
  const [unit, size] = Object.entries(words.UNITS).find(([, size]) => interval % size === 0) ?? ["ms", 1];
  return `${limit}/${interval / size}${unit}`;
}

function ChooseKey({ limit }: { limit: string }): Html {
  return (
    <Section title="One key">
      <form class="card panel" action={useView().base + paths.limit("")}>
        <input type="hidden" name="limit" value={limit} />
        <Inputs>
          <Input
            name="key"
            label="Key"
            hint="To give it settings of its own, or to end its back-off."
            required
          />
        </Inputs>
        <button type="submit" class="button">
          Open the key
        </button>
      </form>
    </Section>
  );
}
