// Installs the libraries that the tests of other people's transactions use, and generates a Prisma client.
import { pnpm, run } from "../../../../scripts/shell.js";

export default function install() {
  const here = `${pnpm} --dir "${import.meta.dirname}" --reporter=silent`;
  run(`${here} install --frozen-lockfile --prod=false --ignore-scripts`);
  // Prisma would report its use, and download an engine that only migrations need.
  run(`CHECKPOINT_DISABLE=1 PRISMA_SCHEMA_ENGINE_BINARY=/bin/true ${here} exec prisma generate > /dev/null`);
}
