import { withNotice } from "../notices.js";
import { clip } from "../ui/text.js";
import { type Form, FormCard, Submit } from "./form.js";

export const pause = switching(
  "pause",
  "Pause",
  "No worker will start these jobs until they are resumed. Running ones end as usual, and adds go on.",
);
export const resume = switching("resume", "Resume", "Workers will start these jobs again.");

function switching(method: "pause" | "resume", verb: string, effect: string): Form {
  return {
    async show({ query }, draft) {
      const title = `${verb} ${clip(query.required("name"), 60)}`;
      return {
        title,
        body: (
          <FormCard draft={draft} buttons={<Submit>{title}</Submit>} back="/">
            <p>{effect}</p>
          </FormCard>
        ),
      };
    },
    async apply({ queue, query }) {
      await queue[method](query.required("name"));
      return withNotice("/", `${method}d`);
    },
  };
}
