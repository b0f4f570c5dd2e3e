import { progress, transfer } from "@dispatchq/threads";

let kept: Uint8Array | undefined;

export function bytes(length: number): Uint8Array {
  progress("allocating");
  kept = new Uint8Array(length);
  return transfer(kept);
}

export function keptLength(): number | undefined {
  return kept?.length;
}
