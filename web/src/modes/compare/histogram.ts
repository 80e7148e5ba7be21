import { number, t } from "../../i18n.js";
import { h, svg } from "../../ui/dom.js";

export interface Series {
  name: string;
  values: number[];
}

const mostBars = 48;

/** One histogram for each series, on one scale, with its mean marked and written. */
export function histograms(title: string, series: Series[]): HTMLElement {
  const all = series.flatMap(({ values }) => values);
  const [least, most] = [Math.min(...all), Math.max(...all)];
  // On square cells all routes are odd or all even, and bars of an odd width would look like a comb.
  const stride = all.every((value) => (value - least) % 2 === 0) ? 2 : 1;
  const barWidth = (Math.floor((most - least) / (stride * mostBars)) + 1) * stride;
  const bars = Math.floor((most - least) / barWidth) + 1;
  const rows = series.map(({ name, values }, index) => {
    if (values.length === 0) return undefined;
    const counts = new Array<number>(bars).fill(0);
    for (const value of values) counts[Math.floor((value - least) / barWidth)]++;
    const [tallest, mean] = [Math.max(...counts), values.reduce((sum, value) => sum + value, 0) / values.length];
    const range = t(
      `from ${Math.min(...values)} to ${Math.max(...values)}`,
      `${Math.min(...values)}부터 ${Math.max(...values)}까지`,
    );
    const meanAt = (mean - least + stride / 2) / barWidth;
    return h(
      "div",
      `spread series-${index}`,
      h("p", "", name, h("span", "", t("mean ", "평균 "), h("b", "", number(mean)))),
      svg(
        "svg",
        { viewBox: `0 0 ${bars} 1`, preserveAspectRatio: "none", role: "img", "aria-label": `${name}: ${range}` },
        ...counts.map((count, bar) =>
          svg("rect", { x: bar + 0.06, y: 1 - count / tallest, width: 0.88, height: count / tallest }),
        ),
        svg("line", { x1: meanAt, x2: meanAt, y1: 0, y2: 1 }),
      ),
    );
  });
  const ticks = [least, Math.round((least + most) / 2), most].map((tick) => h("span", "", number(tick)));
  return h("figure", "histograms", h("figcaption", "", title), ...rows, h("p", "axis", ...ticks));
}
