import { formatNs, formatNumber } from "../cli/format.js";
import { Lookup } from "./lookup.js";
import type { CaseResult, TargetResult, WorkloadResult } from "./results.js";

export function formatTime(result: CaseResult | undefined): string {
  if (result?.status !== "ok") return result?.status ?? "";
  const spread = result.samples > 1 ? ` ±${Math.round(result.spread * 100)}%` : "";
  return formatNs(result.ns) + spread;
}

/** A row for each subject and a column for each size, under a header row. */
export function timeRows(workload: WorkloadResult): string[][] {
  const { name, sizeLabel, per } = workload;
  const results = new Lookup([workload]);
  const sizes = results.sizes(name);
  return [
    [`time per ${per}, by ${sizeLabel}`, ...sizes.map(formatNumber)],
    ...results
      .subjects(name)
      .map((subject) => [subject, ...sizes.map((size) => formatTime(results.find(name, subject, size)))]),
  ];
}

/** A row for each case and a column for each figure, under a header row. Empty if there are no figures. */
export function figureRows({ cases, sizeLabel }: WorkloadResult): string[][] {
  const names = [
    ...new Set(cases.flatMap((one) => (one.status === "ok" && Object.keys(one.figures ?? {})) || [])),
  ];
  if (names.length === 0) return [];
  const cell = (result: CaseResult, name: string): string => {
    if (result.status !== "ok") return result.status;
    const value = result.figures?.[name];
    return typeof value === "number" ? formatNumber(value) : "";
  };
  return [
    ["subject", sizeLabel, ...names],
    ...cases.map((one) => [one.subject, formatNumber(one.size), ...names.map((name) => cell(one, name))]),
  ];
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
