import { words } from "@dispatchq/postgres/internal";
import { max, nice, sum, ticks } from "d3-array";
import { withQuery } from "../../paths.js";
import { Count, Link } from "../../ui/links.js";
import { Section } from "../../ui/section.js";
import { utc } from "../../ui/text.js";
import type { Html } from "../../ui/view.js";
import { BARS, RANGES, type Series } from "./series.js";

const compact = new Intl.NumberFormat("en-US", { notation: "compact" });
const percent = (share: number): string => `${(100 * share).toFixed(2)}%`;

export function ThroughputCharts({ series }: { series: Series }): Html {
  const ranges = (
    <nav class="tabs" aria-label="How far back">
      {Object.keys(RANGES).map((last) => (
        <Link to={withQuery("/", { last })} current={last === series.range}>
          {last}
        </Link>
      ))}
    </nav>
  );
  return (
    <Section title="Throughput" aside={ranges}>
      <div class="columns">
        <Chart series={series} state="succeeded" />
        <Chart series={series} state="failed" />
      </div>
    </Section>
  );
}

/** Each has a scale of its own, so that a few failures show beside many successes. Shares keep its text one size at any width. */
function Chart({ series, state }: { series: Series; state: "succeeded" | "failed" }): Html {
  const { range, start, [state]: values } = series;
  const width = RANGES[range];
  const highest = max(values) ?? 0;
  const [, top] = nice(0, Math.max(highest, 2), 2);
  const y = (value: number): string => percent(1 - value / top);
  const summary = `Jobs that ${state} in each ${words.duration(width)} of the last ${range}: at most ${words.count(highest)}`;
  return (
    <figure class={`card chart ${state}`} id={`chart-${state}`}>
      <figcaption>
        <strong>
          <Count value={sum(values)} filter={{ state }} />
        </strong>{" "}
        {state} <small>bars of {words.duration(width)}</small>
      </figcaption>
      <svg role="img" aria-label={summary}>
        {ticks(0, top, 2).map((tick) => (
          <>
            <line x2="100%" y1={y(tick)} y2={y(tick)} />
            <text x="-8" y={y(tick)} dy="0.35em" text-anchor="end">
              {compact.format(tick)}
            </text>
          </>
        ))}
        {values.map((value, bar) => (
          <rect
            x={percent(bar / BARS)}
            width={percent(0.75 / BARS)}
            y={y(value)}
            height={percent(value / top)}
            rx="1"
          >
            <title>{`${words.jobs(value)} from ${utc(new Date(start + bar * width))}`}</title>
          </rect>
        ))}
        <text y="100%" dy="1.5em">
          {range} ago
        </text>
        <text x="50%" y="100%" dy="1.5em" text-anchor="middle">
          {words.duration((BARS * width) / 2)} ago
        </text>
        <text x="100%" y="100%" dy="1.5em" text-anchor="end">
          now
        </text>
      </svg>
    </figure>
  );
}
