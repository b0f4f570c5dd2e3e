import { checkInteger, checkOptions, checkString } from "@dispatchq/core";
import { formatTime, ticks } from "./axis.js";
import type { TimelineRow, TimelineSpan } from "./row.js";
import { escapeXml, fit, printable } from "./svg-text.js";

export interface SvgOptions {
  /** Shown above the chart. Default "Timeline". */
  title?: string | undefined;
  /** In pixels, at least 600. Default 800. */
  width?: number | undefined;
}

const MARGIN = 16;
const HEADER = 84;
const ROW = 20;
/** The width of one character, in a monospaced font of 12 pixels. */
const CELL = 7.25;
const MAX_NAME_CELLS = 32;
const OUTCOME_CELLS = "unfinished".length;
/** The picture has its own paper, so these hold on a page of any colour. */
const COLOURS = { paper: "#ffffff", ink: "#1f2328", note: "#59636e", grid: "#dfe3e8", failure: "#c4262e" };
/** The two differ in thickness as well as in colour. */
const BARS = { waiting: { fill: "#d9962b", height: 4 }, running: { fill: "#2563c9", height: 14 } };

/** Draws one row a task, with its waiting and its running apart. Hovering over a row shows its times. */
export function toSvg(rows: readonly TimelineRow[], dropped: number, options: SvgOptions): string {
  checkOptions("toSVG options", options, ["title", "width"]);
  const { title = "Timeline", width = 800 } = options;
  checkString("title", title);
  checkInteger("width", width, 600);

  const origin = rows.reduce((earliest, { spans }) => Math.min(earliest, spans[0].start), Infinity);
  const duration = rows.reduce((latest, { spans }) => Math.max(latest, endOf(spans) - origin), 0);
  const labels = rows.map(({ name }) => fit(printable(name), MAX_NAME_CELLS));
  const left = MARGIN + CELL * (2 + labels.reduce((widest, { cells }) => Math.max(widest, cells), 0));
  const right = width - MARGIN - CELL * (OUTCOME_CELLS + 1);
  const range = duration || 1;
  const xOf = (time: number): number => left + ((time - origin) / range) * (right - left);
  const height = HEADER + rows.length * ROW + MARGIN;

  const heading = escapeXml(fit(printable(title), (width - 2 * MARGIN) / CELL - 2).text);
  const count = dropped > 0 ? `the last ${rows.length} of ${rows.length + dropped}` : rows.length;
  const summary = `${count} ${rows.length + dropped === 1 ? "task" : "tasks"} in ${formatTime(duration)}`;
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}"`,
    ` role="img" font-family="ui-monospace, Menlo, Consolas, monospace" font-size="12" fill="${COLOURS.ink}">`,
    `<title>${heading}: ${summary}</title>`,
    `<rect width="${width}" height="${height}" rx="6" fill="${COLOURS.paper}"/>`,
    text(MARGIN, 22, heading, 'font-weight="bold"'),
    text(MARGIN, 42, summary, `fill="${COLOURS.note}"`),
    legend(width - MARGIN - 190, "waiting"),
    legend(width - MARGIN - 82, "running"),
    ...ticks(range).map((time) =>
      gridLine(left + (time / range) * (right - left), formatTime(time, range), height),
    ),
    ...rows.map((row, index) => drawRow(row, labels[index].text, HEADER + (index + 0.5) * ROW, xOf)),
    "</svg>\n",
  ].join("\n");
}

function drawRow(row: TimelineRow, label: string, y: number, xOf: (time: number) => number): string {
  const { name, outcome, spans } = row;
  const times = `waited ${formatTime(timeIn(spans, "waiting"))}, ran ${formatTime(timeIn(spans, "running"))}`;
  // An instant's run is still drawn, and an instant's wait is not.
  const drawn = spans.filter(({ state, start, end }) => state === "running" || xOf(end) - xOf(start) >= 0.5);
  const bars = drawn.map(({ state, start, end }) => bar(state, xOf(start), xOf(end), y));
  const colour = outcome === "unfinished" ? COLOURS.note : COLOURS.failure;
  const note = outcome === "completed" ? "" : text(xOf(endOf(spans)) + CELL, y, outcome, `fill="${colour}"`);
  const tip = `<title>${escapeXml(printable(name))}: ${times}, ${outcome}</title>`;
  return `<g>${tip}${text(MARGIN, y, escapeXml(label))}${bars.join("")}${note}</g>`;
}

function legend(x: number, state: TimelineSpan["state"]): string {
  return bar(state, x, x + 24, 42) + text(x + 30, 42, state);
}

function gridLine(x: number, label: string, height: number): string {
  const line = `<path d="M${round(x)} ${HEADER - 4}V${height - MARGIN}" stroke="${COLOURS.grid}"/>`;
  return line + text(x, HEADER - 14, label, `text-anchor="middle" fill="${COLOURS.note}"`);
}

function bar(state: TimelineSpan["state"], from: number, to: number, y: number): string {
  const { fill, height } = BARS[state];
  const size = `width="${round(Math.max(to - from, 1))}" height="${height}"`;
  return `<rect x="${round(from)}" y="${y - height / 2}" ${size} fill="${fill}"/>`;
}

/** `y` is the middle of the line, and `markup` is already escaped. */
function text(x: number, y: number, markup: string, attributes?: string): string {
  return `<text x="${round(x)}" y="${y + 4}"${attributes ? ` ${attributes}` : ""}>${markup}</text>`;
}

function timeIn(spans: TimelineSpan[], state: TimelineSpan["state"]): number {
  return spans.reduce((total, span) => (span.state === state ? total + span.end - span.start : total), 0);
}

function endOf(spans: TimelineSpan[]): number {
  return spans[spans.length - 1].end;
}

function round(pixels: number): number {
  return Math.round(pixels * 10) / 10;
}
