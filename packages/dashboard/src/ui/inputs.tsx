import type { Child } from "hono/jsx";
import type { Html } from "./view.js";

export interface InputProps {
  name: string;
  label: string;
  value?: string | number | undefined;
  hint?: string;
  required?: boolean;
  /** Offered as one types. */
  suggestions?: string[];
  multiline?: boolean;
}

export function Input({ name, label, value, hint, required, suggestions, multiline }: InputProps): Html {
  const id = `field-${name}`;
  const common = { id, name, required, spellcheck: false, "aria-describedby": hint && `${id}-hint` };
  return (
    <div class={multiline ? "field wide" : "field"}>
      <label for={id}>{label}</label>
      {multiline ? (
        <textarea {...common} rows={6}>
          {value}
        </textarea>
      ) : (
        <input
          {...common}
          value={value}
          list={suggestions && `${id}-list`}
          autocomplete="off"
          autocapitalize="off"
        />
      )}
      {suggestions && (
        <datalist id={`${id}-list`}>
          {suggestions.map((suggestion) => (
            <option value={suggestion} />
          ))}
        </datalist>
      )}
      {hint && <small id={`${id}-hint`}>{hint}</small>}
    </div>
  );
}

export function Inputs({ children }: { children: Child }): Html {
  return <div class="fields">{children}</div>;
}
