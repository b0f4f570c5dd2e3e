import { None, parse, View } from "vega";
import { compile, type TopLevelSpec } from "vega-lite";
import { formatNumber } from "../cli/format.js";
import type { WorkloadResult } from "../harness/results.js";
import { COLOURS, INK, SHAPES, THEME } from "./theme.js";

const PAGE_WIDTH = 690;
/** Beside each panel of lines, for its axis. */
const GUTTER = 75;
/** What vega allows for each character of a bar's name. */
const CHARACTER_WIDTH = 9;

/** Powers of ten only, as 1k or 1M: a logarithmic axis has no room for more. */
const COUNT_LABEL = "format(datum.value, datum.value < 1 ? '~r' : '~s')";
const TIME_LABEL = "replace(format(datum.value / 1e9, '~s'), /([nµm]?)$/, ' $1s')";

/** One workload, as a line for each subject against size, or as a bar for each at one size. */
export interface Panel {
  title: string;
  workload: WorkloadResult;
  /** Default: the time of one operation. */
  figure?: string;
  /** Default: all of them. */
  subjects?: string[];
  /** Draws bars, at the largest size. */
  bars?: boolean;
  linear?: boolean;
  /** A logarithmic axis then starts at the least value, and not at the power of ten below it. */
  fitted?: boolean;
  /** A subject whose line would hide another's. */
  dashed?: string;
}

export interface Chart {
  columns: number;
  panels: Panel[];
}

interface Point {
  subject: string;
  size: number;
  value: number;
}

/** The SVG is the same on every machine: with no canvas, vega estimates the widths of text. */
export async function draw({ columns, panels }: Chart): Promise<string> {
  const subjects = [...new Set(panels.flatMap((panel) => points(panel).map(({ subject }) => subject)))];
  const width = PAGE_WIDTH / columns;
  const namesWidth = CHARACTER_WIDTH * Math.max(...subjects.map(({ length }) => length));
  // Panels of the same quantity share their axis, so that heights compare across them.
  const alike = ({ figure }: Panel): Point[] =>
    panels.filter((other) => other.figure === figure).flatMap(points);
  const specification = {
    columns,
    spacing: 22,
    concat: panels.map((panel) => ({
      title: { text: panel.title, subtitle: panel.bars ? barsSubtitle(panel) : undefined },
      data: { values: points(panel) },
      ...(panel.bars
        ? bars(panel, subjects, width - GUTTER / 2 - namesWidth)
        : lines(panel, subjects, width - GUTTER, alike(panel))),
    })),
    config: THEME,
  };
  const view = new View(parse(compile(specification as TopLevelSpec).spec), {
    renderer: "none",
    logLevel: None,
  });
  // The last digits of a logarithm differ between versions of Node.
  return (await view.toSVG()).replace(/\d+\.\d{6,}/g, (digits) => `${Number(Number(digits).toFixed(2))}`);
}

/** A case that ran over budget has no point, so its line ends early. */
function points({ workload, figure, subjects, bars }: Panel): Point[] {
  const largest = Math.max(...workload.cases.map(({ size }) => size));
  const found = workload.cases.flatMap((one) => {
    if (one.status !== "ok" || subjects?.includes(one.subject) === false || (bars && one.size < largest))
      return [];
    const value = figure === undefined ? one.ns : one.figures?.[figure];
    return value === undefined ? [] : { subject: one.subject, size: one.size, value };
  });
  if (found.length === 0) throw new Error(`${workload.name} has no ${figure ?? "times"} to draw`);
  return found;
}

function bySubject(subjects: string[], range: string[]): object {
  return { field: "subject", type: "nominal", scale: { domain: subjects, range } };
}

function quantity({ workload, figure }: Panel): string {
  return figure ?? `time per ${workload.per}`;
}

function barsSubtitle(panel: Panel): string {
  return `${quantity(panel)}; ${panel.workload.sizeLabel}: ${formatNumber(points(panel)[0].size)}`;
}

function valueAxis(panel: Panel): object {
  return { title: quantity(panel), labelExpr: panel.figure === undefined ? TIME_LABEL : COUNT_LABEL };
}

/** The powers of ten from the one below the least value to the one above the greatest. */
function decades(values: number[]): number[] {
  const least = Math.floor(Math.log10(Math.min(...values)));
  const most = Math.ceil(Math.log10(Math.max(...values)));
  return Array.from({ length: most - least + 1 }, (_, index) => Number(`1e${least + index}`));
}

function lines(panel: Panel, subjects: string[], width: number, onAxis: Point[]): object {
  const sizes = [...new Set(panel.workload.cases.map(({ size }) => size))];
  const values = onAxis.map(({ value }) => value);
  const ticks = panel.linear ? [] : decades(values);
  const least = panel.fitted ? 0.8 * Math.min(...values) : ticks[0];
  const strokeDash = {
    condition: { test: { field: "subject", equal: panel.dashed }, value: [3, 5] },
    value: [],
  };
  const x = { field: "size", type: "quantitative", title: panel.workload.sizeLabel };
  const y = { field: "value", type: "quantitative" };
  const axes = panel.linear
    ? {
        x: { ...x, scale: { zero: false }, axis: { tickCount: 4 } },
        y: { ...y, scale: { nice: 5 }, axis: { ...valueAxis(panel), tickCount: 5 } },
      }
    : {
        x: {
          ...x,
          scale: { type: "log", nice: false, padding: 8 },
          axis: { values: sizes, labelExpr: COUNT_LABEL, labelFlush: false },
        },
        y: {
          ...y,
          scale: { type: "log", domain: [least, ticks.at(-1)] },
          axis: { ...valueAxis(panel), values: ticks.filter((tick) => tick >= least) },
        },
      };
  return {
    width,
    height: 180,
    encoding: { ...axes, color: bySubject(subjects, COLOURS) },
    layer: [
      { mark: { type: "line", strokeWidth: 2, aria: false }, encoding: panel.dashed && { strokeDash } },
      {
        mark: { type: "point", filled: true, size: 45, opacity: 1, aria: false },
        encoding: { shape: bySubject(subjects, SHAPES) },
      },
    ],
  };
}

function bars(panel: Panel, subjects: string[], width: number): object {
  const longest = Math.max(...points(panel).map(({ value }) => value));
  const label =
    panel.figure === undefined ? TIME_LABEL.replace("~s", ".3~s") : "format(datum.value, ',.3~r')";
  return {
    width,
    height: { step: 22 },
    transform: [{ calculate: label, as: "label" }],
    encoding: {
      y: { field: "subject", type: "nominal", sort: null, title: null },
      // The scale runs on past the longest bar, to hold its label.
      x: {
        field: "value",
        type: "quantitative",
        scale: { domain: [0, 1.35 * longest] },
        axis: null,
      },
    },
    layer: [
      {
        mark: { type: "bar", height: 15, aria: false },
        encoding: { color: { ...bySubject(subjects, COLOURS), legend: null } },
      },
      {
        mark: { type: "text", align: "left", dx: 5, color: INK, aria: false },
        encoding: { text: { field: "label" } },
      },
    ],
  };
}
