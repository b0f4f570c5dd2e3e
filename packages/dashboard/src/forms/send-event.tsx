import { readers } from "@dispatchq/postgres/internal";
import type { Fields } from "../fields.js";
import { withNotice } from "../notices.js";
import { paths } from "../paths.js";
import { type Form, FormCard, Submit } from "./form.js";
import { PAYLOAD_INPUT, readPayload } from "./payload.js";

export const sendEvent: Form = {
  async show({ query }, draft) {
    const id = idIn(query);
    const inputs = [
      { name: "event", label: "Event", value: query.text("event"), required: true },
      PAYLOAD_INPUT,
    ];
    return {
      title: `Send an event to job ${id}`,
      body: (
        <FormCard
          draft={draft}
          inputs={inputs}
          buttons={<Submit>Send the event</Submit>}
          back={paths.job(id)}
        >
          <p>If the job is not yet waiting for this event, it gets it when it does.</p>
        </FormCard>
      ),
    };
  },

  async apply({ queue, query }, typed) {
    const id = idIn(query);
    return withNotice(
      paths.job(id),
      "sent",
      await queue.send({ id }, typed.required("event"), readPayload(typed)),
    );
  },
};

function idIn(query: Fields): number {
  return readers.whole(query.required("id"), "id");
}
