import { readFileSync } from "node:fs";

export function codeBlocks(page: string, language: string): string[] {
  const block = new RegExp(`^\`\`\`${language}\n(.*?)^\`\`\``, "gms");
  return [...readFileSync(page, "utf8").matchAll(block)].map(([, code]) => code);
}
