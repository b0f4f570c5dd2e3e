import type { Child } from "hono/jsx";
import type { Fields } from "../fields.js";
import { failureOf, isBadInput } from "../http/failure.js";
import { Input, type InputProps, Inputs } from "../ui/inputs.js";
import { Link } from "../ui/links.js";
import { clip, sentence } from "../ui/text.js";
import type { Html } from "../ui/view.js";
import type { Page, Visit } from "../visit.js";

/** What has been typed into a form, and why it was refused. */
export interface Draft {
  typed: Fields;
  refusal?: Error;
}

/** One change to the queue. The query says what it acts on, and the body holds what was typed. */
export interface Form {
  show(visit: Visit, draft: Draft): Promise<Page>;
  /** Returns the path to go on to. */
  apply(visit: Visit, typed: Fields): Promise<string>;
}

/** Applies a form. If it is refused, this gives the form again, with what was typed and the reason. */
export async function submit(form: Form, visit: Visit, typed: Fields): Promise<string | Page> {
  try {
    return await form.apply(visit, typed).finally(() => visit.reads.forget());
  } catch (error) {
    const refusal = error as Error;
    if (!isBadInput(refusal)) throw refusal;
    return form.show(visit, { typed, refusal });
  }
}

interface FormCardProps {
  draft: Draft;
  inputs?: InputProps[];
  buttons: Child;
  /** Where to go instead. */
  back: string;
  children?: Child;
}

/** It posts to the URL that showed it. */
export function FormCard({
  draft: { typed, refusal },
  inputs = [],
  buttons,
  back,
  children,
}: FormCardProps): Html {
  return (
    <form class="card panel" method="post">
      {refusal && (
        <p class="message bad" role="alert">
          {sentence(clip(failureOf(refusal).message, 1000))}
        </p>
      )}
      {children}
      {inputs.length > 0 && (
        <Inputs>
          {inputs.map((input) => (
            <Input {...input} value={refusal ? typed.text(input.name) : input.value} />
          ))}
        </Inputs>
      )}
      <div class="actions">
        {buttons}
        <Link to={back}>Go back</Link>
      </div>
    </form>
  );
}

export function Submit({ danger, children }: { danger?: boolean; children: Child }): Html {
  return (
    <button type="submit" class={danger ? "button danger" : "button primary"}>
      {children}
    </button>
  );
}
