// A database that answers nothing until it is told to.
export let unstall: () => void;
const recovered = new Promise<void>((resolve) => {
  unstall = resolve;
});

export async function query(what: string): Promise<string> {
  await recovered;
  return what;
}
