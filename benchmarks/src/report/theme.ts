import type { Config } from "vega-lite";

/** The background is transparent, so every colour is a middle tone that reads on white and on near black. */
export const INK = "#79828d";
export const COLOURS = ["#2f81f7", "#e0761b", "#1fa37a", "#c45ab3", "#b8960c", "#8b949e", "#e5534b"];
export const SHAPES = [
  "circle",
  "square",
  "triangle-up",
  "diamond",
  "triangle-down",
  "cross",
  "triangle-right",
];

export const THEME: Config = {
  background: "transparent",
  font: "Helvetica, Arial, sans-serif",
  view: { stroke: null },
  title: {
    color: INK,
    fontSize: 13,
    anchor: "start",
    frame: "group",
    subtitleColor: INK,
    subtitleFontSize: 12,
    offset: 10,
  },
  axis: {
    labelColor: INK,
    titleColor: INK,
    labelFontSize: 11,
    titleFontSize: 12,
    titleFontWeight: "normal",
    gridColor: INK,
    gridOpacity: 0.2,
    domain: false,
    ticks: false,
    labelPadding: 6,
    labelLimit: 0,
  },
  legend: {
    orient: "top",
    title: null,
    labelColor: INK,
    labelFontSize: 13,
    labelLimit: 0,
    symbolOpacity: 1,
  },
};
