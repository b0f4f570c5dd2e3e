import { parsePayload } from "@dispatchq/postgres/internal";
import type { Fields } from "../fields.js";
import type { InputProps } from "../ui/inputs.js";

export const PAYLOAD_INPUT: InputProps = {
  name: "payload",
  label: "Payload",
  hint: 'JSON, such as {"order": 7}. It may be left empty.',
  multiline: true,
};

export function readPayload(typed: Fields): unknown {
  return typed.read("payload", parsePayload);
}
