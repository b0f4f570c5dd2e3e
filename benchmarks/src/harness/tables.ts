import { formatNs, formatNumber } from "../cli/format.js";
import { Lookup } from "./lookup.js";
import type { CaseResult, TargetResult, WorkloadResult } from "./results.js";

type Column = [heading: string, cell: (result: CaseResult | undefined) => string];

export function formatTime(result: CaseResult | undefined): string {
  if (result?.status !== "ok") return result?.status ?? "";
  const spread = result.samples > 1 ? ` ±${Math.round(result.spread * 100)}%` : "";
  return formatNs(result.ns) + spread;
}

/** A table of times and a table of each figure. Each has a row for each subject and a column for each size. */
export function workloadTables(workload: WorkloadResult): string[][][] {
  const { name, cases, sizeLabel, per, figuresOnly } = workload;
  const results = new Lookup([workload]);
  const sizes = results.sizes(name);
  const figures = [
    ...new Set(cases.flatMap((one) => (one.status === "ok" ? Object.keys(one.figures ?? {}) : []))),
  ];
  const columns = figures.map((figure): Column => [figure, (result) => formatFigure(result, figure)]);
  if (!figuresOnly || figures.length === 0) columns.unshift([`time per ${per}`, formatTime]);

  const table = (header: string[], row: (subject: string) => string[]): string[][] => [
    header,
    ...results.subjects(name).map((subject) => [subject, ...row(subject)]),
  ];
  // With one size, or many figures, the figures go side by side instead.
  if (columns.length > Math.max(2, sizes.length) || sizes.length === 1) {
    return sizes.map((size) =>
      table([`${sizeLabel}: ${formatNumber(size)}`, ...columns.map(([heading]) => heading)], (subject) =>
        columns.map(([, cell]) => cell(results.find(name, subject, size))),
      ),
    );
  }
  return columns.map(([heading, cell]) =>
    table([`${heading}, by ${sizeLabel}`, ...sizes.map(formatNumber)], (subject) =>
      sizes.map((size) => cell(results.find(name, subject, size))),
    ),
  );
}

function formatFigure(result: CaseResult | undefined, name: string): string {
  if (result?.status !== "ok") return result?.status ?? "";
  const value = result.figures?.[name];
  return typeof value === "number" ? formatNumber(value) : "";
}

export function targetRows(targets: TargetResult[]): string[][] {
  return [
    ["target", "result", "goal", "measured"],
    ...targets.map((target) => {
      const show = (value: number): string =>
        formatNumber(value) + (target.unit === "×" ? "×" : ` ${target.unit}`);
      const goal = "atLeast" in target ? `≥ ${show(target.atLeast)}` : `≤ ${show(target.atMost)}`;
      const absent = target.status === "not measured" ? "" : "over budget";
      return [
        target.name,
        target.status,
        goal,
        target.value === null ? absent : show(target.value).trimEnd(),
      ];
    }),
  ];
}
