import { parse, View } from "vega";
import { compile, type TopLevelSpec } from "vega-lite";

const STYLE: TopLevelSpec["config"] = {
  font: "sans-serif",
  view: { stroke: null },
  title: { anchor: "start", fontSize: 14 },
  axis: { labelFontSize: 12, titleFontSize: 12, gridColor: "#e8e8e8", labelLimit: 400 },
  legend: { labelFontSize: 12, title: null, orient: "bottom" },
};

/** A chart as a file that needs no script or font of its own. */
export function renderChart(chart: TopLevelSpec): Promise<string> {
  const { spec } = compile({ padding: 16, ...chart, config: STYLE });
  return new View(parse(spec), { renderer: "none" }).toSVG();
}
