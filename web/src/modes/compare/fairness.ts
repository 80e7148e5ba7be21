import { palette } from "../../board/colours.js";
import { BoardView } from "../../board/view.js";
import type { Fairness } from "../../engine/types.js";
import { number, t } from "../../i18n.js";
import { h } from "../../ui/dom.js";

function picture({ layout, open }: Fairness, index: number): HTMLElement {
  const view = new BoardView();
  view.element.ariaLabel = t(`Maze ${index + 1}`, `${index + 1}번 미로`);
  view.show({
    layout,
    tiles: false,
    colours: new Uint32Array(layout.count).fill(palette.floor),
    open: Uint16Array.from(open.subarray(index * layout.count, (index + 1) * layout.count)),
  });
  return view.element;
}

/** A fair algorithm strays this many standard deviations, on any of 15 mazes, about once in a thousand trials. */
const deviations = 4;

/** Every maze of a tiny board, with a bar for how often each algorithm made it and the band that chance allows. */
export function fairnessChart(results: (Fairness & { name: string })[]): HTMLElement {
  const names = results.map(({ name }) => name);
  const [{ runs, counts: mazes }] = results;
  const fair = runs / mazes.length;
  const leeway = deviations * Math.sqrt(fair * (1 - 1 / mazes.length));
  const strays = (count: number): boolean => Math.abs(count - fair) > leeway;
  const percent = (count: number): string => `${((100 * count) / runs).toFixed(count < 2 * fair ? 2 : 1)}%`;
  const columns = mazes.map((_, index) => {
    const bars = results.map(({ counts }, series) => {
      const [count, tallest] = [counts[index], Math.max(...counts, 1.15 * fair)];
      const track = h("span", "track", h("span", "bar"));
      track.style.setProperty("--share", `${(100 * count) / tallest}%`);
      track.style.setProperty("--least", `${(100 * (fair - leeway)) / tallest}%`);
      track.style.setProperty("--band", `${(200 * leeway) / tallest}%`);
      const mark = strays(count) ? (count > fair ? "▲" : "▼") : "";
      const share = h("b", "", count === 0 ? t("never", "0번") : mark + percent(count));
      return h("p", `series-${series}`, h("span", "unseen", names[series]), track, share);
    });
    return h("li", "", picture(results[0], index), ...bars);
  });
  const summary = results.map(({ counts }, series) => {
    const made = counts.filter((count) => count > 0);
    const [least, most] = [made.length && Math.min(...made), Math.max(0, ...made)].map(percent);
    const text = t(
      ` made ${made.length} of the ${mazes.length}, each ${least} to ${most} of the time.`,
      `: ${mazes.length}가지 중 ${made.length}가지를 만들었고, 각각 ${least}~${most}였습니다.`,
    );
    const outside = counts.filter(strays).length;
    // A run that made no perfect maze is in none of the counts.
    const broken = counts.reduce((sum, count) => sum + count) < runs;
    const verdict = broken
      ? t(" Not fair: some were not perfect.", " 공평하지 않습니다. 완전 미로가 아닌 것이 있습니다.")
      : outside
        ? t(` Not fair: ${outside} outside the band.`, ` 공평하지 않습니다. ${outside}가지가 띠를 벗어났습니다.`)
        : t(" Fair: all inside the band.", " 공평합니다. 모두 띠 안에 있습니다.");
    return h("li", `series-${series}`, h("b", "", names[series]), text, h("strong", "", verdict));
  });
  const heads = names.map((name, series) => h("b", `series-${series}`, name));
  const explanation = t(
    `A 2×3 board has exactly ${mazes.length} mazes. Each algorithm ran ${number(runs)} times. A fair one makes each maze ${percent(fair)} of the time, and chance alone keeps it between ${percent(fair - leeway)} and ${percent(fair + leeway)}: the white band.`,
    `2×3 판에서 나올 수 있는 미로는 정확히 ${mazes.length}가지입니다. 알고리즘마다 ${number(runs)}번씩 돌렸습니다. 공평하다면 모두 ${percent(fair)}씩 나오고, 우연한 차이는 흰 띠(${percent(fair - leeway)}~${percent(fair + leeway)}) 안에 머뭅니다.`,
  );
  return h(
    "div",
    "fairness",
    h("p", "hint", explanation),
    h("ul", "summary", ...summary),
    h("ol", "trees", h("li", { ariaHidden: "true" }, h("span"), ...heads), ...columns),
  );
}
