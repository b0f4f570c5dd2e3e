/** The home page's frontmatter. It is kept out of README.md, where GitHub would show it as a table. */
export const home = {
  layout: "home",
  titleTemplate: false,
  hero: {
    name: "dispatchq",
    text: "Finish the oldest request first",
    tagline: "Queues, an executor and durable jobs for JavaScript that complete the work they have started.",
    actions: [
      { theme: "brand", text: "Get started", link: "/guide/executor" },
      { theme: "alt", text: "Why it helps", link: "/concepts#why-oldest-first" },
      { theme: "alt", text: "Benchmarks", link: "/benchmarks" },
    ],
  },
  features: [
    {
      title: "Limits that hold under load",
      details: "Concurrency and rates for each host or tenant, priorities, timeouts and retries.",
      link: "/guide/executor",
    },
    {
      title: "Order where it matters",
      details: "Tasks that share a key or a path run in turn. All others run in parallel.",
      link: "/guide/ordering",
    },
    {
      title: "Durable in PostgreSQL",
      details: "Jobs with the same order and limits on many machines, added in your own transactions.",
      link: "/guide/postgres",
    },
    {
      title: "Fits the queue you have",
      details: "Run p-queue or Piscina on a dispatchq backend by changing one option.",
      link: "/guide/hosts",
    },
  ],
};
